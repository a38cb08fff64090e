// A one-shot timer. Writing n > 0 raises the interrupt n cycles later; any write lowers it.
module frodov_timer (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        write_i,
    input  logic [31:0] cycles_i,
    output logic        irq_o
);

  logic [31:0] left_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      left_q <= '0;
      irq_o  <= 1'b0;
    end else if (write_i) begin
      left_q <= cycles_i;
      irq_o  <= 1'b0;
    end else if (left_q != '0) begin
      left_q <= left_q - 32'd1;
      irq_o  <= left_q == 32'd1;
    end
  end

endmodule
