// The way of an entry from a line's source to its sink. On it, the entry gets new shares.
//
//              +--> sampler --+--> to a sum --+
//              +--> encoder --+               |
//   --> raw ---+--> decoder ------------------+--> negated, new shares --> entry --> the sink
//              +--> the verdict's choice -----+                              |
//              +------------------------------+                              +--> the verdict's test
module xfrodo_vault_path
  import xfrodo_vault_pkg::*;
  import xfrodo_vault_program_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,
    input logic wipes_i,

    input line_t   line_i,
    input scheme_t scheme_i,
    input logic    ends_test_i,

    input logic    gives_i,
    input shares_t given_i,  // Zero unless the source gives it.

    output logic    arrives_o,  // A cycle before the entry.
    output logic    has_entry_o,
    output shares_t entry_o,

    input  fresh_t fresh_i,
    output logic   is_busy_o,
    output logic   alarm_o
);

  shares_t raw, for_sampler, decoded, chosen, summed, tested;
  logic [1:0][4:0] sample, number;
  logic [1:0][3:0] encoded;
  logic has_raw_q, has_entry_q, passes, has_sample, has_encoded, has_decoded, has_choice, tests;
  logic [1:0] summing_q;
  logic [3:0] are_busy;
  logic [4:0] alarms;

  xfrodo_vault_guarded #(
      .Width(4)
  ) u_valid (
      .clk_i,
      .rst_ni,
      .next_i ({gives_i, summing_q[0], has_sample || has_encoded, arrives_o}),
      .value_o({has_raw_q, summing_q, has_entry_q}),
      .alarm_o(alarms[4])
  );

  assign passes = has_raw_q && line_i.converter == AS_IT_IS;
  assign tests = has_entry_q && line_i.sink == TO_TEST;
  assign arrives_o = passes || summing_q[1] || has_decoded || has_choice;
  assign has_entry_o = has_entry_q;
  assign is_busy_o = has_raw_q || |summing_q || has_entry_q || |are_busy;
  assign alarm_o = |alarms;

  // ---- The converters ----

  xfrodo_vault_sampler u_sampler (
      .clk_i,
      .rst_ni,
      .table_i  (scheme_i.noise_table),
      .valid_i  (has_raw_q && line_i.converter == SAMPLED),
      .uniform_i(for_sampler),
      .fresh_i  (fresh_i.common[172:0]),
      .valid_o  (has_sample),
      .sample_o (sample),
      .is_busy_o(are_busy[0]),
      .alarm_o  (alarms[0])
  );

  xfrodo_vault_encoder u_encoder (
      .clk_i,
      .rst_ni,
      .wipes_i,
      .message_bits_i(scheme_i.message_bits),
      .valid_i       (has_raw_q && line_i.converter == ENCODED),
      .message_i     (raw),
      .valid_o       (has_encoded),
      .number_o      (encoded),
      .is_busy_o     (are_busy[1]),
      .alarm_o       (alarms[1])
  );

  xfrodo_vault_to_sum u_to_sum (
      .clk_i,
      .number_i(number),
      .fresh_i (has_sample || has_encoded ? fresh_i.for_sums[69:0] : '0),
      .sum_o   (summed)
  );

  xfrodo_vault_decoder u_decoder (
      .clk_i,
      .rst_ni,
      .wipes_i,
      .has_15_bits_i (scheme_i.has_15_bits),
      .message_bits_i(scheme_i.message_bits),
      .valid_i       (has_raw_q && line_i.converter == DECODED),
      .entry_i       (raw),
      .fresh_i       (fresh_i.common[3:0]),
      .valid_o       (has_decoded),
      .message_o     (decoded),
      .is_busy_o     (are_busy[2]),
      .alarm_o       (alarms[2])
  );

  xfrodo_vault_verdict u_verdict (
      .clk_i,
      .rst_ni,
      .wipes_i,
      .tests_i        (tests),
      .tested_i       (tested),
      .ends_test_i,
      .selects_i      (line_i.converter == SELECTED),
      .has_candidate_i(has_raw_q && line_i.converter == SELECTED),
      .candidate_i    (raw),
      .has_choice_o   (has_choice),
      .choice_o       (chosen),
      .fresh_i        (fresh_i.common[32:0]),
      .is_busy_o      (are_busy[3]),
      .alarm_o        (alarms[3])
  );

  // ---- Each share's registers ----

  logic is_number, is_one_share;
  entry_t mask;

  assign is_number = line_i.sink inside {TO_X, TO_SUM, TO_CPU, TO_CPU_PACKED} || is_product(line_i.sink);
  assign is_one_share = line_i.sink inside {TO_SHARE_0, TO_SHARE_1, TO_CPU_SHARE_0, TO_CPU_SHARE_1};
  assign mask = arrives_o && !is_one_share ? fresh_i.for_entry : '0;

  for (genvar share = 0; share < 2; share++) begin : gen_share
    entry_t raw_q, scaled, converted, signed_entry, entry_q;

    assign for_sampler[share] = line_i.converter == SAMPLED ? raw_q : '0;
    assign number[share] = sample[share] | 5'(encoded[share]);
    // Encode puts its number into the top bits, modulo q.
    assign scaled = line_i.converter != ENCODED ? summed[share] :
        scheme_i.message_bits == 3'd4 ? summed[share] << 12 : summed[share] << 13;
    assign converted = (passes ? raw_q : '0) | scaled | decoded[share] | chosen[share];
    // A sum is zero if one share equals the negative of the other, that is, if their XOR is zero.
    assign signed_entry = line_i.negates || share == 1 && line_i.sink == TO_TEST ? -converted : converted;

    always_ff @(posedge clk_i) begin
      raw_q <= given_i[share];
      entry_q <= !is_number ? signed_entry ^ mask : share == 0 ? signed_entry + mask : signed_entry - mask;
    end

    assign {raw[share], entry_o[share]} = {raw_q, entry_q};
    assign tested[share] = tests ? entry_q & {!scheme_i.has_15_bits, 15'h7fff} : '0;
  end

  logic unused_fields;
  assign unused_fields = ^{line_i, scheme_i, fresh_i};

endmodule
