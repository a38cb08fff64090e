// The first half of Encode: it cuts the message into numbers of 2 to 4 bits, a bit in each cycle.
module xfrodo_vault_encoder
  import xfrodo_vault_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,
    input logic wipes_i,

    input logic [2:0] message_bits_i,
    input logic       valid_i,  // Only while it is not busy.
    input shares_t    message_i,

    output logic            valid_o,
    output logic [1:0][3:0] number_o,
    output logic            is_busy_o,
    output logic            alarm_o
);

  logic [4:0] left_d, left_q;
  logic [1:0] place_d, place_q;
  logic moves, completes, valid_q;

  assign moves = left_q != '0;
  assign completes = moves && 3'(place_q) + 1'b1 == message_bits_i;
  assign {valid_o, is_busy_o} = {valid_q, valid_i || moves || valid_q};

  assign left_d = valid_i ? 5'd16 : left_q - 5'(moves);
  assign place_d = wipes_i || completes ? '0 : place_q + 2'(moves);

  xfrodo_vault_guarded #(
      .Width($bits({left_q, place_q, valid_q}))
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i ({left_d, place_d, completes}),
      .value_o({left_q, place_q, valid_q}),
      .alarm_o
  );

  for (genvar share = 0; share < 2; share++) begin : gen_share
    entry_t message_q;
    logic [3:0] number_q;

    always_ff @(posedge clk_i) begin
      message_q <= valid_i ? message_i[share] : message_q >> 1;
      number_q  <= (place_q == '0 ? '0 : number_q) | 4'(message_q[0]) << place_q;
    end

    assign number_o[share] = valid_q ? number_q : '0;
  end

endmodule
