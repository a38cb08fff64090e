// Sends bytes with a start bit, eight data bits and a stop bit. One byte can wait behind another.
module frodov_uart_sender #(
    parameter int ClocksPerBit = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic       write_i,  // Never while full_o.
    input  logic [7:0] byte_i,
    output logic       busy_o,
    output logic       full_o,
    output logic       tx_o
);

  typedef logic [$clog2(ClocksPerBit+1)-1:0] clocks_t;

  logic waits_q, sending;
  logic [7:0] waiting_q;
  logic [9:0] frame_q;  // The bits after the one on the line, and then a 1 that marks their end.
  clocks_t clocks_q;

  assign sending = frame_q != '0;
  assign busy_o  = sending || waits_q;
  assign full_o  = sending && waits_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      waits_q   <= 1'b0;
      waiting_q <= '0;
    end else begin
      waits_q <= write_i || full_o;
      if (write_i) waiting_q <= byte_i;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {frame_q, tx_o} <= 11'd1;
      clocks_q <= '0;
    end else if (clocks_q != '0) begin
      clocks_q <= clocks_q - 1'b1;
    end else if (busy_o) begin
      {frame_q, tx_o} <= sending ? 11'(frame_q) : {2'b11, waiting_q, 1'b0};
      clocks_q <= frame_q == 10'd1 ? '0 : clocks_t'(ClocksPerBit - 1);
    end
  end

endmodule
