// The tile engine's M. A command reads a word at once, and all else goes through the lanes' stages.
// The waits in xfrodo.yaml see to it that no two want the same port.
module xfrodo_tile_memory
  import xfrodo_tile_pkg::*;
#(
    parameter  int Lanes    = 16,
    parameter  int Slots    = NearSlots,
    localparam int RowWords = row_words(Lanes)
) (
    input logic clk_i,

    input logic   reads_word_i,
    input place_t word_place_i,

    // Stage 0 reads factors, stage 2 reads what is to be added to, and stage 3 writes.
    input step_t [         3:0] steps_i,
    input logic  [RowWords-1:0] written_i,
    input pair_t [RowWords-1:0] row_i,

    // From the cycle after a read until the next.
    output pair_t [RowWords-1:0] row_o,
    output pair_t                word_o
);

  localparam int Rows = Slots * Columns / RowWords;
  localparam int BankBits = $clog2(RowWords), RowBits = $clog2(Rows);

  typedef struct packed {
    logic [RowBits-1:0]  row;
    logic [BankBits-1:0] bank;
  } address_t;

  address_t read_address, write_address;
  logic [BankBits-1:0] bank_q;
  logic reads_factors, reads_sums, wipes, reads;

  assign reads_factors = adds_to_vector(steps_i[0].job);
  assign reads_sums = steps_i[2].job == JOB_MAC || sets_field(steps_i[2]);
  // Clearing reads row 0 over and over, which tile.clear zeroes in its first step. So no secret
  // stays in the SRAM's output register.
  assign wipes = steps_i[2].job == JOB_CLEAR;
  assign reads = reads_word_i || reads_factors || reads_sums || wipes;
  assign read_address = (reads_word_i ? address_t'(word_place_i) : '0) |
      (reads_factors ? address_t'(steps_i[0].place) : '0) |
      (reads_sums ? address_t'(steps_i[2].place) : '0);
  assign write_address = address_t'(steps_i[3].place);

  always_ff @(posedge clk_i) if (reads) bank_q <= read_address.bank;
  assign word_o = row_o[bank_q];

  logic [RowWords-1:0][3:0] write;
  for (genvar bank = 0; bank < RowWords; bank++) begin : gen_write
    assign write[bank] = writes_memory(steps_i[3].job) && written_i[bank] ?
        ~steps_i[3].kept_bytes : '0;
  end

  xfrodo_sram #(
      .Rows (Rows),
      .Bytes(4 * RowWords)
  ) u_sram (
      .clk_i,
      .read_i     (reads),
      .read_row_i (read_address.row),
      .data_o     (row_o),
      .write_i    (write),
      .write_row_i(write_address.row),
      .data_i     (row_i)
  );

  // A small memory has no use for the top bits of a place, and a write none for the bank.
  logic unused_bits;
  assign unused_bits = ^{word_place_i, steps_i, write_address.bank};

endmodule
