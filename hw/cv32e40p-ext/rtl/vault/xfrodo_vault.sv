// The vault: FrodoKEM with every secret in two shares. docs/vault.md has a drawing, and says what
// is claimed of it. xfrodo_vault_program_pkg is what it does.
module xfrodo_vault
  import xfrodo_isa_pkg::*;
  import xfrodo_vault_pkg::*;
  import xfrodo_vault_program_pkg::*;
#(
    parameter int Lanes = 64
) (
    input logic clk_i,
    input logic rst_ni,

    // A command comes only while the vault is not busy.
    input  ops_t        op_i,
    input  logic [31:0] rs1_i,
    input  logic [31:0] rs2_i,
    output logic [31:0] answer_o,
    output logic        is_busy_o,

    // The entropy source, as xfrodo_vault_masks has it.
    output logic        takes_seed_o,
    input  logic [31:0] seed_i,

    // The Keccak unit, as xfrodo_vault_feed has it.
    output logic                     uses_keccak_o,
    output logic                     permutes_o,
    output logic                     loads_o,
    output logic                     pads_o,
    output xfrodo_tile_pkg::seed_t   words_o,
    input  logic                     block_ends_i,
    input  xfrodo_keccak_pkg::lane_t keccak_i     [xfrodo_keccak_pkg::Lanes]
);

  localparam int Groups = Lanes / (2 * Columns);

  job_t job;
  scheme_t scheme;
  line_t line;
  count_t left;
  place_t from, to;
  step_t wipe_step, feed_step;
  fresh_t fresh;
  shares_t from_y, from_hash, given, entry;
  entry_t from_cpu, to_cpu;
  entry_t [Groups-1:0] scalars;
  logic [31:0] word;
  logic [2:0] outcome, status;
  logic issues, can_issue, arrives, has_entry, y_gives, hash_gives, cpu_gives;
  logic needs_masks, seeds, wipes, works, is_paused, is_resting, is_seeded, lacks_entropy;
  logic wants_word, has_word, port_has_entry, port_has_room, hash_is_ready, feed_rests;
  logic [4:0] are_busy;
  logic [6:0] alarms;

  // ---- The commands. A job has its owner's tag, and only that owner can start over. ----

  logic [31:3] tag_q;
  logic refuses;

  assign refuses = outcome == 3'(VAULT_PAUSED) && rs2_i[31:3] != tag_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) tag_q <= '0;
    else if (op_i[OP_VAULT_START] && !refuses) tag_q <= rs2_i[31:3];
  end

  assign status = wants_word ? 3'(VAULT_WANTS) : has_word ? 3'(VAULT_GIVES) : outcome;
  assign is_busy_o = !(is_resting || is_paused || wants_word || has_word);
  assign answer_o = 32'(op_i[OP_VAULT_START] && refuses) | (op_i[OP_VAULT_STEP] ? {tag_q, status} : '0) |
      (op_i[OP_VAULT_GET] && has_word ? word : '0);
  assign uses_keccak_o = works && line.sink == MULTIPLY_A && (left != '0 ? !is_paused : !feed_rests);

  xfrodo_vault_sequencer #(
      .Groups(Groups)
  ) u_sequencer (
      .clk_i,
      .rst_ni,
      .starts_i       (op_i[OP_VAULT_START] && !refuses),
      .job_i          (job_t'(rs1_i)),
      .clears_i       (op_i[OP_VAULT_CLEAR]),
      .steps_i        (op_i[OP_VAULT_STEP]),
      .is_misused_i   (op_i[OP_VAULT_PUT] && !wants_word || op_i[OP_VAULT_GET] && !has_word),
      .alarm_i        (|alarms),
      .is_seeded_i    (is_seeded),
      .lacks_entropy_i(lacks_entropy),
      .can_issue_i    (can_issue),
      .feed_rests_i   (feed_rests),
      .is_busy_i      (|are_busy),
      .arrives_i      (arrives),
      .job_o          (job),
      .scheme_o       (scheme),
      .line_o         (line),
      .left_o         (left),
      .issues_o       (issues),
      .from_o         (from),
      .to_o           (to),
      .wipe_o         (wipe_step),
      .needs_masks_o  (needs_masks),
      .seeds_o        (seeds),
      .wipes_o        (wipes),
      .works_o        (works),
      .is_paused_o    (is_paused),
      .is_resting_o   (is_resting),
      .outcome_o      (outcome)
  );

  xfrodo_vault_masks u_masks (
      .clk_i,
      .rst_ni,
      .runs_i         (needs_masks),
      .seeds_i        (seeds),
      .takes_o        (takes_seed_o),
      .seed_i,
      .is_seeded_o    (is_seeded),
      .lacks_entropy_o(lacks_entropy),
      .alarm_o        (alarms[0]),
      .fresh_o        (fresh)
  );

  // ---- From the source to the sink ----

  logic starts_hash, uses_hash;

  assign starts_hash = line.sink inside {START_HASH, START_KEY_NOISE, START_ENCRYPTION_NOISE};
  assign uses_hash = line.source == FROM_HASH || starts_hash ||
      line.sink inside {TO_HASH, END_INPUT, PLACE_AFTER_CIPHERTEXT, SKIP_BLOCKS};
  assign can_issue = (!is_from_cpu(line.source) || port_has_entry) &&
      (!is_to_cpu(line.sink) || port_has_room) && (!uses_hash || hash_is_ready);

  assign cpu_gives = issues && is_from_cpu(line.source) && line.sink != TO_SEED_A;
  for (genvar share = 0; share < 2; share++) begin : gen_share
    assign given[share] = from_y[share] | from_hash[share] |
        (cpu_gives && (line.sink == TO_SHARE_1) == (share == 1) ? from_cpu : '0);
  end

  xfrodo_vault_path u_path (
      .clk_i,
      .rst_ni,
      .wipes_i    (wipes),
      .line_i     (line),
      .scheme_i   (scheme),
      .ends_test_i(issues && line.sink == END_TEST),
      .gives_i    (y_gives || hash_gives || cpu_gives),
      .given_i    (given),
      .arrives_o  (arrives),
      .has_entry_o(has_entry),
      .entry_o    (entry),
      .fresh_i    (fresh),
      .is_busy_o  (are_busy[0]),
      .alarm_o    (alarms[5])
  );

  // ---- The CPU's words ----

  logic is_packed, leaves;
  logic [1:0] leaving_q;

  assign is_packed = line.source == FROM_CPU_PACKED || line.sink == TO_CPU_PACKED;
  assign leaves = works && has_entry && is_to_cpu(line.sink);

  xfrodo_vault_guarded #(
      .Width($bits(leaving_q))
  ) u_leaving (
      .clk_i,
      .rst_ni,
      .next_i ({leaving_q[0], leaves}),
      .value_o(leaving_q),
      .alarm_o(alarms[6])
  );

  xfrodo_vault_exit u_exit (
      .clk_i,
      .lets_out_i ({leaves && line.sink != TO_CPU_SHARE_0, leaves && line.sink != TO_CPU_SHARE_1}),
      .kept_bits_i({!(is_packed && scheme.has_15_bits), 15'h7fff}),
      .entry_i    (entry),
      .entry_o    (to_cpu)
  );

  xfrodo_vault_port u_port (
      .clk_i,
      .rst_ni,
      .works_i      (works),
      .is_packed_i  (is_packed),
      .has_15_bits_i(scheme.has_15_bits),
      .wanted_i     (is_from_cpu(line.source) ? left : '0),
      .wants_word_o (wants_word),
      .puts_i       (op_i[OP_VAULT_PUT] && wants_word),
      .word_i       (rs2_i),
      .has_entry_o  (port_has_entry),
      .takes_i      (issues && is_from_cpu(line.source)),
      .entry_o      (from_cpu),
      .gives_i      (is_to_cpu(line.sink)),
      .has_room_o   (port_has_room),
      .reserves_i   (issues && is_to_cpu(line.sink)),
      .adds_i       (leaving_q[1]),
      .entry_i      (to_cpu),
      .has_word_o   (has_word),
      .gets_i       (op_i[OP_VAULT_GET] && has_word),
      .word_o       (word),
      .is_busy_o    (are_busy[1]),
      .alarm_o      (alarms[1])
  );

  // ---- The hash ----

  localparam logic [7:0] KeySeparator = 8'h5f, EncryptionSeparator = 8'h96;
  logic [7:0] operand;

  always_comb begin
    case (line.sink)
      START_KEY_NOISE: operand = KeySeparator;
      START_ENCRYPTION_NOISE: operand = EncryptionSeparator;
      PLACE_AFTER_CIPHERTEXT: operand = scheme.ciphertext_end;
      SKIP_BLOCKS: operand = scheme.blocks_of_noise;
      default: operand = '0;
    endcase
  end

  xfrodo_vault_sponge u_sponge (
      .clk_i,
      .rst_ni,
      .works_i      (works),
      .wipes_i      (wipes),
      .is_shake128_i(scheme.has_15_bits),
      .starts_i     (issues && starts_hash),
      .moves_i      (issues && line.sink == PLACE_AFTER_CIPHERTEXT),
      .skips_i      (issues && line.sink == SKIP_BLOCKS),
      .byte_i       (operand),
      .ends_input_i (issues && line.sink == END_INPUT),
      .squeezes_i   (issues && line.source == FROM_HASH),
      .absorbs_i    (works && has_entry && line.sink == TO_HASH),
      .entry_i      (entry),
      .gives_o      (hash_gives),
      .entry_o      (from_hash),
      .fresh_i      (fresh.common),
      .is_ready_o   (hash_is_ready),
      .is_busy_o    (are_busy[2]),
      .alarm_o      (alarms[2])
  );

  // ---- The matrices ----

  xfrodo_vault_feed #(
      .Groups(Groups)
  ) u_feed (
      .clk_i,
      .rst_ni,
      .works_i      (works),
      .n_i          (scheme.n),
      .has_aes_i    (job.has_aes),
      .is_keygen_i  (job.operation == KEYGEN),
      .takes_seed_i (issues && line.sink == TO_SEED_A),
      .seed_entry_i (from_cpu),
      .starts_part_i(issues && line.sink == MULTIPLY_A),
      .permutes_o,
      .loads_o,
      .pads_o,
      .words_o,
      .block_ends_i,
      .keccak_i,
      .step_o       (feed_step),
      .scalars_o    (scalars),
      .rests_o      (feed_rests),
      .is_busy_o    (are_busy[3]),
      .alarm_o      (alarms[3])
  );

  xfrodo_vault_matrices #(
      .Groups(Groups)
  ) u_matrices (
      .clk_i,
      .rst_ni,
      .step_i   (wipe_step | feed_step),
      .scalars_i(scalars),
      .reads_i  (issues && line.source == FROM_Y),
      .from_i   (from),
      .gives_o  (y_gives),
      .read_o   (from_y),
      .sink_i   (line.sink),
      .area_i   (line.to),
      .arrives_i(arrives),
      .to_i     (to),
      .entry_i  (entry),
      .fresh_i  (fresh.common[16*Columns-1:0]),
      .is_busy_o(are_busy[4]),
      .alarm_o  (alarms[4])
  );

  logic unused_bits;
  assign unused_bits = ^{rs1_i, job};

endmodule
