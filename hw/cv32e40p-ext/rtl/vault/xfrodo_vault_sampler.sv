// A sample of noise from 16 uniform bits, all on Boolean shares. It takes an entry in any cycle, and
// gives the sample 15 cycles later, as 5 bits of two's complement.
//
// Each threshold has a ripple comparator, with a gadget and a cycle for each bit from the lowest up.
// The thresholds that are exceeded come first, so the count's bits are XORs of the comparisons.
module xfrodo_vault_sampler
  import xfrodo_noise_pkg::*;
#(
    localparam int Stages = 14
) (
    input logic clk_i,
    input logic rst_ni,

    input logic [1:0]       table_i,
    input logic             valid_i,
    input logic [1:0][15:0] uniform_i,  // Zero unless it is valid.
    input logic [Stages*Steps+4:0] fresh_i,

    output logic            valid_o,
    output logic [1:0][4:0] sample_o,
    output logic            is_busy_o,
    output logic            alarm_o
);

  logic [Stages+1:1] valid_q;
  logic [Stages+1:0] valid;

  xfrodo_vault_guarded #(
      .Width($bits(valid_q))
  ) u_valid (
      .clk_i,
      .rst_ni,
      .next_i (valid[Stages:0]),
      .value_o(valid_q),
      .alarm_o
  );

  assign valid = {valid_q, valid_i};
  assign {valid_o, is_busy_o} = {valid[Stages+1], |valid};

  // By bit, and then by threshold.
  logic [14:0][Steps-1:0] is_clear;
  for (genvar i = 0; i < Steps; i++) begin : gen_threshold
    logic [14:0] threshold;
    assign threshold = table_i == 2'd0 ? Frodo640[i] : table_i == 2'd1 ? Frodo976[i] : Frodo1344[i];
    for (genvar b = 0; b < 15; b++) begin : gen_bit
      assign is_clear[b][i] = !threshold[b];
    end
  end

  // In stage k: the entry without the bits that are used up, and whether those exceed each threshold's.
  logic [1:0][15:0] waiting[Stages+1];
  logic [1:0][Steps-1:0] exceeds[Stages+1];

  assign waiting[0] = uniform_i;
  assign exceeds[0] = {{Steps{uniform_i[1][1]}} & is_clear[0], {Steps{uniform_i[0][1]}} & is_clear[0]};

  for (genvar k = 0; k < Stages; k++) begin : gen_stage
    logic [1:0][Steps-1:0] next_bit, either;

    for (genvar share = 0; share < 2; share++) begin : gen_share
      logic [15:0] waiting_q;
      always_ff @(posedge clk_i) waiting_q <= waiting[k][share] & (16'hfff8 << k | 16'h1);
      assign waiting[k+1][share] = waiting_q;

      // Against a 1 the result is an AND, and against a 0 an OR.
      assign next_bit[share] = {Steps{waiting[k][share][k+2]}};
      assign either[share] = (next_bit[share] ^ exceeds[k][share]) & is_clear[k+1];
    end

    xfrodo_vault_and #(
        .Width(Steps)
    ) u_and (
        .clk_i,
        .a_i     (next_bit),
        .b_i     (exceeds[k]),
        .c_i     (either),
        .fresh_i (valid[k] ? fresh_i[Steps*k+:Steps] : '0),
        .result_o(exceeds[k+1])
    );
  end

  // The thresholds at which bit j of the count changes, or of its negative.
  function automatic logic [Steps-1:0] changes(int j, int sign);
    for (int i = 0; i < Steps; i++) changes[i] = 1'((sign * i ^ sign * (i + 1)) >> j);
  endfunction

  logic [1:0][4:0] count, differs, is_negative;
  for (genvar share = 0; share < 2; share++) begin : gen_share
    for (genvar j = 0; j < 5; j++) begin : gen_bit
      localparam logic [Steps-1:0] Up = changes(j, 1), Down = changes(j, -1);
      assign count[share][j] = ^(exceeds[Stages][share] & Up);
      assign differs[share][j] = ^(exceeds[Stages][share] & (Up ^ Down));
      assign is_negative[share][j] = waiting[Stages][share][0];
    end
  end

  xfrodo_vault_and #(
      .Width(5)
  ) u_sign (
      .clk_i,
      .a_i     (is_negative),
      .b_i     (differs),
      .c_i     (count),
      .fresh_i (valid[Stages] ? fresh_i[Steps*Stages+:5] : '0),
      .result_o(sample_o)
  );

endmodule
