// A memory with a read port for instructions and a read-write port for data. It reads as zero
// outside its range, so that several can be ORed together.
module frodov_memory
  import frodov_system_pkg::*;
#(
    parameter logic [31:0] Base  = '0,
    parameter int          Bytes = 4096
) (
    input logic clk_i,

    input  logic [31:0] instr_addr_i,
    output logic [31:0] instr_word_o,

    input  logic [31:0] data_addr_i,
    output logic [31:0] data_word_o,
    input  logic [ 3:0] write_bytes_i,
    input  logic [31:0] write_word_i
);

  localparam int Top = $clog2(Bytes) - 1;

  // The harness loads programs and fetches results here.
  logic [31:0] words_q[Bytes/4]  /*verilator public_flat_rd*/;
  logic [31:0] write_mask;

  assign instr_word_o = in_range(instr_addr_i, Base, Bytes) ? words_q[instr_addr_i[Top:2]] : '0;
  assign data_word_o = in_range(data_addr_i, Base, Bytes) ? words_q[data_addr_i[Top:2]] : '0;
  assign write_mask = {
    {8{write_bytes_i[3]}}, {8{write_bytes_i[2]}}, {8{write_bytes_i[1]}}, {8{write_bytes_i[0]}}
  };

  always_ff @(posedge clk_i) begin
    if (write_bytes_i != '0 && in_range(data_addr_i, Base, Bytes)) begin
      words_q[data_addr_i[Top:2]] <= data_word_o & ~write_mask | write_word_i & write_mask;
    end
  end

endmodule
