// One share of X or of Y: an SRAM with a parity bit for each entry. A row has a slot for each group.
module xfrodo_vault_memory
  import xfrodo_vault_pkg::*;
#(
    parameter int Slots  = LargestN,
    parameter int Groups = 1
) (
    input logic clk_i,

    input  logic                             reads_i,
    input  slot_t                            read_slot_i,
    output entry_t [Groups-1:0][Columns-1:0] row_o,     // From the next cycle on.
    input  logic   [Groups-1:0]              checks_i,  // These slots of row_o must be sound.
    output logic                             alarm_o,   // A cycle later.

    input logic   [Groups-1:0][Columns-1:0] writes_i,
    input slot_t                            write_slot_i,
    input entry_t [Groups-1:0][Columns-1:0] row_i
);

  localparam int Rows = Slots / Groups, Entries = Groups * Columns;
  typedef logic [$clog2(Rows)-1:0] row_t;
  typedef logic [$bits(entry_t):0] stored_t;

  stored_t [Groups-1:0][Columns-1:0] read, written;
  logic [Groups-1:0][Columns-1:0] is_damaged;
  logic alarm_q;

  for (genvar g = 0; g < Groups; g++) begin : gen_group
    for (genvar k = 0; k < Columns; k++) begin : gen_column
      assign row_o[g][k] = entry_t'(read[g][k]);
      assign is_damaged[g][k] = checks_i[g] && ^read[g][k];
      assign written[g][k] = {^row_i[g][k], row_i[g][k]};
    end
  end

  always_ff @(posedge clk_i) alarm_q <= |is_damaged;
  assign alarm_o = alarm_q;

  xfrodo_sram #(
      .Rows    (Rows),
      .Bytes   (Entries),
      .ByteBits($bits(stored_t))
  ) u_sram (
      .clk_i,
      .read_i     (reads_i),
      .read_row_i (row_t'(read_slot_i / slot_t'(Groups))),
      .data_o     (read),
      .write_i    (writes_i),
      .write_row_i(row_t'(write_slot_i / slot_t'(Groups))),
      .data_i     (written)
  );

endmodule
