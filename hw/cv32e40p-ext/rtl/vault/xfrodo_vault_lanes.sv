// One share of the memories, and its lanes. It never sees the other share. A lane multiplies 16 by
// 16 bits, and a group has a lane for each column.
//
//   stage 0   reads X
//   stage 1   picks the factors, and gives them new shares
//   stage 2   multiplies them by the scalars, or takes an entry; reads Y
//   stage 3   adds, and writes
//
// Between steps every register takes zeros.
module xfrodo_vault_lanes
  import xfrodo_vault_pkg::*;
#(
    parameter int Groups = 1,
    parameter int Share  = 0
) (
    input logic clk_i,

    input step_t  [        3:0] steps_i,
    input entry_t [Columns-1:0] fresh_i,     // For stage 1.
    input entry_t [ Groups-1:0] scalars_i,   // For stage 2.
    input entry_t               entry_i,     // Likewise.
    input logic                 overtakes_i, // Stage 3 had read its slot as the step before wrote it.

    output entry_t read_o,  // In stage 3.
    output logic   alarm_o
);

  typedef entry_t [Columns-1:0] entries_t;

  function automatic logic multiplies(step_e kind);
    return kind inside {STEP_DOT, STEP_PRODUCT};
  endfunction

  function automatic logic reads_y(step_e kind);
    return kind inside {STEP_READ, STEP_ADD} || multiplies(kind);
  endfunction

  function automatic int group_of(slot_t slot);
    return int'(slot) % Groups;
  endfunction

  entries_t [Groups-1:0] row_of_x, row_of_y, factors_q, products_q, written;
  logic [Groups-1:0][Columns-1:0] writes_x, writes_y;
  logic [Groups-1:0] checks_x, checks_y;
  logic x_alarm, y_alarm;

  // ---- Stages 1 and 2 ----

  entries_t picked;
  assign picked = row_of_x[group_of(steps_i[1].factor)];

  for (genvar g = 0; g < Groups; g++) begin : gen_group
    logic is_used;
    assign is_used = multiplies(steps_i[1].kind) && (g == 0 || steps_i[1].is_wide);
    assign checks_x[g] = multiplies(steps_i[1].kind);

    for (genvar k = 0; k < Columns; k++) begin : gen_lane
      entry_t factor;
      logic takes_entry;
      assign factor = steps_i[1].kind == STEP_DOT ? row_of_x[g][k] : picked[k];
      assign takes_entry = g == 0 && steps_i[2].kind inside {STEP_SET, STEP_SET_X, STEP_ADD} &&
          steps_i[2].place.column == 3'(k);

      always_ff @(posedge clk_i) begin
        factors_q[g][k] <= !is_used ? '0 : Share == 0 ? factor + fresh_i[k] : factor - fresh_i[k];
        products_q[g][k] <= factors_q[g][k] * scalars_i[g] | (takes_entry ? entry_i : '0);
      end
    end
  end

  // ---- Stage 3: each group adds to its own slot, or all add to one ----

  step_t last;
  entries_t stored, sum, sum_q;
  logic adds_apart, is_one_entry, wipes;

  assign last = steps_i[3];
  assign adds_apart = Groups > 1 && last.kind == STEP_PRODUCT && last.is_wide;
  assign is_one_entry = last.kind inside {STEP_SET, STEP_SET_X};
  assign wipes = last.kind == STEP_WIPE;
  assign stored = row_of_y[group_of(last.place.slot)];
  assign read_o = last.kind == STEP_READ ? stored[last.place.column] : '0;

  always_comb begin
    for (int k = 0; k < Columns; k++) begin
      sum[k] = overtakes_i ? sum_q[k] : reads_y(last.kind) ? stored[k] : '0;
      for (int g = 0; g < Groups; g++) sum[k] += products_q[g][k];
    end
  end

  always_ff @(posedge clk_i) sum_q <= multiplies(last.kind) && !adds_apart ? sum : '0;

  logic [Groups-1:0] was_written_q;
  for (genvar g = 0; g < Groups; g++) begin : gen_write
    logic is_its_slot;
    assign is_its_slot = adds_apart || group_of(last.place.slot) == g;

    for (genvar k = 0; k < Columns; k++) begin : gen_column
      logic is_meant;
      assign is_meant = is_its_slot && (!is_one_entry || last.place.column == 3'(k));
      assign written[g][k] = adds_apart ? row_of_y[g][k] + products_q[g][k] : sum[k];
      assign writes_x[g][k] = wipes && last.place.slot < slot_t'(LargestN) || is_meant && last.kind == STEP_SET_X;
      assign writes_y[g][k] = wipes ||
          is_meant && (last.kind == STEP_SET && !last.kept[Share] || last.kind == STEP_ADD || multiplies(last.kind));
    end

    // What is read while it is written may be anything.
    always_ff @(posedge clk_i) begin
      was_written_q[g] <= |writes_y[g] && last.place.slot / slot_t'(Groups) == steps_i[2].place.slot / slot_t'(Groups);
    end
    assign checks_y[g] = reads_y(last.kind) && !was_written_q[g];
  end

  // ---- The memories ----

  // The wipe goes from the top down, and reads the top of X so that its output holds nothing.
  xfrodo_vault_memory #(
      .Slots (LargestN),
      .Groups(Groups)
  ) u_x (
      .clk_i,
      .reads_i     (steps_i[0].kind != STEP_NONE),
      .read_slot_i (steps_i[0].kind == STEP_WIPE ? slot_t'(LargestN - 1) : steps_i[0].factor),
      .row_o       (row_of_x),
      .checks_i    (checks_x),
      .alarm_o     (x_alarm),
      .writes_i    (writes_x),
      .write_slot_i(last.place.slot),
      .row_i       (written)
  );

  // It always reads. An old sum that stayed in its output would give a product away, beside the new.
  xfrodo_vault_memory #(
      .Slots (SlotsOfY),
      .Groups(Groups)
  ) u_y (
      .clk_i,
      .reads_i     (1'b1),
      .read_slot_i (reads_y(steps_i[2].kind) ? steps_i[2].place.slot : IdleSlot),
      .row_o       (row_of_y),
      .checks_i    (checks_y),
      .alarm_o     (y_alarm),
      .writes_i    (writes_y),
      .write_slot_i(last.place.slot),
      .row_i       (written)
  );

  assign alarm_o = x_alarm || y_alarm;

  logic unused_fields;
  assign unused_fields = ^{steps_i, last};

endmodule
