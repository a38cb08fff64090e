// Keccak-f[1600] on two Boolean shares, in 249 cycles. docs/vault.md has a drawing.
//
// The state passes through the gadgets 25 times. A pass does chi and iota of one round and theta
// of the next, so the first has only theta and the last none. Rho and pi take a cycle in between.
// That way chi takes its operands straight from registers.
module xfrodo_vault_keccak
  import xfrodo_keccak_pkg::*;
  import xfrodo_vault_keccak_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    // At most one of these three, and none while busy_o. A reset does not wipe the state, which
    // can still be read. So clear after one.
    input logic clear_i,
    input logic permute_i,
    // byte_o is the lowest byte of lane_i. A turn adds byte_i to it, and moves it to the top. Before
    // a permutation, each lane must have had a multiple of 8 turns.
    input logic turn_i,

    input  logic    [4:0]      lane_i,
    input  logic    [1:0][7:0] byte_i,
    output logic    [1:0][7:0] byte_o,
    output logic               busy_o,
    output logic               alarm_o,
    input  slices_t            fresh_i  // New and uniform in each cycle of a permutation.
);

  typedef enum logic [1:0] {
    Idle,
    Clearing,
    Permuting
  } job_e;

  // The gadgets take steps 0 to 7, and give their results in steps 1 to 8. Step 9 is rho and pi.
  localparam logic [3:0] LastResult = 4'(Steps), RhoPi = 4'(Steps + 1);

  job_e job_d, job_q;
  logic [3:0] step_d, step_q;
  logic [4:0] pass_d, pass_q;
  logic in_pass, is_last_pass, has_chi;
  control_t control;
  slices_t [1:0] slices, negated_next, second_next, after_chi;
  slices_t iota;
  lane_t   constant;

  assign busy_o = job_q != Idle;
  assign is_last_pass = job_q == Clearing || pass_q == 5'(Rounds);
  assign has_chi = pass_q != 0 && step_q < 4'(Steps);

  always_comb begin
    job_d  = job_q;
    step_d = step_q + 1;
    pass_d = pass_q;
    if (!busy_o || is_last_pass && step_q == LastResult) begin
      job_d  = busy_o ? Idle : clear_i ? Clearing : permute_i ? Permuting : Idle;
      step_d = '0;
      pass_d = '0;
    end else if (step_q == RhoPi) begin
      step_d = '0;
      pass_d = pass_q + 1;
    end
  end

  logic [1:0] job_bits;
  assign job_q = job_e'(job_bits);

  xfrodo_vault_guarded #(
      .Width($bits({job_d, step_d, pass_d}))
  ) u_progress (
      .clk_i,
      .rst_ni,
      .next_i ({job_d, step_d, pass_d}),
      .value_o({job_bits, step_q, pass_q}),
      .alarm_o
  );

  assign in_pass = busy_o && step_q != RhoPi;
  assign control.in_pass = in_pass;
  assign control.turns = in_pass ? '1 : Lanes'(turn_i) << lane_i;
  assign control.has_result = job_q == Permuting && step_q != 0 && step_q != RhoPi;
  assign control.has_theta = !is_last_pass;
  assign control.has_rho_pi = step_q == RhoPi;

  assign constant = pass_q == 0 ? '0 : round_constant(pass_q - 1);
  assign iota = slices_t'(constant[{step_q[2:0]-3'd1, 3'b000}+:8]);

  // The complement and iota go to share 0 alone.
  for (genvar share = 0; share < 2; share++) begin : gen_share
    for (genvar lane = 0; lane < Lanes; lane++) begin : gen_lane
      localparam int Row = lane - lane % 5;
      assign negated_next[share][lane] =
          has_chi ? slices[share][Row+(lane+1)%5] ^ {8{share == 0}} : '0;
      assign second_next[share][lane] = slices[share][Row+(lane+2)%5];
    end

    xfrodo_vault_keccak_share u_share (
        .clk_i,
        .control_i   (control),
        .after_iota_i(share == 0 ? after_chi[share] ^ iota : after_chi[share]),
        .byte_i      (byte_i[share]),
        .slices_o    (slices[share])
    );

    assign byte_o[share] = lane_i < 5'(Lanes) ? slices[share][lane_i] : '0;
  end

  xfrodo_vault_and #(
      .Width($bits(slices_t))
  ) u_chi (
      .clk_i,
      .a_i     (negated_next),
      .b_i     (second_next),
      .c_i     (slices),
      // While idle, those bits may be in use as the masks of byte_i.
      .fresh_i (job_q == Permuting ? fresh_i : '0),
      .result_o(after_chi)
  );

endmodule
