// Decode, of the negative of each entry that it gets: the top 2 to 4 bits, rounded. It gathers those
// into entries of the message.
module xfrodo_vault_decoder
  import xfrodo_vault_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,
    input logic wipes_i,

    input logic       has_15_bits_i,
    input logic [2:0] message_bits_i,
    input logic       valid_i,  // Only while it is not busy.
    input shares_t    entry_i,
    input logic [3:0] fresh_i,

    output logic    valid_o,
    output shares_t message_o,
    output logic    is_busy_o,
    output logic    alarm_o
);

  localparam logic [5:0] Cycles = 6'd32;

  logic [5:0] left_d, left_q;
  logic [4:0] gathered_d, gathered_q;
  logic takes, gathers;
  logic [1:0] lowest, sum;

  assign takes = left_q != '0 && !left_q[0];
  assign gathers = left_q[0] && left_q < 6'({message_bits_i, 1'b0});
  assign valid_o = gathered_q[4];
  assign is_busy_o = valid_i || left_q != '0 || valid_o;

  assign left_d = valid_i ? Cycles : left_q - 6'(left_q != '0);
  assign gathered_d = wipes_i || valid_o ? '0 : gathered_q + 5'(gathers);

  xfrodo_vault_guarded #(
      .Width($bits({left_q, gathered_q}))
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i ({left_d, gathered_d}),
      .value_o({left_q, gathered_q}),
      .alarm_o
  );

  for (genvar share = 0; share < 2; share++) begin : gen_share
    entry_t offset, entry_q, message_q;

    // With h as half a step, h - x is the complement of x - h - 1.
    assign offset = share == 0 ? ~(16'h8000 >> message_bits_i) : '0;

    always_ff @(posedge clk_i) begin
      if (wipes_i) entry_q <= '0;
      else if (valid_i) entry_q <= (entry_i[share] << has_15_bits_i) + offset;
      else if (takes) entry_q <= entry_q >> 1;

      if (wipes_i) message_q <= '0;
      else if (gathers) message_q <= {sum[share] ^ (share == 0), message_q[15:1]};
    end

    assign lowest[share] = entry_q[0];
    assign message_o[share] = valid_o ? message_q : '0;
  end

  xfrodo_vault_to_bits u_to_bits (
      .clk_i,
      .takes_i   (takes),
      .is_first_i(left_q == Cycles),
      .bits_i    (lowest),
      .fresh_i,
      .sum_o     (sum)
  );

endmodule
