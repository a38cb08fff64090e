// RISC-V's machine timer. It counts cycles, and interrupts while mtime >= mtimecmp.
module frodov_mtime (
    input logic clk_i,
    input logic rst_ni,

    input  logic [ 1:0] write_time_i,     // A bit for each half.
    input  logic [ 1:0] write_compare_i,
    input  logic [31:0] word_i,
    output logic [63:0] time_o,
    output logic [63:0] compare_o,
    output logic        irq_o
);

  function automatic logic [63:0] written(logic [63:0] old, logic [1:0] halves, logic [31:0] word);
    return {halves[1] ? word : old[63:32], halves[0] ? word : old[31:0]};
  endfunction

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      time_o    <= '0;
      compare_o <= '1;
      irq_o     <= 1'b0;
    end else begin
      time_o    <= write_time_i != '0 ? written(time_o, write_time_i, word_i) : time_o + 64'd1;
      compare_o <= written(compare_o, write_compare_i, word_i);
      irq_o     <= time_o >= compare_o;
    end
  end

endmodule
