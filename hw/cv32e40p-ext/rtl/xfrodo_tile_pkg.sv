// The tile engine's sizes and types. docs/instruction-set.md defines its state.
package xfrodo_tile_pkg;

  localparam int TileWords = xfrodo_isa_pkg::TILE_RUN_WORDS;
  localparam int SeedWords = xfrodo_isa_pkg::TILE_SEED_WORDS;
  localparam int Columns = xfrodo_isa_pkg::TILE_COLUMNS;
  localparam int NearSlots = xfrodo_isa_pkg::TILE_SLOTS;
  localparam int FarSlots = xfrodo_isa_pkg::TILE_FAR_SLOTS;
  localparam int SlotStep = xfrodo_isa_pkg::TILE_SLOT_STEP;
  localparam int Fields = xfrodo_isa_pkg::TILE_FIELDS;
  localparam int FieldStride = xfrodo_isa_pkg::TILE_FIELD_STRIDE;
  localparam int SlotBytes = 4 * Columns;
  localparam int PairRows = 2;  // The words of M that a position has in the view of pairs.

  // Two entries. A slot has a pair for each column.
  typedef logic [1:0][15:0] pair_t;
  typedef logic signed [4:0] factor_t;
  typedef logic [SeedWords-1:0][31:0] seed_t;

  typedef logic [$clog2(FarSlots)-1:0] slot_t;
  typedef logic [$clog2(Columns)-1:0] column_t;

  // A word of M.
  typedef struct packed {
    slot_t   slot;
    column_t column;
  } place_t;

  // How the instructions without .far read a slot's number.
  typedef struct packed {
    logic [1:0] field;  // Which factor of each half.
    logic [5:0] slot;
  } near_t;

  // They find V and Z after the near slots, each in the place of one more.
  localparam logic [5:0] VectorSlot = 6'(NearSlots);
  localparam logic [5:0] SeedSlot = 6'(NearSlots + 1);

  // How positions lie in M.
  typedef enum logic [1:0] {
    VIEW_WORDS,
    VIEW_FIELDS,
    VIEW_PAIRS
  } view_e;

  // The operand of the jobs that may take several blocks.
  typedef struct packed {
    logic [1:0] source;
    logic [1:0] view;
    slot_t      position;
    logic [9:0] stop;
    logic [5:0] first;
  } long_run_t;

  typedef enum logic [2:0] {
    JOB_NONE,
    JOB_CLEAR,
    JOB_MAC,
    JOB_DOT,
    JOB_PUT,
    JOB_NOISE,
    JOB_MATCH
  } job_e;

  // The words `first` up to, but without, `stop` of the tile meet M from `position` on.
  typedef struct packed {
    job_e       job;
    view_e      view;
    logic [1:0] option;      // The half of V, the table of noise, or 1 for packed words.
    logic [5:0] first;
    logic [5:0] stop;
    slot_t      position;
    column_t    column;      // For a job that takes one word at a time.
    logic [3:0] kept_bytes;
  } piece_t;

  typedef struct packed {
    job_e       job;
    view_e      view;
    logic [1:0] option;
    logic [1:0] field;
    place_t     place;
    logic [3:0] kept_bytes;
  } step_t;

  function automatic logic takes_one_word(job_e job);
    return job inside {JOB_PUT, JOB_NOISE, JOB_MATCH};
  endfunction

  function automatic logic writes_memory(job_e job);
    return job inside {JOB_CLEAR, JOB_MAC, JOB_PUT, JOB_NOISE};
  endfunction

  function automatic logic adds_to_vector(job_e job);
    return job inside {JOB_DOT, JOB_MATCH};
  endfunction

  // These look at only some of a step's fields.
  // verilator lint_off UNUSEDSIGNAL
  function automatic logic sets_field(step_t step);
    return step.job inside {JOB_PUT, JOB_NOISE} && step.view == VIEW_FIELDS;
  endfunction

  // The first of the `width` words of V that a step adds to.
  function automatic column_t first_sum(step_t step, int width);
    return step.job == JOB_MATCH ? '0 : step.place.column & ~column_t'(width - 1);
  endfunction

  // Of the operand of the other jobs, which stay within one block.
  function automatic logic [5:0] stop_of_run(logic [31:0] run);
    return run[13:8] < 6'(TileWords) ? run[13:8] : 6'(TileWords);
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  function automatic logic [15:0] field_mask(logic [1:0] field);
    return {1'b0, {5{field == 2'd2}}, {5{field == 2'd1}}, {5{field == 2'd0}}};
  endfunction

  // Packs or unpacks two entries of 16 bits.
  function automatic pair_t swapped(pair_t pair);
    return {pair[1][7:0], pair[1][15:8], pair[0][7:0], pair[0][15:8]};
  endfunction

  // The word that an instruction means: one without .far leaves the field aside.
  function automatic place_t in_memory(place_t place, logic far);
    return far ? place : place % place_t'(Columns * FieldStride);
  endfunction

  // One step of a job works on one row of the SRAM: part of a slot, or up to four whole ones.
  function automatic int row_words(int lanes);
    return lanes / 2;
  endfunction

  function automatic int row_slots(int lanes);
    return (row_words(lanes) + Columns - 1) / Columns;
  endfunction

  // The most words of the tile that one step takes.
  function automatic int words_at_once(int lanes);
    return row_slots(lanes) > 2 ? row_slots(lanes) : 2;
  endfunction

endpackage
