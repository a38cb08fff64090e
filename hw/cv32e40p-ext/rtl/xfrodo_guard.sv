// What a scheduler needs to know of the units' state: which units are dirty, and whether a task has
// claimed them. docs/instruction-set.md has the rules.
module xfrodo_guard
  import xfrodo_isa_pkg::*;
#(
    parameter units_t Units = UNIT_KECCAK
) (
    input logic clk_i,
    input logic rst_ni,

    input  ops_t        op_i,
    input  logic        commit_i,
    input  logic        interruptible_i,  // mstatus.MIE, as the instruction left ID.
    input  logic        window_writes_i,
    output logic [31:0] result_o
);

  localparam bit HasTile = |(Units & UNIT_TILE);
  localparam bit HasAes = |(Units & UNIT_AES);

  logic [7:0] holders_q, holders_d;
  logic held, disturbed_q, disturbed_d, keccak_dirty_q, tile_dirty_q;
  logic fills_keccak, fills_tile, clears_tile, reads, changes;

  assign fills_keccak = op_i[OP_KECCAK_F1600] || op_i[OP_KECCAK_F1600_ALL] || op_i[OP_KECCAK_XOR] ||
      HasTile && op_i[OP_TILE_SEED] || HasAes && op_i[OP_TILE_AES];
  assign fills_tile = HasTile && (
      op_i[OP_TILE_WRITE] || op_i[OP_TILE_WRITE_F] || op_i[OP_TILE_WRITE_V] ||
      op_i[OP_TILE_WRITE_FAR] || op_i[OP_TILE_MAC] || op_i[OP_TILE_MAC_FAR] ||
      op_i[OP_TILE_MAC_WORD] || op_i[OP_TILE_DOT] || op_i[OP_TILE_DOT_FAR]);
  assign clears_tile = HasTile && (op_i[OP_TILE_CLEAR] || op_i[OP_TILE_CLEAR_FAR] || op_i[OP_TILE_SUM]);
  assign reads = op_i[OP_KECCAK_READ] || op_i[OP_KECCAK_SW] ||
      HasTile && (op_i[OP_TILE_READ] || op_i[OP_TILE_READ_FAR]);
  assign changes = fills_keccak || op_i[OP_KECCAK_CLEAR] || fills_tile || clears_tile;

  assign held = holders_q != '0;

  // The task that claimed was interruptible, so code that is not is a handler. If that starts by
  // reading, it is saving the state, as handlers written before there were claims do too.
  always_comb begin
    {holders_d, disturbed_d} = {holders_q, disturbed_q};
    if (op_i[OP_UNITS_RELEASE]) begin
      holders_d   = holders_q - 8'(held);
      disturbed_d = disturbed_q && holders_q != 8'd1;
    end else if (interruptible_i && (op_i[OP_UNITS_JOIN] || op_i[OP_UNITS_CLAIM] && !held)) begin
      holders_d   = holders_q + 8'(holders_q != '1);
      disturbed_d = held;
    end else if (!interruptible_i && held && !disturbed_q) begin
      if (reads) holders_d = '0;
      disturbed_d = changes;
    end
  end

  assign result_o = 32'(op_i[OP_UNITS_CLAIM] && held || op_i[OP_UNITS_RELEASE] && disturbed_q) |
      (op_i[OP_UNITS_DIRTY] && keccak_dirty_q ? 32'(UNIT_KECCAK) : '0) |
      (op_i[OP_UNITS_DIRTY] && tile_dirty_q ? 32'(UNIT_TILE) : '0);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      holders_q      <= '0;
      disturbed_q    <= 1'b0;
      keccak_dirty_q <= 1'b0;
      tile_dirty_q   <= 1'b0;
    end else begin
      if (commit_i) begin
        holders_q      <= holders_d;
        disturbed_q    <= disturbed_d;
        keccak_dirty_q <= fills_keccak || keccak_dirty_q && !op_i[OP_KECCAK_CLEAR];
        tile_dirty_q   <= fills_tile || tile_dirty_q && !op_i[OP_TILE_CLEAR];
      end
      if (window_writes_i) tile_dirty_q <= 1'b1;
    end
  end

endmodule
