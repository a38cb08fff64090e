// A memory with a read port for instructions and a read-write port for data, which maps to block
// RAM. A port shows a word from the clock edge after its access until the next. Outside the
// memory's range that is zero, so that several memories can be ORed together.
module frodov_memory
  import frodov_soc_pkg::*;
#(
    parameter logic [31:0] Base  = '0,
    parameter int          Bytes = 4096
) (
    input logic clk_i,

    input  logic        fetch_i,
    input  logic [31:0] instr_addr_i,
    output logic [31:0] instr_word_o,

    input  logic        access_i,
    input  logic [31:0] data_addr_i,
    input  logic [ 3:0] write_bytes_i,
    input  logic [31:0] write_word_i,
    output logic [31:0] data_word_o
);

  localparam int Top = $clog2(Bytes) - 1;

  // Nothing uses what a store reads, or fetches a word in the cycle in which it is written.
  (* ram_style = "block", no_rw_check *) logic [31:0] words_q[Bytes/4];
  logic [31:0] instr_word_q, data_word_q;
  logic instr_hit_q, data_hit_q, data_hit;

  assign data_hit = in_range(data_addr_i, Base, Bytes);
  assign instr_word_o = instr_hit_q ? instr_word_q : '0;
  assign data_word_o = data_hit_q ? data_word_q : '0;

  always_ff @(posedge clk_i) begin
    if (fetch_i) begin
      instr_word_q <= words_q[instr_addr_i[Top:2]];
      instr_hit_q  <= in_range(instr_addr_i, Base, Bytes);
    end
  end

  always_ff @(posedge clk_i) begin
    if (access_i) begin
      data_word_q <= words_q[data_addr_i[Top:2]];
      data_hit_q  <= data_hit;
      for (int i = 0; i < 4; i++) begin
        if (data_hit && write_bytes_i[i]) words_q[data_addr_i[Top:2]][8*i+:8] <= write_word_i[8*i+:8];
      end
    end
  end

endmodule
