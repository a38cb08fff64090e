// The SRAM of the tile engine and of the vault, with one port that reads and one that writes.
// Replace this module with your macro; docs/integration.md has the contract as a table.
//
// - `data_o` shows a row from the clock edge after `read_i`, and keeps it until the next read.
// - If a row is read while it is written, only the bytes that are not written need be right.
// - A row past the last may be read, and may give anything. It is never written.
// - A read replaces the content of every output register inside, so that one read wipes them all.
module xfrodo_sram #(
    parameter int Rows     = 56,
    parameter int Bytes    = 32,  // Of a row.
    parameter int ByteBits = 8    // Only the vault sets this.
) (
    input logic clk_i,

    input  logic                      read_i,
    input  logic [  $clog2(Rows)-1:0] read_row_i,
    output logic [ByteBits*Bytes-1:0] data_o,

    input logic [         Bytes-1:0] write_i,
    input logic [  $clog2(Rows)-1:0] write_row_i,
    input logic [ByteBits*Bytes-1:0] data_i
);

  (* ram_style = "block", no_rw_check *) logic [ByteBits*Bytes-1:0] rows_q[Rows];

  always_ff @(posedge clk_i) begin
    if (read_i) data_o <= rows_q[read_row_i];
  end

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < Bytes; i++) begin
      if (write_i[i]) rows_q[write_row_i][ByteBits*i+:ByteBits] <= data_i[ByteBits*i+:ByteBits];
    end
  end

endmodule
