// Who owns the units, and which of them other code has used. docs/instruction-set.md has the rules.
module xfrodo_owner
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter units_t Units     = UNIT_KECCAK,
    parameter bit     HasWindow = 1'b0
) (
    input logic clk_i,
    input logic rst_ni,

    input ops_t        op_i,
    input logic        commit_i,
    input logic [31:0] rs1_i,
    input logic [31:0] rs2_i,

    input logic        trap_i,
    input logic        mret_i,
    input logic [31:0] mepc_i,

    input logic  window_i,  // The window serves a load or a store.
    input slot_t window_slot_i,

    output logic [31:0] result_o
);

  // The bits of the watch that this core has.
  localparam units_t WithState = Units & (UNIT_KECCAK | UNIT_TILE | UNIT_TRIVIUM | UNIT_VAULT);
  localparam logic [31:0] Marks = 32'(WithState) | (HasWindow ? MARK_FAR : '0);
  localparam logic [31:0] Slots = HasWindow ? (2 * TILE_FAR_SLOTS - 1) << WATCH_SLOTS_SHIFT : '0;

  logic [31:0] owner_q, owner_d, watch_q, watch_d, used, interrupted;
  logic trapped_q, is_free, is_running, in_owned_slot;
  ops_t done;

  assign done = commit_i ? op_i : '0;
  assign is_free = owner_q == OWNER_FREE;
  assign is_running = owner_q == OWNER_RUNNING;
  assign interrupted = mepc_i | 32'd1;

  // The instruction in EX is older than a trap, and may leave later. So the trap waits for it.
  always_comb begin
    owner_d = owner_q;
    if (done[OP_UNITS_CLAIM] && is_free) owner_d = OWNER_AWAY;
    if (done[OP_UNITS_RELEASE]) owner_d = OWNER_FREE;
    if (done[OP_UNITS_SWAP]) owner_d = rs1_i;
    if (trapped_q && commit_i && owner_d == OWNER_RUNNING) owner_d = interrupted;
    if (mret_i && owner_q == interrupted) owner_d = OWNER_RUNNING;
  end

  assign in_owned_slot = window_i && 32'(window_slot_i) < watch_q >> WATCH_SLOTS_SHIFT;

  always_comb begin
    used = '0;
    if (|(done & USES_KECCAK)) used |= 32'(UNIT_KECCAK);
    if (|(done & USES_TILE)) used |= 32'(UNIT_TILE);
    if (|(done & USES_TRIVIUM)) used |= 32'(UNIT_TRIVIUM);
    if (|(done & USES_VAULT)) used |= 32'(UNIT_VAULT);
    if (|(done & USES_FAR)) used |= MARK_FAR;
    if (in_owned_slot) used |= 32'(window_slot_i) < NearSlots ? 32'(UNIT_TILE) : MARK_FAR;
  end

  always_comb begin
    watch_d = is_running ? watch_q : watch_q | used;
    if (done[OP_UNITS_RELEASE]) watch_d |= Marks;
    if (done[OP_UNITS_WATCH]) watch_d = watch_q & ~rs1_i | rs2_i;
  end

  assign result_o = (op_i[OP_UNITS_SWAP] ? owner_q : '0) | (op_i[OP_UNITS_WATCH] ? watch_q : '0) |
      32'(op_i[OP_UNITS_CLAIM] && !is_free) |
      32'(op_i[OP_UNITS_RELEASE] && (!is_running || |(watch_q & Marks)));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      owner_q   <= OWNER_FREE;
      watch_q   <= Marks;
      trapped_q <= 1'b0;
    end else begin
      owner_q   <= owner_d;
      watch_q   <= watch_d & (Marks | Slots);
      trapped_q <= trap_i || trapped_q && !commit_i;
    end
  end

endmodule
