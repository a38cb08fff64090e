// Takes a job through the program, a line at a time. Whatever ends a job, the wipe follows.
//
//   RESTING --> STOPPING --> SEEDING --> WIPING --> FETCHING --> RUNNING --> DRAINING
//      ^           ^  |                   ^  |         ^                        |
//      |           |  +-------------------+  |         +------------------------+
//      |           +-- the end, or an alarm  |
//      +-------------------------------------+
module xfrodo_vault_sequencer
  import xfrodo_isa_pkg::*;
  import xfrodo_vault_pkg::*;
  import xfrodo_vault_program_pkg::*;
#(
    parameter int Groups = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input logic starts_i,
    input job_t job_i,
    input logic clears_i,
    input logic steps_i,
    input logic is_misused_i,
    input logic alarm_i,

    input logic is_seeded_i,
    input logic lacks_entropy_i,
    input logic can_issue_i,   // The line's source and sink are ready.
    input logic feed_rests_i,
    input logic is_busy_i,     // Something is on its way.
    input logic arrives_i,     // An entry is at the sink in the next cycle.

    output job_t    job_o,
    output scheme_t scheme_o,
    output line_t   line_o,
    output count_t  left_o,
    output logic    issues_o,  // The source gives an entry, or the action is done.
    output place_t  from_o,
    output place_t  to_o,
    output step_t   wipe_o,

    output logic       needs_masks_o,
    output logic       seeds_o,
    output logic       wipes_o,
    output logic       works_o,
    output logic       is_paused_o,
    output logic       is_resting_o,
    output logic [2:0] outcome_o  // VAULT_PAUSED as long as a job is under way.
);

  typedef enum logic [2:0] {
    STOPPING,  // So a reset leads to a wipe.
    SEEDING,
    WIPING,
    FETCHING,
    RUNNING,
    DRAINING,
    RESTING
  } phase_e;

  localparam logic [2:0] UnderWay = 3'(VAULT_PAUSED);

  typedef struct packed {
    phase_e     phase;
    logic [2:0] outcome;
    job_t       job;
    number_t    number;
    line_t      line;
    count_t     left;
    logic [1:0] beat;
    logic       may_go_on;
    place_t     from;
    place_t     to;
  } state_t;

  state_t state_d, state_q;
  logic state_alarm;

  xfrodo_vault_guarded #(
      .Width($bits(state_t))
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i (state_d),
      .value_o(state_q),
      .alarm_o(state_alarm)
  );

  // ---- Lengths and places ----

  scheme_t scheme;
  assign scheme = Schemes[state_q.job.has_salt][state_q.job.size];

  // verilator lint_off UNUSEDSIGNAL
  function automatic count_t count_of(length_e length, scheme_t sizes);
    case (length)
      OF_SECRET: return count_t'(sizes.secret_length);
      OF_TWO_SECRETS: return count_t'({sizes.secret_length, 1'b0});
      OF_SEED: return count_t'(sizes.seed_length);
      OF_SALT: return count_t'(sizes.salt_length);
      OF_SEED_A: return count_t'(8);
      OF_STATE: return count_t'(2 * KECCAK_WORDS);
      OF_SMALL_MATRIX: return count_t'(Columns * Columns);
      OF_MATRIX: return {sizes.n, 3'b0};
      REST_OF_NOISE: return count_t'(sizes.rest_of_noise);
      PARTS_OF_A: return count_t'(sizes.n) >> 3;
      default: return count_t'(1);
    endcase
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  function automatic place_t after(place_t place, area_e area, slot_t n);
    if (!(area inside {U, ACROSS})) return place + 1'b1;
    if (place.slot + 1'b1 == (area == U ? slot_t'(Columns) : n)) return {slot_t'(0), place.column + 1'b1};
    return {place.slot + 1'b1, place.column};
  endfunction

  function automatic place_t within_area(place_t place, area_e area);
    slot_t first = '0;
    for (int i = 0; i < Strings; i++) if (area == area_e'(i)) first = FirstString + slot_t'(StringSlots * i);
    if (area == T) first = FirstOfT;
    if (area == U) first = FirstOfU;
    return {place.slot | first, place.column};
  endfunction

  // ---- The line that runs ----

  line_t line, fetched;
  jobs_t this_job;
  logic is_running, goes_singly, has_pause, reads_s;

  assign line = state_q.line;
  assign fetched = state_q.number < number_t'(Lines) ? Program[state_q.number] : '0;
  assign is_running = state_q.phase == RUNNING && state_q.left != '0;

  always_comb begin
    case (state_q.job.operation)
      KEYGEN:  this_job = state_q.job.has_long_key ? LongKeygen : ShortKeygen;
      ENCAPS:  this_job = Encaps;
      DECAPS:  this_job = state_q.job.has_long_key ? LongDecaps : ShortDecaps;
      default: this_job = Renew;
    endcase
  end

  // Reading Y and writing it take the same stages, so a short move has one entry on its way.
  assign goes_singly = line.source == FROM_Y && line.sink inside {TO_STRING, TO_SUM};
  // A long line waits for vault.step now and then. So the CPU can run a hook, and knows when K is used.
  assign has_pause = line.sink == MULTIPLY_A || line.length == OF_MATRIX &&
      !is_from_cpu(line.source) && !is_to_cpu(line.sink) && state_q.left % count_t'(VAULT_PAUSE_ENTRIES) == '0;
  assign reads_s = line.converter == SELECTED && !state_q.left[0];

  assign is_paused_o = is_running && has_pause && !state_q.may_go_on && feed_rests_i;
  assign issues_o = is_running && state_q.beat == '0 && can_issue_i &&
      (!has_pause || state_q.may_go_on) && !(goes_singly && is_busy_i);

  // ---- The phases ----

  logic has_job, fails;
  assign has_job = state_q.outcome == UnderWay;
  assign fails = alarm_i || state_alarm || is_misused_i && (has_job || state_q.outcome == 3'(VAULT_DONE));

  always_comb begin
    state_d = state_q;
    // An entry takes two cycles of the hash, or three steps of the lanes for a product.
    state_d.beat = state_q.beat == (is_product(line.sink) ? 2'd2 : 2'd1) ? '0 : state_q.beat + 1'b1;
    if (steps_i && is_paused_o) state_d.may_go_on = 1'b1;
    if (issues_o) {state_d.left, state_d.may_go_on} = {state_q.left - 1'b1, 1'b0};
    if (issues_o && !reads_s) state_d.from = after(state_q.from, line.from, scheme.n);
    if (arrives_i) state_d.to = after(state_q.to, line.to, scheme.n);

    case (state_q.phase)
      STOPPING: begin
        state_d.left = count_t'(SlotsOfY / Groups);
        if (!is_busy_i) state_d.phase = has_job ? SEEDING : WIPING;
      end
      SEEDING: begin
        if (is_seeded_i) state_d.phase = WIPING;
        if (lacks_entropy_i) {state_d.phase, state_d.outcome} = {STOPPING, 3'(VAULT_NO_ENTROPY)};
      end
      WIPING: begin
        {state_d.number, state_d.line} = {number_t'(Lines - 1), line_t'(0)};
        if (state_q.left != '0) state_d.left = state_q.left - 1'b1;
        else if (!is_busy_i) state_d.phase = has_job ? FETCHING : RESTING;
      end
      FETCHING: begin
        state_d.number = state_q.number - 1'b1;
        {state_d.from, state_d.to, state_d.beat, state_d.may_go_on} = '0;
        state_d.left = count_of(fetched.length, scheme);
        if (|(fetched.jobs & this_job)) {state_d.phase, state_d.line} = {RUNNING, fetched};
      end
      RUNNING: begin
        if (state_q.left == '0) state_d.phase = DRAINING;
        if (line.sink == END_JOB) {state_d.phase, state_d.outcome} = {STOPPING, 3'(VAULT_DONE)};
      end
      DRAINING: if (!is_busy_i) state_d.phase = FETCHING;
      default: ;
    endcase

    if (starts_i) {state_d.phase, state_d.outcome, state_d.job} = {STOPPING, UnderWay, job_i};
    if (clears_i) {state_d.phase, state_d.outcome} = {STOPPING, 3'(VAULT_IDLE)};
    if (fails) {state_d.phase, state_d.outcome} = {STOPPING, 3'(VAULT_FAULT)};
  end

  assign {job_o, scheme_o, line_o, outcome_o} = {state_q.job, scheme, line, state_q.outcome};
  assign left_o = is_running ? state_q.left : '0;
  assign from_o = within_area(state_q.from, reads_s ? S : line.from);
  assign to_o = within_area(state_q.to, line.to);

  assign needs_masks_o = !is_resting_o;
  assign seeds_o = state_q.phase == SEEDING;
  assign wipes_o = state_q.phase == WIPING;
  assign works_o = state_q.phase inside {FETCHING, RUNNING, DRAINING};
  assign is_resting_o = state_q.phase == RESTING;

  always_comb begin
    wipe_o = '0;
    if (wipes_o && state_q.left != '0) begin
      wipe_o.kind = STEP_WIPE;
      wipe_o.place.slot = slot_t'((state_q.left - 1'b1) * count_t'(Groups));
    end
  end

endmodule
