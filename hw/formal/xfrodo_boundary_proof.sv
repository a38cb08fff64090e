// The boundary between the CPU and the engine, for every sequence of instructions, stalls, flushes
// and accesses to the window: no command meets work that it must wait for.
// Each output is a property: always 1. Together they are inductive, over several steps.
//
// A step is a cycle of the engine. All inputs are free, but for what CV32E40P promises: ID hands over
// only when EX is done and the extension does not stall, and an access stays in EX until its grant.
module xfrodo_boundary_proof
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter int EngineClock  = 1,
    parameter int KeccakRounds = 1,
    parameter int TileLanes    = 16
) (
    input logic clk_i,

    input logic [31:0] id_instr_i,
    input logic [31:0] id_rs1_i,
    input logic [31:0] id_rs2_i,
    input logic        id_decoding_i,
    input logic        id_willing_i,
    input logic        ex_willing_i,
    input logic        wants_i,
    input logic [31:0] next_address_i,
    input logic        next_stores_i,
    input logic        bus_gnt_i,
    input logic        bus_rvalid_i,

    output logic each_command_acts_once_o,
    output logic counters_stay_in_range_o,
    output logic nothing_meets_a_block_in_the_making_o,
    output logic keccak_sw_takes_its_own_word_o,
    output logic no_job_or_step_is_lost_o,
    output logic no_read_overtakes_a_write_o,
    output logic nothing_meets_sums_on_their_way_o,
    output logic only_commands_stall_o,
    output logic trivium_moves_only_as_ex_ends_o
);

  localparam units_t Units = UNIT_KECCAK | UNIT_TILE | UNIT_TRIVIUM | UNIT_AES;

  logic second_half_q, cpu_edge, id_stall, id_valid, ex_done, lsu_req, lsu_gnt, stores_q;
  logic [31:0] address_q;

  always_ff @(posedge clk_i) second_half_q <= !second_half_q;
  assign cpu_edge = clk_i && (EngineClock == 1 || second_half_q);
  assign ex_done  = ex_willing_i && (!lsu_req || lsu_gnt);
  assign id_valid = id_willing_i && ex_done && !id_stall;

  xfrodo_extension #(
      .Units       (Units),
      .EngineClock (EngineClock),
      .KeccakRounds(KeccakRounds),
      .TileLanes   (TileLanes),
      .TileMemory  (21632)
  ) u_dut (
      .clk_i       (cpu_edge),
      .clk_engine_i(clk_i),
      .rst_ni      (1'b1),
      .id_instr_i,
      .id_rs1_i,
      .id_rs2_i,
      .id_decoding_i,
      .id_valid_i  (id_valid),
      .id_claim_o  (),
      .id_ports_o  (),
      .id_stall_o  (id_stall),
      .ex_done_i   (ex_done),
      .ex_rs1_i    (address_q),
      .ex_rs2_i    ('0),
      .ex_rd_i     ('0),
      .ex_active_o (),
      .ex_stored_o (),
      .ex_result_o (),
      .wb_loaded_i ('0),
      .trap_i      (1'b0),
      .mret_i      (1'b0),
      .mepc_i      ('0),
      .lsu_req_i   (lsu_req),
      .lsu_addr_i  (address_q),
      .lsu_we_i    (stores_q),
      .lsu_be_i    ('1),
      .lsu_wdata_i ('0),
      .lsu_gnt_o   (lsu_gnt),
      .lsu_rvalid_o(),
      .lsu_rdata_o (),
      .bus_req_o   (),
      .bus_gnt_i,
      .bus_rvalid_i,
      .bus_rdata_i ('0)
  );

  `define COMMANDS u_dut.gen_engine.u_commands
  `define ENGINE u_dut.gen_engine.u_engine
  `define KECCAK `ENGINE.u_keccak
  `define FEED `ENGINE.gen_tile.u_feed
  `define TILE `ENGINE.gen_tile.u_tile
  `define AES `ENGINE.gen_tile.gen_aes.u_aes

  // ---- The specification. It lists the instructions by itself, and does not trust xfrodo.yaml. ----

  function automatic logic has(ops_t ops, op_e first, op_e last);
    has = 1'b0;
    for (int op = int'(first); op <= int'(last); op++) has |= ops[op];
  endfunction

  decoded_t id_decoded;
  ops_t id_op, issued_q, op;
  logic issues, id_commands, moved_trivium_q;
  logic [32*TRIVIUM_WORDS-1:0] earlier_trivium_q;

  assign id_decoded = decode(id_instr_i);
  assign id_op = ops_t'(1) << id_decoded.op;
  assign issues = id_valid && id_decoding_i;
  assign id_commands = has(id_op, OP_KECCAK_CLEAR, OP_KECCAK_XOR) ||
      has(id_op, OP_TILE_CLEAR, OP_TILE_SUM) || has(id_op, OP_TILE_READ_FAR, OP_TILE_READ16);
  assign op = `ENGINE.op;

  always_ff @(posedge cpu_edge) begin
    if (!lsu_req || lsu_gnt) {lsu_req, address_q, stores_q} <= {wants_i, next_address_i, next_stores_i};
    issued_q <= issues && id_commands ? id_op : '0;
    moved_trivium_q <= ex_done && has(u_dut.ex_op_q, OP_TRIVIUM_NEXT, OP_TRIVIUM_SHIFT);
    earlier_trivium_q <= u_dut.gen_trivium.u_trivium.state_q;
  end

  logic uses_keccak, feeds, reads_at_once, starts_dot, uses_vector, changes_word;
  assign uses_keccak = has(op, OP_KECCAK_CLEAR, OP_KECCAK_XOR);
  assign feeds = has(op, OP_TILE_SEED, OP_TILE_DOT) || op[OP_TILE_MAC_FAR] || op[OP_TILE_DOT_FAR] ||
      has(op, OP_TILE_AES, OP_TILE_NOISE) || has(op, OP_TILE_DOT16, OP_TILE_PUT) || op[OP_TILE_MATCH16];
  assign reads_at_once = `COMMANDS.command_q.op[OP_TILE_READ] ||
      `COMMANDS.command_q.op[OP_TILE_READ_FAR] || `COMMANDS.command_q.op[OP_TILE_READ16];
  assign starts_dot = op[OP_TILE_DOT] || op[OP_TILE_DOT_FAR] || op[OP_TILE_DOT_ROW] ||
      has(op, OP_TILE_DOT_WORD, OP_TILE_DOT16) || has(op, OP_TILE_MATCH15, OP_TILE_MATCH16);
  assign uses_vector = has(op, OP_TILE_CLEAR, OP_TILE_WRITE) || op[OP_TILE_WRITE_V] ||
      op[OP_TILE_SUM] || op[OP_TILE_MAC] || has(op, OP_TILE_MAC_FAR, OP_TILE_MAC_WORD) ||
      op[OP_TILE_MAC_ROW];
  assign changes_word = op[OP_TILE_WRITE_F] || op[OP_TILE_MAC_WORD];

  // ---- What is under way ----

  logic makes_block, feed_writes, feed_sums, is_passed;
  logic [3:0] writing, summing;

  assign makes_block = `KECCAK.u_control.running_q || `AES.running_q;
  assign feed_writes = `FEED.valid_q && writes_memory(`FEED.order_q.job);
  assign feed_sums = `FEED.valid_q && (adds_to_vector(`FEED.order_q.job) ||
                                       `FEED.order_q.job == JOB_MAC && `FEED.order_q.is_new);
  // The window has asked, and the job does not reach as far as its word.
  assign is_passed = `COMMANDS.command_q.asks && `FEED.is_beyond;
  for (genvar stage = 0; stage < 4; stage++) begin : gen_stage
    assign writing[stage] = writes_memory(`TILE.steps[stage].job);
    assign summing[stage] = adds_to_vector(`TILE.steps[stage].job);
  end

  // ---- The properties ----

  // The other commands are those of keccak.lw and of the window.
  assign each_command_acts_once_o = op == (cpu_edge ? `COMMANDS.command_q.op : '0) &&
      (issued_q == '0 || `COMMANDS.command_q.op == issued_q) && (op & op - 1'b1) == '0 &&
      (issued_q != '0 || op == '0 || op[OP_KECCAK_XOR] || `COMMANDS.command_q.asks);

  assign counters_stay_in_range_o = `KECCAK.u_control.round_q < 5'd24 &&
      `KECCAK.u_control.round_q % KeccakRounds == 0 &&
      `KECCAK.u_control.running_q == (`KECCAK.u_control.round_q != '0) &&
      `AES.running_q == (`AES.round_q != '0) && (`AES.round_q & `AES.round_q - 1'b1) == '0;

  assign nothing_meets_a_block_in_the_making_o =
      !(uses_keccak && (makes_block || `FEED.valid_q || `FEED.permutes_q)) &&
      !(`FEED.takes_q && (makes_block || `KECCAK.xor_en)) && !(`FEED.permutes_q && makes_block) &&
      !(`KECCAK.u_control.running_q && `AES.running_q) && !(`COMMANDS.absorbs && `ENGINE.busy.keccak);

  assign keccak_sw_takes_its_own_word_o = !(cpu_edge && issues && id_op[OP_KECCAK_SW]) ||
      `ENGINE.index[5:0] == id_decoded.imm && !`COMMANDS.wb_absorbs_q && !`FEED.valid_q && !makes_block &&
      !`KECCAK.round_en && !`KECCAK.xor_en && op == '0;

  assign no_job_or_step_is_lost_o = !(feeds && `FEED.valid_q) &&
      (!`TILE.starts || `TILE.ends_o) &&
      !((`TILE.takes_word || op[OP_TILE_CLEAR] || op[OP_TILE_CLEAR_FAR]) &&
        `FEED.valid_q && (`FEED.takes_q || !is_passed));

  // Those that add to a row read it in stage 2, so one free cycle after a write is enough for them.
  assign no_read_overtakes_a_write_o =
      !(reads_at_once && (writing != '0 || summing[0] || feed_writes && !is_passed)) &&
      !(starts_dot && (writing[2:0] != '0 || feed_writes)) &&
      !((changes_word || `FEED.takes_q && `FEED.order_q.is_new) && writing[0]);

  assign nothing_meets_sums_on_their_way_o = !(uses_vector && (summing != '0 || feed_sums));

  assign only_commands_stall_o = !id_stall ||
      id_decoding_i && (id_commands || id_op[OP_KECCAK_SW] || id_op[OP_KECCAK_LW]);

  assign trivium_moves_only_as_ex_ends_o =
      moved_trivium_q || u_dut.gen_trivium.u_trivium.state_q == earlier_trivium_q;

endmodule
