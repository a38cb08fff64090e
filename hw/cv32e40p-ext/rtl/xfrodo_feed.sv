// Holds one job, and feeds it to the lanes a piece at a time. A piece is the part of a run that
// lies in one block. As the lanes take their copy of a block, the feed has the next one made.
//
// It decides a cycle ahead, so that the signals which reach every bit of K come from registers.
module xfrodo_feed
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter bit HasAes = 1'b0
) (
    input logic clk_i,
    input logic rst_ni,

    input ops_t        op_i,
    input logic [ 1:0] select_i,
    input long_run_t   rs1_i,
    input logic [31:0] rs2_i,

    // The window wants this word. It may go between two pieces, if the job does not reach that far.
    input logic   asks_i,
    input place_t place_i,

    input logic block_ends_i,     // K has its block after this cycle.
    input logic lanes_end_i,      // The lanes have no step left after this cycle,
    input logic lanes_end_next_i, // or after the next.

    output logic   takes_o,
    output logic   takes_factors_o,
    output piece_t piece_o,

    output logic        permutes_o,
    output logic        seeds_o,
    output logic        encrypts_o,
    output logic [31:0] indices_o,   // For the last two.

    output resources_t busy_o,
    output logic       rests_o  // It gives no piece as long as the window asks.
);

  // How a block follows from the one before.
  typedef enum logic [1:0] {
    SOURCE_SHAKE128,
    SOURCE_TILES,
    SOURCE_AES,
    SOURCE_SHAKE256
  } source_e;

  // What K gets after the last piece.
  typedef enum logic [1:0] {
    THEN_NOTHING,
    THEN_SEED,
    THEN_FIRST_BLOCK,
    THEN_NEXT_ROW
  } then_e;

  typedef struct packed {
    job_e       job;
    view_e      view;
    source_e    source;
    then_e      afterwards;
    logic [1:0] option;
    logic [9:0] stop;        // Like `first`, counted from the start of the block in K.
    logic [5:0] first;
    slot_t      position;
    logic       is_new;
  } order_t;

  typedef struct packed {
    logic [15:0] column;
    logic [15:0] row;
  } indices_t;

  function automatic logic [5:0] block_words(source_e source);
    if (source == SOURCE_SHAKE256) return 6'(TILE_NOISE_WORDS);
    return HasAes && source == SOURCE_AES ? 6'(TILE_AES_WORDS) : 6'(TileWords);
  endfunction

  // verilator lint_off UNUSEDSIGNAL
  function automatic logic fits(order_t order);
    return order.stop <= 10'(block_words(order.source));
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  function automatic logic [15:0] next_column(logic [15:0] column, source_e source);
    return column + 16'({block_words(source), 1'b0});
  endfunction

  // ---- The job that a command brings ----

  order_t new_order;
  indices_t new_indices;
  logic starts, is_row, is_packed, is_stream, has_no_run;
  logic [$bits(slot_t):0] new_reach;

  assign starts = |(op_i & FeedJobs);
  assign is_row = op_i[OP_TILE_MAC_ROW] || op_i[OP_TILE_DOT_ROW];
  assign is_packed = op_i[OP_TILE_DOT16] || op_i[OP_TILE_MATCH16];
  assign is_stream = is_packed || op_i[OP_TILE_NOISE] || op_i[OP_TILE_PUT];

  // The rs1 of these two is data, which must steer nothing.
  assign has_no_run = op_i[OP_TILE_SEED] || op_i[OP_TILE_AES];
  assign new_indices = has_no_run ? rs1_i : rs2_i;

  always_comb begin
    new_order = '0;
    if (!has_no_run) {new_order.first, new_order.position} = {rs1_i.first, rs1_i.position};
    {new_order.option, new_order.is_new} = {select_i | 2'(is_packed), 1'b1};
    if (|(op_i & STARTS_MAC)) new_order.job = JOB_MAC;
    if (|(op_i & STARTS_DOT)) new_order.job = JOB_DOT;
    if (op_i[OP_TILE_NOISE]) new_order.job = JOB_NOISE;
    if (op_i[OP_TILE_PUT]) new_order.job = JOB_PUT;
    if (op_i[OP_TILE_MATCH16]) new_order.job = JOB_MATCH;

    if (is_row || is_stream) begin
      new_order.stop = rs1_i.stop;
      new_order.view = rs1_i.view[1] ? VIEW_PAIRS : rs1_i.view[0] ? VIEW_FIELDS : VIEW_WORDS;
    end else if (new_order.job != JOB_NONE) begin
      new_order.stop = 10'(stop_of_run(rs1_i));
      new_order.view = op_i[OP_TILE_MAC] || op_i[OP_TILE_DOT] ? VIEW_FIELDS : VIEW_WORDS;
    end

    if (op_i[OP_TILE_NOISE] && select_i != '0) new_order.source = SOURCE_SHAKE256;
    if (is_row && rs1_i.source != '0) new_order.source = SOURCE_TILES;
    if (HasAes && (is_row && rs1_i.source[1] || op_i[OP_TILE_AES])) new_order.source = SOURCE_AES;

    if (is_row) new_order.afterwards = THEN_NEXT_ROW;
    if (op_i[OP_TILE_AES]) new_order.afterwards = THEN_FIRST_BLOCK;
    if (op_i[OP_TILE_SEED]) new_order.afterwards = THEN_SEED;
  end

  // No position from this one on is the job's. A short run may end before it.
  assign new_reach = 13'(rs1_i.position) - 13'(rs1_i.first) +
      (is_row || is_stream ? 13'(rs1_i.stop) : 13'(rs1_i[13:8]));

  // ---- The job that is here ----

  order_t order_q;
  indices_t indices_q;
  logic [15:0] column_q;  // Of the next block in this row.
  logic [$bits(slot_t):0] reach_q;
  logic valid_q, yields_q, takes_q, permutes_q, seeds_q, encrypts_q, permutes_seed_q;

  // For the piece that comes next. A block takes longer to make than these take to follow.
  logic is_last_q, took_q;
  logic [5:0] stop_q, words_q;

  logic [5:0] block;
  logic goes, is_beyond, makes_block, is_aes;
  slot_t next_position;
  near_t near;

  assign block = block_words(order_q.source);
  assign near = near_t'(order_q.position);

  always_comb begin
    next_position = order_q.position + slot_t'(words_q);
    if (order_q.view == VIEW_FIELDS && near.slot < 6'(NearSlots) &&
        7'(near.slot) + 7'(words_q) >= 7'(NearSlots)) begin
      next_position = order_q.position + slot_t'(words_q) + slot_t'(FieldStride - NearSlots);
    end
  end

  always_comb begin
    is_beyond = 13'(place_i.slot) >= reach_q;
    if (order_q.view == VIEW_PAIRS) is_beyond = 14'({place_i.slot, 2'b0}) >= 14'(reach_q);
    if (order_q.view == VIEW_FIELDS) is_beyond = place_i.slot >= slot_t'(NearSlots);
  end

  // A job begins after a free cycle, since its first step may read what the one before writes.
  assign goes = valid_q && !yields_q && !takes_q && !permutes_q && block_ends_i &&
      (order_q.is_new ? lanes_end_i : lanes_end_next_i);
  assign makes_block = goes && (!is_last_q || order_q.afterwards != THEN_NOTHING);
  assign is_aes = HasAes && order_q.source == SOURCE_AES;

  logic seeds;
  assign seeds = makes_block && !is_aes && (is_last_q || order_q.source == SOURCE_TILES);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {valid_q, yields_q, takes_q, permutes_q, seeds_q, encrypts_q, permutes_seed_q} <= '0;
    end else begin
      valid_q <= starts || valid_q && !(takes_q && is_last_q);
      yields_q <= asks_i && is_beyond && valid_q;
      takes_q <= goes;
      encrypts_q <= makes_block && is_aes;
      seeds_q <= seeds;
      permutes_seed_q <= seeds && order_q.afterwards != THEN_SEED;
      permutes_q <= makes_block && !is_aes && !seeds || permutes_seed_q;
    end
  end

  always_ff @(posedge clk_i) begin
    if (starts) begin
      order_q <= new_order;
      reach_q <= has_no_run ? '0 : new_reach;
      indices_q <= new_indices;
      column_q <= next_column(rs2_i[31:16], rs1_i.source[1] ? SOURCE_AES : SOURCE_TILES);
    end else if (takes_q) begin
      order_q.stop <= order_q.stop - 10'(block);
      order_q.first <= order_q.first > block ? order_q.first - block : '0;
      order_q.is_new <= 1'b0;
      column_q <= next_column(column_q, order_q.source);
    end else if (!valid_q) begin
      {indices_q, column_q} <= '0;  // A user's block of AES may be a secret.
    end else if (took_q) begin
      order_q.position <= next_position;
    end
    is_last_q <= starts ? fits(new_order) : fits(order_q);
    stop_q <= is_last_q ? order_q.stop[5:0] : block;
    words_q <= order_q.first < stop_q ? stop_q - order_q.first : '0;
    took_q <= takes_q && !is_last_q;
  end

  assign {takes_o, permutes_o, seeds_o, encrypts_o} = {takes_q, permutes_q, seeds_q, encrypts_q};
  assign takes_factors_o = takes_q && order_q.is_new && order_q.job == JOB_MAC;
  assign indices_o = {
    is_last_q ? indices_q.column : column_q,
    indices_q.row + 16'(is_last_q && order_q.afterwards == THEN_NEXT_ROW)
  };

  assign piece_o = '{
          job: order_q.job,
          view: order_q.view,
          option: order_q.option,
          first: order_q.first,
          stop: stop_q,
          position: order_q.position,
          column: takes_one_word(order_q.job) ? column_t'(indices_q) : '0,
          kept_bytes: '0
      };

  assign busy_o = '{
          keccak: valid_q || permutes_q,
          feed: valid_q,
          steps: valid_q,
          sums: valid_q && (adds_to_vector(order_q.job) || order_q.job == JOB_MAC && order_q.is_new),
          writes: valid_q && writes_memory(order_q.job),
          default: 1'b0
      };
  assign rests_o = !valid_q || yields_q && !takes_q;

  logic unused_bits;
  assign unused_bits = ^{place_i.column, near.field};

`ifdef XFRODO_ASSERT_ON
  a_one_job_at_a_time :
  assert property (@(posedge clk_i) disable iff (!rst_ni) starts |-> !valid_q);
`endif

endmodule
