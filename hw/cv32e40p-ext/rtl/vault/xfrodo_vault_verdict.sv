// The one place where the vault compares, and where a comparison chooses between two secrets. The
// verdict stays in shares, and no part of it is ever revealed.
//
// A test asks whether all of its entries are zero. The verdict is the AND of two tests.
// Those start as rejections, so a test that has not ended rejects, and so does one flip in either.
module xfrodo_vault_verdict #(
    parameter int Width = 16
) (
    input logic clk_i,
    input logic rst_ni,
    input logic wipes_i,

    // At most in every second cycle: Boolean shares of an entry. They are zero in between.
    input logic                  tests_i,
    input logic [1:0][Width-1:0] tested_i,
    input logic                  ends_test_i,

    // While it selects, entries of s and of k come in turn. The choice follows the second.
    input  logic                  selects_i,
    input  logic                  has_candidate_i,
    input  logic [1:0][Width-1:0] candidate_i,
    output logic                  has_choice_o,
    output logic [1:0][Width-1:0] choice_o,

    input  logic [2*Width:0] fresh_i,
    output logic             is_busy_o,
    output logic             alarm_o
);

  localparam int Levels = $clog2(Width);

  logic [Levels+1:1] testing_q;
  logic [Levels+1:0] testing;
  logic is_second_test_d, is_second_test_q, has_s_d, has_s_q, has_choice_q, chooses;

  assign testing = {testing_q, tests_i};
  assign chooses = has_candidate_i && has_s_q;
  assign {has_choice_o, is_busy_o} = {has_choice_q, |testing || has_candidate_i || has_choice_q};

  assign is_second_test_d = !wipes_i && is_second_test_q ^ ends_test_i;
  assign has_s_d = selects_i && has_s_q ^ has_candidate_i;

  // If s and k fell out of turn unnoticed, a rejection would choose k.
  xfrodo_vault_guarded #(
      .Width($bits(testing_q) + 3)
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i ({testing[Levels:0], is_second_test_d, has_s_d, chooses}),
      .value_o({testing_q, is_second_test_q, has_s_q, has_choice_q}),
      .alarm_o
  );

  // ---- A tree of gadgets, with a level in each cycle ----

  for (genvar level = 0; level < Levels; level++) begin : gen_level
    localparam int Half = Width >> (level + 1);
    logic [1:0][2*Half-1:0] given;
    logic [1:0][Half-1:0] are_zero;

    if (level == 0) begin : gen_first
      assign given = {tested_i[1], tests_i ? ~tested_i[0] : '0};
    end else begin : gen_later
      assign given = gen_level[level-1].are_zero;
    end

    xfrodo_vault_and #(
        .Width(Half)
    ) u_and (
        .clk_i,
        .a_i     ({given[1][0+:Half], given[0][0+:Half]}),
        .b_i     ({given[1][Half+:Half], given[0][Half+:Half]}),
        .c_i     ('0),
        .fresh_i (testing[level] ? fresh_i[Half+:Half] : '0),
        .result_o(are_zero)
    );
  end

  // ---- The tests' results ----

  logic [1:0] so_far, with_this, first, second, accepts;
  logic [1:0][Width-1:0] s, differs, masks, chosen;

  xfrodo_vault_and u_so_far (
      .clk_i,
      .a_i     (gen_level[Levels-1].are_zero),
      .b_i     (so_far),
      .c_i     ('0),
      .fresh_i (testing[Levels] && fresh_i[0]),
      .result_o(with_this)
  );

  for (genvar share = 0; share < 2; share++) begin : gen_share
    logic so_far_q;
    logic [1:0] results_q;
    logic [Width-1:0] s_q;

    always_ff @(posedge clk_i) begin
      if (wipes_i || ends_test_i) so_far_q <= share == 0;
      else if (testing[Levels+1]) so_far_q <= with_this[share];

      if (wipes_i) results_q <= '0;
      else if (ends_test_i) results_q[is_second_test_q] <= so_far_q;

      if (!selects_i || has_candidate_i) s_q <= selects_i && !has_s_q ? candidate_i[share] : '0;
    end

    assign {so_far[share], first[share], second[share]} = {so_far_q, selects_i && results_q[0], results_q[1]};
    assign s[share] = s_q;
    assign differs[share] = chooses ? s_q ^ candidate_i[share] : '0;
    assign masks[share] = {Width{accepts[share]}};
    assign choice_o[share] = has_choice_q ? chosen[share] : '0;
  end

  xfrodo_vault_and u_both (
      .clk_i,
      .a_i     (first),
      .b_i     (second),
      .c_i     ('0),
      .fresh_i (selects_i && fresh_i[2*Width]),
      .result_o(accepts)
  );

  xfrodo_vault_and #(
      .Width(Width)
  ) u_select (
      .clk_i,
      .a_i     (differs),
      .b_i     (masks),
      .c_i     (s),
      .fresh_i (chooses ? fresh_i[Width+:Width] : '0),
      .result_o(chosen)
  );

endmodule
