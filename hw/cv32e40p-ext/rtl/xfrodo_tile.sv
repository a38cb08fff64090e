// The tile engine. It works through a copy of a block, the tile, while the next block is made.
// docs/tile-engine.md has a drawing.
//
// A piece comes from the feed, or straight from a command that needs no block. Its steps pass
// through four stages: 0 is xfrodo_tile_control, and 1 to 3 are xfrodo_tile_lanes.
// The data registers have no reset, like the memory.
module xfrodo_tile
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter int Lanes       = 16,
    parameter int Slots       = NearSlots,
    parameter int EngineClock = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // The command from its first cycle on, and in the cycle in which it acts.
    input ops_t   early_op_i,
    input place_t early_place_i,
    input ops_t   op_i,
    input place_t place_i,

    input logic [2:0] select_i,
    input pair_t      rs1_i,
    input pair_t      rs2_i,
    input logic [3:0] kept_bytes_i,

    input  logic                     takes_i,
    input  logic                     takes_factors_i,
    input  piece_t                   piece_i,
    input  xfrodo_keccak_pkg::lane_t keccak_i       [xfrodo_keccak_pkg::Lanes],
    output logic                     ends_o,
    output logic                     ends_next_o,

    output resources_t        busy_o,
    output logic              rests_o,
    output seed_t             seed_o,
    output logic       [31:0] answer_o
);

  localparam int RowWords = row_words(Lanes), Count = words_at_once(Lanes);
  localparam int Width = RowWords / row_slots(Lanes);

  // Architectural, with the memory.
  pair_t [Columns-1:0] vector_q;
  seed_t seed_q;
  // The running piece's operands.
  pair_t [TileWords-1:0] tile_q;
  factor_t [Columns-1:0] factors_q;

  // ---- The piece that a command brings ----

  near_t  near;
  piece_t own_piece;
  logic puts, matches_word, dots_word, takes_word, clears, starts;

  assign near = near_t'(place_i.slot);
  assign puts = op_i[OP_TILE_WRITE] || op_i[OP_TILE_WRITE_F] || op_i[OP_TILE_WRITE_FAR];
  assign matches_word = op_i[OP_TILE_MATCH15];
  assign dots_word = op_i[OP_TILE_DOT_WORD];
  assign takes_word = puts || matches_word || dots_word || op_i[OP_TILE_MAC_WORD];
  assign clears = op_i[OP_TILE_CLEAR];
  assign starts = takes_i || takes_word || |(op_i & STARTS_CLEAR);

  always_comb begin
    own_piece = '0;
    own_piece.stop = 6'd1;
    own_piece.position = slot_t'(rs1_i[1]);
    if (puts || matches_word) {own_piece.position, own_piece.column} = place_i;
    if (dots_word) own_piece.position = slot_t'(place_i);
    if (op_i[OP_TILE_WRITE]) begin
      own_piece.position = slot_t'(near.slot);
      own_piece.stop = 6'(near.slot < 6'(NearSlots));
    end
    if (op_i[OP_TILE_WRITE_F]) own_piece.view = VIEW_FIELDS;
    if (op_i[OP_TILE_CLEAR_FAR]) {own_piece.first, own_piece.stop} = {rs1_i[0][5:0], stop_of_run(rs1_i)};
    if (clears) own_piece.stop = 6'(NearSlots);  // Its rs1 is zero.

    if (puts) {own_piece.job, own_piece.kept_bytes} = {JOB_PUT, kept_bytes_i};
    if (matches_word) own_piece.job = JOB_MATCH;
    if (dots_word) own_piece.job = JOB_DOT;
    if (op_i[OP_TILE_MAC_WORD]) own_piece.job = JOB_MAC;
    if (|(op_i & STARTS_CLEAR)) own_piece.job = JOB_CLEAR;
  end

  // ---- The stages ----

  step_t [3:0] steps  /* verilator split_var */;
  step_t [3:1] steps_q;
  logic [3:1] stages_q;  // Those that hold a step.
  logic [3:1][Count-1:0] wanted_q;
  logic [Count-1:0] wanted;
  logic [5:0] first_word;
  logic ends_soon;
  pair_t [Count-1:0] words, words_q;
  pair_t [RowWords-1:0] row, new_row;
  pair_t [Width-1:0] sums;
  pair_t word;

  xfrodo_tile_control #(
      .Lanes (Lanes),
      .Slots (Slots),
      .Notice(2 * EngineClock)
  ) u_control (
      .clk_i,
      .rst_ni,
      .starts_i   (starts),
      .piece_i    (takes_i ? piece_i : own_piece),
      .step_o     (steps[0]),
      .wanted_o   (wanted),
      .word_o     (first_word),
      .ends_o,
      .ends_next_o,
      .ends_soon_o(ends_soon)
  );

  xfrodo_tile_words #(
      .Count(Count)
  ) u_words (
      .tile_i  (tile_q),
      .first_i (first_word),
      .wanted_i(steps[0].job == JOB_CLEAR ? '0 : wanted),
      .words_o (words)
  );

  assign steps[3:1] = steps_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {steps_q, stages_q} <= '0;
    else {steps_q, stages_q} <= {steps[2:0], stages_q[2:1], steps[0].job != JOB_NONE};
  end

  always_ff @(posedge clk_i) begin
    wanted_q <= {wanted_q[2:1], wanted};
    words_q  <= words;
  end

  // The words of its row that a step works on.
  // verilator lint_off UNUSEDSIGNAL
  function automatic logic [RowWords-1:0] reached(step_t step, logic [Count-1:0] is_wanted);
    // verilator lint_on UNUSEDSIGNAL
    int unsigned bank = 32'(step.place) % RowWords;
    for (int unsigned i = 0; i < RowWords; i++) begin
      if (takes_one_word(step.job)) begin
        reached[i] = i == bank && is_wanted[0];
      end else if (step.view == VIEW_PAIRS) begin
        reached[i] = i / (2 * PairRows) == bank / (2 * PairRows) && is_wanted[i/PairRows%2];
      end else begin
        reached[i] = is_wanted[i/Columns];
      end
    end
  endfunction

  xfrodo_tile_lanes #(
      .Lanes(Lanes)
  ) u_lanes (
      .clk_i,
      .steps_i  (steps_q),
      .words_i  (words_q),
      .reached_i(reached(steps_q[1], wanted_q[1])),
      .factors_i(factors_q),
      .found_i  (word),
      .row_i    (row),
      .vector_i (vector_q),
      .row_o    (new_row),
      .vector_o (sums)
  );

  // ---- Reading a word of M. With a faster clock, that begins in the command's first half. ----

  place_t read_place;
  logic reads_word, answers_q, swaps_q;

  assign reads_word = |(early_op_i & MemoryReads);
  assign read_place = in_memory(early_place_i, !early_op_i[OP_TILE_READ]);

  xfrodo_tile_memory #(
      .Lanes(Lanes),
      .Slots(Slots)
  ) u_memory (
      .clk_i,
      .reads_word_i(reads_word),
      .word_place_i(read_place),
      .steps_i     (steps),
      .written_i   (reached(steps_q[3], wanted_q[3])),
      .row_i       (new_row),
      .row_o       (row),
      .word_o      (word)
  );

  always_ff @(posedge clk_i) begin
    answers_q <= reads_word && 32'(read_place.slot) < (early_op_i[OP_TILE_READ] ? NearSlots : Slots);
    swaps_q   <= early_op_i[OP_TILE_READ16];
  end

  function automatic logic [15:0] total(pair_t halves);
    return halves[0] + halves[1];
  endfunction

  // tile.read and tile.sum share a multiplexer.
  pair_t [1:0] neighbours;
  assign neighbours = vector_q[{op_i[OP_TILE_SUM] ? select_i[1:0] : place_i.column[2:1], 1'b0}+:2];

  always_comb begin
    answer_o = !answers_q ? '0 : swaps_q ? swapped(word) : word;
    if (op_i[OP_TILE_READ] && near.slot == VectorSlot) answer_o |= neighbours[place_i.column[0]];
    if (op_i[OP_TILE_READ] && near.slot == SeedSlot && place_i.column < column_t'(SeedWords)) begin
      answer_o |= seed_q[place_i.column];
    end
    if (op_i[OP_TILE_SUM]) begin
      for (int i = 0; i < 2; i++) answer_o[16*i+:16] |= rs1_i[i] + total(neighbours[i]);
    end
  end

  // ---- The registers ----

  logic half;
  assign half = takes_i ? piece_i.option[0] : select_i[0];

  always_ff @(posedge clk_i) begin
    for (int k = 0; k < Columns; k++) begin
      if (clears || op_i[OP_TILE_SUM] && select_i[1:0] == 2'(k / 2)) begin
        vector_q[k] <= '0;
      end else if (adds_to_vector(steps_q[3].job)) begin
        if (first_sum(steps_q[3], Width) == column_t'(k - k % Width)) vector_q[k] <= sums[k%Width];
      end else if (op_i[OP_TILE_WRITE_V] && select_i == 3'(k) ||
                   op_i[OP_TILE_WRITE] && near.slot == VectorSlot && place_i.column == column_t'(k)) begin
        vector_q[k] <= rs2_i;
      end
    end
    for (int k = 0; k < SeedWords; k++) begin
      if (clears) seed_q[k] <= '0;
      else if (op_i[OP_TILE_WRITE] && near.slot == SeedSlot && place_i.column == column_t'(k)) begin
        seed_q[k] <= rs2_i;
      end
    end

    if (clears) tile_q <= '0;
    else if (takes_i) for (int i = 0; i < TileWords / 2; i++) tile_q[2*i+:2] <= keccak_i[i];
    else if (takes_word) tile_q[0] <= rs2_i;

    if (clears) factors_q <= '0;
    else if (takes_factors_i || op_i[OP_TILE_MAC_WORD]) begin
      for (int k = 0; k < Columns; k++) factors_q[k] <= vector_q[k][half][4:0];
    end
  end

  assign seed_o = seed_q;

  // ---- What the next command would meet ----

  // A step in stage s has 4 - s cycles left. The engine's notice is 2 * EngineClock cycles, and one
  // less with a faster clock for a command that reads M.
  always_comb begin
    busy_o = '0;
    busy_o.steps = !ends_soon;
    busy_o.writes = writes_memory(steps[0].job) || EngineClock == 1 && writes_memory(steps_q[1].job);
    busy_o.sums = adds_to_vector(steps[0].job) && (EngineClock == 1 || !ends_o) ||
        EngineClock == 1 && adds_to_vector(steps_q[1].job);
  end
  assign rests_o = steps[0].job == JOB_NONE && stages_q == '0;

  logic unused_field;
  assign unused_field = ^near.field;

endmodule
