// Receives what frodov_uart_sender sends, into a queue. The line has no flow control, so the queue
// has to cover the longest stretch in which a program computes.
module frodov_uart_receiver
  import frodov_soc_pkg::*;
#(
    parameter int ClocksPerBit = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic      rx_i,
    input  logic      read_i,  // Never while empty_o.
    output logic      empty_o,
    output received_t oldest_o  // From the clock edge after read_i.
);

  localparam int Places = 1024;
  localparam int ClocksToFirstBit = ClocksPerBit + ClocksPerBit / 2;  // To its middle.

  typedef logic [$clog2(ClocksToFirstBit+1)-1:0] clocks_t;
  typedef logic [$clog2(Places)-1:0] place_t;

  logic [2:0] line_q;  // Two stages against metastability, and one to find an edge.
  logic [3:0] bits_left_q;
  logic [7:0] data_q;
  clocks_t clocks_q;
  logic line, at_stop_bit, full, lost_q;
  place_t read_place_q, write_place_q;
  received_t received;
  (* ram_style = "block", no_rw_check *) logic [$bits(received_t)-1:0] queue_q[Places];

  assign line = line_q[1];
  assign at_stop_bit = bits_left_q == 4'd1 && clocks_q == '0;
  assign received = '{
          damaged: lost_q || !line && data_q != '0,
          is_break: !line && data_q == '0,
          data: data_q
      };
  assign empty_o = read_place_q == write_place_q;
  assign full = read_place_q == write_place_q + 1'b1;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      line_q      <= '1;
      bits_left_q <= '0;
      data_q      <= '0;
      clocks_q    <= '0;
    end else begin
      line_q <= {line_q[1:0], rx_i};
      if (bits_left_q == '0) begin
        if (line_q[2] && !line) {bits_left_q, clocks_q} <= {4'd9, clocks_t'(ClocksToFirstBit - 1)};
      end else if (line && clocks_q >= clocks_t'(ClocksPerBit)) begin
        bits_left_q <= '0;  // A glitch: the start bit did not last to its middle.
      end else if (clocks_q != '0) begin
        clocks_q <= clocks_q - 1'b1;
      end else begin
        bits_left_q <= bits_left_q - 4'd1;
        data_q      <= {line, data_q[7:1]};
        clocks_q    <= clocks_t'(ClocksPerBit - 1);
      end
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      read_place_q  <= '0;
      write_place_q <= '0;
      lost_q        <= 1'b0;
    end else begin
      if (read_i) read_place_q <= read_place_q + 1'b1;
      if (at_stop_bit) lost_q <= full;
      if (at_stop_bit && !full) write_place_q <= write_place_q + 1'b1;
    end
  end

  // The place that is written is always a free one.
  always_ff @(posedge clk_i) begin
    if (at_stop_bit) queue_q[write_place_q] <= received;
    if (read_i) oldest_o <= queue_q[read_place_q];
  end

endmodule
