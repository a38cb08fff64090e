// The steps of a piece at each lane count, for every piece and every view.
// Each output is a property: always 1. Together they are inductive.
module xfrodo_tile_control_proof
  import xfrodo_tile_pkg::*;
(
    input logic   clk_i,
    input logic   offers_i,
    input piece_t piece_i,

    output logic each_word_is_taken_once_in_order_o,
    output logic the_end_is_announced_rightly_o
);

  localparam int LaneCounts = 5, Slots = 676, Notice = 4;
  logic [LaneCounts-1:0] in_order, announced;

  for (genvar i = 0; i < LaneCounts; i++) begin : gen_lanes
    localparam int Lanes = 4 << i, RowWords = row_words(Lanes), Count = words_at_once(Lanes);

    // The specification: what is left of the piece, and the columns that its first word has met.
    piece_t left_q;
    logic [3:0] met_q;
    logic [5:0] span, offset, taken, word;
    logic [8:0] steps;
    logic starts, is_single, is_in_parts, exists, ends, ends_next, ends_soon;
    logic [Count-1:0] wanted, expected;
    slot_t  aligned;
    place_t place;
    step_t  step;

    // Those that take several words at once have no column of their own.
    assign starts = offers_i && ends && piece_i.view <= VIEW_PAIRS && piece_i.stop <= 6'(NearSlots) &&
        (takes_one_word(piece_i.job) || piece_i.column == '0);

    xfrodo_tile_control #(
        .Lanes (Lanes),
        .Slots (Slots),
        .Notice(Notice)
    ) u_dut (
        .clk_i,
        .rst_ni     (1'b1),
        .starts_i   (starts),
        .piece_i,
        .step_o     (step),
        .wanted_o   (wanted),
        .word_o     (word),
        .ends_o     (ends),
        .ends_next_o(ends_next),
        .ends_soon_o(ends_soon)
    );

    assign is_single = takes_one_word(left_q.job);
    assign is_in_parts = !is_single && left_q.view != VIEW_PAIRS && RowWords < Columns;
    assign span = is_single ? 6'd1 : left_q.view == VIEW_PAIRS ? 6'(Lanes > 4 ? 2 : 1) : 6'(row_slots(Lanes));
    assign offset = 6'(left_q.position) & span - 1'b1;
    assign aligned = left_q.position - slot_t'(offset);
    assign taken = span - offset < left_q.stop - left_q.first ? span - offset : left_q.stop - left_q.first;

    always_comb begin
      steps = 9'(offset) + 9'(left_q.stop - left_q.first) + 9'(span) - 1'b1 >> (span / 2);
      if (is_in_parts) steps = (9'(Columns) * steps - 9'(met_q)) / 9'(RowWords);
      if (left_q.job == JOB_NONE) steps = '0;

      place = {aligned, left_q.column + column_t'(met_q)};
      if (left_q.view == VIEW_FIELDS) place.slot %= slot_t'(FieldStride);
      if (left_q.view == VIEW_PAIRS) place = place_t'({aligned, left_q.column[0]});
      exists = left_q.view != VIEW_FIELDS ? place.slot < Slots :
          place.slot < NearSlots && (left_q.job == JOB_MAC || aligned[7:6] < Fields);
      for (int j = 0; j < Count; j++) expected[j] = exists && j >= offset && j < offset + taken;
    end

    always_ff @(posedge clk_i) begin
      if (starts) begin
        {left_q, met_q} <= {piece_i, 4'd0};
        if (piece_i.first >= piece_i.stop) left_q.job <= JOB_NONE;
      end else if (left_q.job != JOB_NONE && is_in_parts && met_q + 4'(RowWords) < 4'(Columns)) begin
        met_q <= met_q + 4'(RowWords);
      end else if (left_q.job != JOB_NONE) begin
        met_q <= '0;
        if (left_q.first + taken == left_q.stop) left_q.job <= JOB_NONE;
        left_q.first <= left_q.first + taken;
        left_q.position <= left_q.position + slot_t'(taken) +
            (left_q.view == VIEW_FIELDS && left_q.position[5:0] + taken == 6'(NearSlots) ?
             slot_t'(FieldStride - NearSlots) : '0);
      end
    end

    assign in_order[i] = step.job == left_q.job && (left_q.job == JOB_NONE ? wanted == '0 :
        left_q.first < left_q.stop && left_q.stop <= 6'(NearSlots) && left_q.view <= VIEW_PAIRS &&
        (is_single || left_q.column == '0) &&
        (is_in_parts ? met_q < 4'(Columns) && met_q % RowWords == 0 : met_q == '0) &&
        step.view == left_q.view && step.place == place && wanted == expected &&
        word == left_q.first - offset && u_dut.position_q == aligned &&
        u_dut.column_q == left_q.column + column_t'(met_q) && 6'd1 << u_dut.span_q == span &&
        6'(u_dut.skipped_q) == offset && u_dut.last_q == offset + left_q.stop - left_q.first - 1'b1);

    assign announced[i] = ends == (steps <= 9'd1) && (!ends_next || steps <= 9'd2) &&
        (!ends_soon || steps <= 9'(Notice));
  end

  assign each_word_is_taken_once_in_order_o = &in_order;
  assign the_end_is_announced_rightly_o = &announced;

endmodule
