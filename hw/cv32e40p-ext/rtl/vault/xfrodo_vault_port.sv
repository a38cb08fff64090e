// Between the CPU's words and the vault's entries, in one direction at a time. The bits wait in a
// queue, with the oldest at the top.
module xfrodo_vault_port
  import xfrodo_vault_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic works_i,  // Otherwise the queue is wiped.
    input logic is_packed_i,
    input logic has_15_bits_i,

    // To the vault.
    input  count_t        wanted_i,  // The entries that the line has yet to take.
    output logic          wants_word_o,
    input  logic          puts_i,
    input  logic   [31:0] word_i,
    output logic          has_entry_o,
    input  logic          takes_i,
    output entry_t        entry_o,

    // From the vault. Room is reserved for an entry as its source gives it.
    input  logic          gives_i,
    output logic          has_room_o,
    input  logic          reserves_i,
    input  logic          adds_i,
    input  entry_t        entry_i,
    output logic          has_word_o,
    input  logic          gets_i,
    output logic   [31:0] word_o,

    output logic is_busy_o,
    output logic alarm_o
);

  typedef logic [6:0] bits_t;
  typedef struct packed {
    bits_t held;
    bits_t reserved;
  } level_t;

  level_t level_d, level_q;
  logic [63:0] queue_q, filled;
  logic [31:0] added;
  logic is_narrow;
  bits_t width, leaving;
  logic [1:0] entries;

  xfrodo_vault_guarded #(
      .Width($bits(level_t))
  ) u_level (
      .clk_i,
      .rst_ni,
      .next_i (level_d),
      .value_o(level_q),
      .alarm_o
  );

  function automatic entry_t swapped(entry_t entry);
    return {entry[7:0], entry[15:8]};
  endfunction

  assign is_narrow = is_packed_i && has_15_bits_i;
  assign width = is_narrow ? 7'd15 : 7'd16;
  assign entries = level_q.held >= {width[5:0], 1'b0} ? 2'd2 : 2'(level_q.held >= width);

  assign wants_word_o = level_q.held <= 7'd32 && wanted_i > count_t'(entries);
  assign has_entry_o = entries != '0;
  assign entry_o = is_packed_i ? queue_q[63:48] >> is_narrow : swapped(queue_q[63:48]);

  assign has_room_o = level_q.reserved <= 7'd48;
  assign has_word_o = works_i && gives_i && level_q.held >= 7'd32;
  assign word_o = {swapped(queue_q[47:32]), swapped(queue_q[63:48])};
  assign is_busy_o = level_q.reserved != '0;

  always_comb begin
    added = '0;
    if (puts_i) added = {swapped(word_i[15:0]), swapped(word_i[31:16])};
    if (adds_i) added = {is_packed_i ? entry_i << is_narrow : swapped(entry_i), 16'b0};
  end

  assign filled = queue_q | {added, 32'b0} >> level_q.held[5:0];
  assign leaving = gets_i ? 7'd32 : '0;
  assign level_d = !works_i ? '0 : {
    level_q.held + (puts_i ? 7'd32 : adds_i ? width : '0) - (takes_i ? width : leaving),
    level_q.reserved + (reserves_i ? width : '0) - leaving
  };

  always_ff @(posedge clk_i) begin
    if (!works_i) queue_q <= '0;
    else if (gets_i) queue_q <= filled << 32;
    else if (takes_i) queue_q <= is_narrow ? filled << 15 : filled << 16;
    else queue_q <= filled;
  end

endmodule
