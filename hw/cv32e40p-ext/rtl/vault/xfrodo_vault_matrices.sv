// Both shares of the memories and the lanes, and the steps that they take together.
//
// An entry for a product takes three steps, which fall into the three cycles that it has:
//
//   cycles after the entry, in stage 2     0             4                    8
//                                          adds it       multiplies share 0   multiplies share 1
module xfrodo_vault_matrices
  import xfrodo_vault_pkg::*;
  import xfrodo_vault_program_pkg::*;
#(
    parameter int Groups = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // Of the wipe or of the feed, for stage 0.
    input step_t               step_i,
    input entry_t [Groups-1:0] scalars_i,

    input  logic    reads_i,
    input  place_t  from_i,
    output logic    gives_o,  // Two cycles later.
    output shares_t read_o,

    input sink_e   sink_i,
    input area_e   area_i,
    input logic    arrives_i,
    input place_t  to_i,
    input shares_t entry_i,  // A cycle later.

    input  entry_t [Columns-1:0] fresh_i,
    output logic                 is_busy_o,
    output logic                 alarm_o
);

  // ---- Products of entries ----

  typedef struct packed {
    logic   is_valid;
    place_t place;
  } waiting_t;

  waiting_t [6:0] waiting_d, waiting_q;
  waiting_t due;
  step_t product;
  entry_t [Groups-1:0] scalars;

  assign due = waiting_q[2] | waiting_q[6];

  always_comb begin
    product = '0;
    if (due.is_valid) begin
      product.kind = STEP_PRODUCT;
      product.factor = due.place.slot;
      product.place.slot = (area_i == ACROSS ? FirstOfT : FirstOfU) | slot_t'(due.place.column);
    end
  end

  xfrodo_vault_spread u_spread (
      .clk_i,
      .takes_i (waiting_q[0].is_valid),
      .entry_i,
      .public_i(scalars_i[0]),
      .scalar_o(scalars[0])
  );

  for (genvar g = 1; g < Groups; g++) begin : gen_group
    entry_t scalar_q;
    always_ff @(posedge clk_i) scalar_q <= scalars_i[g];
    assign scalars[g] = scalar_q;
  end

  // ---- Steps on one entry, which begin in stage 2 ----

  step_t single;

  always_comb begin
    single = '0;
    if (arrives_i) begin
      single.kept = {sink_i == TO_SHARE_0, sink_i == TO_SHARE_1};
      if (sink_i inside {TO_STRING, TO_SHARE_0, TO_SHARE_1}) single.kind = STEP_SET;
      if (sink_i == TO_X) single.kind = STEP_SET_X;
      if (sink_i inside {TO_SUM, TO_SUM_AND_PRODUCT}) single.kind = STEP_ADD;
      if (single.kind != STEP_NONE) single.place = to_i;
    end
    if (reads_i) {single.kind, single.place} = {STEP_READ, from_i};
  end

  // ---- The stages ----

  step_t [3:1] steps_d, steps_q;
  step_t [3:0] steps;
  logic overtakes_d, overtakes_q;
  logic [2:0] alarms;

  assign steps = {steps_q, step_i | product};
  assign waiting_d = {waiting_q[5:0], arrives_i && is_product(sink_i) ? {1'b1, to_i} : '0};
  assign steps_d = {steps[2], steps[1] | single, steps[0]};
  assign overtakes_d = steps[2].kind inside {STEP_DOT, STEP_PRODUCT} && steps[3].kind == steps[2].kind &&
      steps[3].place.slot == steps[2].place.slot;

  xfrodo_vault_guarded #(
      .Width($bits({waiting_q, steps_q, overtakes_q}))
  ) u_stages (
      .clk_i,
      .rst_ni,
      .next_i ({waiting_d, steps_d, overtakes_d}),
      .value_o({waiting_q, steps_q, overtakes_q}),
      .alarm_o(alarms[2])
  );

  for (genvar share = 0; share < 2; share++) begin : gen_share
    xfrodo_vault_lanes #(
        .Groups(Groups),
        .Share (share)
    ) u_lanes (
        .clk_i,
        .steps_i    (steps),
        .fresh_i,
        .scalars_i  (scalars),
        .entry_i    (entry_i[share]),
        .overtakes_i(overtakes_q),
        .read_o     (read_o[share]),
        .alarm_o    (alarms[share])
    );
  end

  assign gives_o = steps[3].kind == STEP_READ;
  assign alarm_o = |alarms;

  always_comb begin
    is_busy_o = 1'b0;
    for (int i = 0; i <= 6; i++) is_busy_o |= waiting_q[i].is_valid;
    for (int i = 1; i <= 3; i++) is_busy_o |= steps[i].kind != STEP_NONE;
  end

`ifdef XFRODO_ASSERT_ON
  a_one_step_in_a_stage :
  assert property (@(posedge clk_i) disable iff (!rst_ni)
    single.kind == STEP_NONE || steps[1].kind == STEP_NONE);
`endif

endmodule
