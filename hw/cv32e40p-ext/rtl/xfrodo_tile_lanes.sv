// `Lanes` multipliers of 16 by 5 bits, one for each entry of a row of M, in three stages:
//
//   1  picks entries and factors     2  multiplies them     3  adds
//
//   mac          row + entries * V's factors           goes back into the row
//   dot          V + entries * the row's factors       goes back into V, summed over the slots
//   put, noise   what the row keeps + the word * 1     goes into the row
//   clear        0                                     goes into the row
//   match        V + 1, in the half that says if the row's word differs from the entry
//
// Between steps every register takes zeros, so no secret stays here.
module xfrodo_tile_lanes
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter  int Lanes    = 16,
    localparam int RowWords = row_words(Lanes),
    localparam int RowSlots = row_slots(Lanes),
    localparam int Count    = words_at_once(Lanes),
    localparam int Width    = RowWords / RowSlots    // The columns that a step serves.
) (
    input logic clk_i,

    input step_t [3:1] steps_i,

    // For stage 1.
    input pair_t   [   Count-1:0] words_i,
    input logic    [RowWords-1:0] reached_i,  // The words of the row that the step works on.
    input factor_t [ Columns-1:0] factors_i,
    input pair_t                  found_i,    // The word of the row that the step points at.

    input pair_t [RowWords-1:0] row_i,  // In stage 1 for dot, and in stage 3 for the others.

    // For stage 3.
    input  pair_t [ Columns-1:0] vector_i,
    output pair_t [RowWords-1:0] row_o,
    output pair_t [   Width-1:0] vector_o
);

  // A slot has two registers of entries, which differ only in the view of pairs.
  pair_t [RowSlots-1:0][1:0] entries_q;
  factor_t [RowWords-1:0][1:0] factors_q;
  pair_t [RowWords-1:0] products_q;
  pair_t found_q;
  logic compares_q, differs, sums_q;
  logic [15:0] kept_q;  // The bits of each entry in the row that are added to.

  // ---- Stage 1 ----

  step_t first;
  pair_t [Count-1:0] words;
  pair_t noise, single;
  assign first = steps_i[1];

  for (genvar j = 0; j < Count; j++) begin : gen_word
    assign words[j] = adds_to_vector(first.job) && first.option[0] ? swapped(words_i[j]) : words_i[j];
  end

  xfrodo_sampler u_sampler (
      .op_i(first.job == JOB_NOISE ? ops_t'(1) << OP_PQ_FRODO_640 << first.option : '0),
      .uniform_i(words_i[0]),
      .result_o(noise)
  );

  always_comb begin
    single = first.job == JOB_NOISE ? noise : words[0];
    if (sets_field(first)) begin
      for (int i = 0; i < 2; i++) begin
        single[i] = {1'b0, {Fields{single[i][4:0]}}} & field_mask(first.field);
      end
    end
  end

  always_ff @(posedge clk_i) begin
    for (int slot = 0; slot < RowSlots; slot++) begin
      for (int j = 0; j < 2; j++) begin
        if (takes_one_word(first.job)) entries_q[slot][j] <= single;
        else entries_q[slot][j] <= first.view == VIEW_PAIRS ? words[j] : words[slot];
      end
    end
    compares_q <= first.job == JOB_MATCH && reached_i != '0;
    found_q <= first.job == JOB_MATCH && reached_i != '0 ? found_i : '0;
  end

  for (genvar k = 0; k < Width; k++) begin : gen_column
    column_t column, sum_column;
    factor_t given;
    assign column = first.place.column & ~column_t'(Width - 1) | column_t'(k);
    assign sum_column = first_sum(steps_i[3], Width) | column_t'(k);
    assign given = first.job == JOB_MAC ? factors_i[column] :
        first.job inside {JOB_PUT, JOB_NOISE} ? 5'sd1 : 5'sd0;

    for (genvar slot = 0; slot < RowSlots; slot++) begin : gen_slot
      localparam int Word = Width * slot + k;
      logic [1:0] choice;
      assign choice = first.job == JOB_DOT && reached_i[Word] ? first.field : 2'(Fields);

      for (genvar i = 0; i < 2; i++) begin : gen_lane
        factor_t [Fields:0] choices;
        assign choices = {given, row_i[Word][i][14:0]};

        always_ff @(posedge clk_i) begin
          factors_q[Word][i] <= choices[choice];

          // ---- Stage 2 ----

          products_q[Word][i] <= 16'(signed'(entries_q[slot][k/PairRows%2][i]) * 16'(factors_q[Word][i])) |
              16'(Word == 0 && compares_q && differs == 1'(i));
        end

        // ---- Stage 3 ----

        // With one slot in a step, its adders serve V too.
        assign row_o[Word][i] = products_q[Word][i] +
            (row_i[Word][i] & kept_q | (RowSlots == 1 && sums_q ? vector_i[sum_column][i] : '0));
      end
    end

    for (genvar i = 0; i < 2; i++) begin : gen_sum
      always_comb begin
        vector_o[k][i] = vector_i[sum_column][i];
        for (int slot = 0; slot < RowSlots; slot++) vector_o[k][i] += products_q[Width*slot+k][i];
        if (RowSlots == 1) vector_o[k][i] = row_o[k][i];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    kept_q <= steps_i[2].job == JOB_MAC ? '1 :
        sets_field(steps_i[2]) ? ~field_mask(steps_i[2].field) : '0;
    sums_q <= adds_to_vector(steps_i[2].job);
  end

  // Entries that the CPU has unpacked have 15 bits.
  assign differs = |((found_q ^ entries_q[0][0]) & {2{steps_i[2].option[0], 15'h7fff}});

  logic unused_steps;
  assign unused_steps = ^{steps_i, entries_q};

endmodule
