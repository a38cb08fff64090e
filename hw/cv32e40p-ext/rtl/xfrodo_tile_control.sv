// Cuts a piece into steps, one a cycle. A step works on one row of the SRAM.
module xfrodo_tile_control
  import xfrodo_tile_pkg::*;
#(
    parameter  int Lanes  = 16,
    parameter  int Slots  = NearSlots,
    parameter  int Notice = 2,
    localparam int Count  = words_at_once(Lanes)
) (
    input logic clk_i,
    input logic rst_ni,

    input logic   starts_i,
    input piece_t piece_i,

    output step_t             step_o,
    output logic  [Count-1:0] wanted_o,  // The step's words that are in the run, and meet M.
    output logic  [      5:0] word_o,    // The first one's place in the tile.

    // No step is left after this cycle, after the next, or after `Notice` cycles.
    output logic ends_o,
    output logic ends_next_o,
    output logic ends_soon_o
);

  localparam int RowWords = row_words(Lanes), RowSlots = row_slots(Lanes);

  // How many words of the tile one step takes, as a logarithm.
  function automatic logic [1:0] span_of(job_e job, view_e view);
    if (takes_one_word(job)) return '0;
    return view == VIEW_PAIRS ? 2'(RowWords > PairRows) : 2'($clog2(RowSlots));
  endfunction

  job_e job_q;
  view_e view_q;
  logic [1:0] option_q, span_q;
  logic [3:0] kept_bytes_q;
  slot_t position_q;  // A multiple of the span.
  column_t column_q;
  logic [5:0] word_q;
  // From `word_q`, the run has the words `skipped_q` to `last_q`.
  logic [1:0] skipped_q;
  logic [5:0] last_q;

  logic [1:0] new_span, new_skipped;
  assign new_span = span_of(piece_i.job, piece_i.view);
  assign new_skipped = piece_i.position[1:0] & ~(2'b11 << new_span);

  logic is_in_parts, ends_words, exists;
  logic [5:0] stride, steps_after;
  near_t near;
  slot_t next_position;

  // With fewer than 16 lanes, a slot takes several steps.
  assign is_in_parts = RowWords < Columns && !takes_one_word(job_q) && view_q != VIEW_PAIRS;
  assign ends_words = !is_in_parts || column_q == column_t'(Columns - RowWords);
  assign stride = 6'd1 << span_q;
  assign steps_after = last_q >> span_q;
  assign near = near_t'(position_q);

  assign ends_o = job_q == JOB_NONE || ends_words && steps_after == '0;
  assign ends_next_o = ends_o || !is_in_parts && steps_after < 6'd2;
  assign ends_soon_o = ends_o || !is_in_parts && steps_after < 6'(Notice);

  always_comb begin
    next_position = position_q + slot_t'(stride);
    if (view_q == VIEW_FIELDS && near.slot == 6'(NearSlots) - stride) begin
      next_position = {position_q[$bits(slot_t)-1:6] + 1'b1, 6'd0};
    end
  end

  always_comb begin
    step_o = '{
        job: job_q,
        view: view_q,
        option: option_q,
        field: view_q == VIEW_FIELDS ? near.field : '0,
        place: {position_q, column_q},
        kept_bytes: kept_bytes_q
    };
    if (view_q == VIEW_FIELDS) step_o.place.slot = slot_t'(near.slot);
    if (view_q == VIEW_PAIRS) step_o.place = place_t'({position_q, column_q[0]});
  end

  assign exists = view_q != VIEW_FIELDS ? 32'(step_o.place.slot) < Slots :
      near.slot < 6'(NearSlots) && (job_q == JOB_MAC || near.field < 2'(Fields));
  assign word_o = word_q;
  for (genvar i = 0; i < Count; i++) begin : gen_wanted
    assign wanted_o[i] = job_q != JOB_NONE && exists && 7'(i) < 7'(stride) &&
        7'(skipped_q) < 7'(i + 1) && 7'(i) < 7'(last_q) + 7'd1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) job_q <= JOB_NONE;
    else if (starts_i) job_q <= piece_i.first < piece_i.stop ? piece_i.job : JOB_NONE;
    else if (ends_o) job_q <= JOB_NONE;
  end

  always_ff @(posedge clk_i) begin
    if (starts_i) begin
      {view_q, option_q, kept_bytes_q} <= {piece_i.view, piece_i.option, piece_i.kept_bytes};
      {span_q, skipped_q, column_q} <= {new_span, new_skipped, piece_i.column};
      position_q <= piece_i.position & ~slot_t'(new_skipped);
      word_q <= piece_i.first - 6'(new_skipped);
      last_q <= piece_i.stop + ~piece_i.first + 6'(new_skipped);
    end else if (job_q != JOB_NONE) begin
      if (is_in_parts) column_q <= column_q + column_t'(RowWords);
      if (ends_words) begin
        position_q <= next_position;
        word_q <= word_q + stride;
        skipped_q <= '0;
        last_q <= last_q - stride;
      end
    end
  end

`ifdef XFRODO_ASSERT_ON
  a_no_step_is_lost :
  assert property (@(posedge clk_i) disable iff (!rst_ni) starts_i |-> ends_o);
`endif

endmodule
