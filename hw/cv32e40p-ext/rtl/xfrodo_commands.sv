// The CPU's side of the boundary. It holds an instruction in ID until the engine can take it, and
// then hands it over in a register. The engine's answer comes back in another.
module xfrodo_commands
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
#(
    parameter int EngineClock = 1,
    parameter int TileLanes   = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input  ops_t        id_op_i,
    input  imm_t        id_imm_i,
    input  ports_t      id_ports_i,
    input  logic [31:0] id_rs1_i,
    input  logic [31:0] id_rs2_i,
    input  logic        id_decoding_i,
    input  logic        id_issues_i,
    output logic        id_stall_o,

    input ops_t        ex_op_i,
    input imm_t        ex_imm_i,
    input logic        ex_done_i,
    input logic        wb_done_i,
    input logic [31:0] wb_loaded_i,

    input  access_t window_i,
    output logic    window_enters_o,

    input  logic        awaits_answer_i,  // The load or store in EX has become a command.
    output logic        answers_late_o,   // The answer is not there by the end of this cycle.
    output logic [31:0] answer_o,

    output command_t        command_o,
    input  status_t         status_i,
    input  logic     [31:0] keccak_word_i,
    input  logic     [31:0] unit_word_i
);

  command_t command_d, command_q;
  ops_t op_q;
  imm_t imm_q;
  logic [67:0] operands_q;
  logic asks_q;
  resources_t busy;
  ops_t window_op;
  logic has_command, id_commands, id_stores, peeks_q, wb_absorbs_q, absorbs, window_aims;
  imm_t wb_word_q;
  logic [31:0] answer_q;

  // The status is a cycle old, so it does not know this cycle's command yet.
  always_comb begin
    busy = status_i.busy | occupied(command_q.op, TileLanes);
    busy.last_write &= EngineClock == 1;
  end

  // keccak.sw needs its word as it enters EX, so it is no command. The command register points at
  // that word beforehand, which costs a cycle unless the last keccak.sw took the word before it.
  assign id_stores = id_op_i[OP_KECCAK_SW];
  assign id_commands = |(id_op_i & Commands);

  // A keccak.lw gives its command as it leaves WB, and no other may come before that.
  assign absorbs = ex_op_i[OP_KECCAK_LW] || wb_absorbs_q;
  assign window_aims = window_i.aims && !wb_absorbs_q;

  // Waiting here and not in EX lets an interrupt overtake the waiting instruction.
  assign id_stall_o = id_decoding_i && (|(waits_for(id_op_i) & busy) ||
      absorbs && (id_commands || id_stores) ||
      id_stores && (!peeks_q || command_q.imm != id_imm_i || awaits_answer_i));

  assign window_op = ops_t'(1) << (window_i.stores ? OP_TILE_WRITE_FAR : OP_TILE_READ_FAR);
  assign window_enters_o = window_aims &&
      (~|(waits_for(window_op) & busy) || command_q.asks && status_i.grants);

  // The operands are zero between commands, so they keep no secret.
  always_comb begin
    command_d = '{imm: command_q.imm, asks: window_aims, default: '0};
    if (wb_absorbs_q) begin
      command_d.op[OP_KECCAK_XOR] = wb_done_i;
      command_d.imm = wb_word_q;
      command_d.rs2 = wb_loaded_i;
    end else if (window_i.holds) begin
      command_d.imm = '0;
      command_d.rs1 = 32'(window_i.index);
      command_d.rs2 = window_i.word;
      command_d.kept_bytes = ~window_i.bytes;
    end else if (id_commands) begin
      command_d.imm = id_imm_i;
      command_d.rs1 = id_ports_i.reads_rs1 ? id_rs1_i : '0;
      command_d.rs2 = id_ports_i.reads_rs2 ? id_rs2_i : '0;
    end else if (id_stores && id_decoding_i) begin
      command_d.imm = id_issues_i ? id_imm_i + 1'b1 : id_imm_i;
    end
    if (id_issues_i && id_commands) command_d.op |= id_op_i & Commands;
    if (window_enters_o) command_d.op |= window_op;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {op_q, imm_q, asks_q, peeks_q, wb_absorbs_q, wb_word_q} <= '0;
    end else begin
      {op_q, imm_q, asks_q} <= {command_d.op, command_d.imm, command_d.asks};
      peeks_q <= !id_commands && !window_i.holds && !wb_absorbs_q && !busy.keccak;
      if (ex_done_i) wb_word_q <= ex_imm_i;
      wb_absorbs_q <= ex_op_i[OP_KECCAK_LW] && ex_done_i || wb_absorbs_q && !wb_done_i;
    end
  end

  // A flip-flop without a reset has half the area, and the first cycle zeroes these.
  always_ff @(posedge clk_i) operands_q <= {command_d.rs1, command_d.rs2, command_d.kept_bytes};

  assign command_q   = {op_q, imm_q, operands_q, asks_q};
  assign command_o   = command_q;
  assign has_command = command_q.op != '0;

  // With a faster clock, the SRAM is read within the command's cycle.
  assign answers_late_o = EngineClock == 1 && |(command_q.op & MemoryReads);

  logic takes_keccak_word, keeps_answer;
  assign takes_keccak_word = command_q.op[OP_KECCAK_READ] || id_issues_i && id_stores;
  assign keeps_answer = awaits_answer_i && !has_command || ex_op_i[OP_KECCAK_SW] && !ex_done_i;

  always_ff @(posedge clk_i) begin
    answer_q <= (takes_keccak_word ? keccak_word_i : '0) | unit_word_i |
        (keeps_answer ? answer_q : '0);
  end
  assign answer_o = answer_q;

  logic unused_ports;
  assign unused_ports = ^id_ports_i;

endmodule
