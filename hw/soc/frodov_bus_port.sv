// Answers the requests of an OBI bus in order: each in the next cycle, unless it is held.
module frodov_bus_port (
    input logic clk_i,
    input logic rst_ni,

    input  logic        accepted_i,
    input  logic [31:0] word_i,      // What the latest accepted request has read.
    input  logic        hold_i,      // No answer in the next cycle.
    output logic        rvalid_o,
    output logic [31:0] rdata_o
);

  // The core has at most two requests outstanding.
  logic [1:0] pending_q, pending_d;
  logic [31:0] older_q;

  assign pending_d = pending_q - 2'(rvalid_o) + 2'(accepted_i);
  assign rdata_o   = pending_q == 2'd2 ? older_q : word_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pending_q <= '0;
      rvalid_o  <= 1'b0;
    end else begin
      pending_q <= pending_d;
      rvalid_o  <= pending_d != '0 && !hold_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (accepted_i) older_q <= word_i;
  end

endmodule
