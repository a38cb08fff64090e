// The vault's random bits: Trivium's stream, with new words of the entropy source for each job.
//
// The state steps in every cycle, which loses nothing of it, and each word is added as it comes.
// The wipe that follows gives it time to mix.
module xfrodo_vault_masks
  import xfrodo_trivium_pkg::*;
  import xfrodo_vault_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic runs_i,  // Otherwise the state is wiped.
    input logic seeds_i,

    // As the `seed` CSR reads. While the vault takes words, the CSR gives none.
    output logic        takes_o,
    input  logic [31:0] seed_i,

    output logic   is_seeded_o,
    output logic   lacks_entropy_o,
    output logic   alarm_o,
    output fresh_t fresh_o
);

  localparam int SeedWords = 16, Words = $bits(fresh_t) / 32;
  localparam logic [1:0] HasWord = 2'b10, IsDead = 2'b11;

  typedef struct packed {
    logic [4:0]  words;
    logic [20:0] waited;  // For the next word. The top bit ends the wait.
    logic        is_dead;
  } seeding_t;

  seeding_t seeding_d, seeding_q;
  logic [15:0] word_q;
  logic has_word;

  xfrodo_vault_guarded #(
      .Width($bits(seeding_t))
  ) u_seeding (
      .clk_i,
      .rst_ni,
      .next_i (seeding_d),
      .value_o(seeding_q),
      .alarm_o
  );

  assign takes_o = seeds_i;
  assign has_word = seeds_i && seed_i[31:30] == HasWord;
  assign is_seeded_o = seeding_q.words == 5'(SeedWords);
  assign lacks_entropy_o = seeding_q.is_dead || seeding_q.waited[20];
  assign seeding_d = !seeds_i ? '0 : {
    seeding_q.words + 5'(has_word), has_word ? 21'b0 : seeding_q.waited + 1'b1, seed_i[31:30] == IsDead
  };

  trivium_t state_q;
  fresh_t   fresh_q;

  always_ff @(posedge clk_i) begin
    word_q <= has_word ? seed_i[15:0] : '0;
    if (runs_i) begin : step
      automatic trivium_t state = state_q;
      automatic logic [Words-1:0][31:0] stream;
      for (int i = 0; i < Words; i++) begin
        stream[i] = next_word(state);
        state = after_a_word(state);
      end
      state_q <= state ^ trivium_t'(word_q);
      fresh_q <= stream;
    end else begin
      {state_q, fresh_q} <= '0;
    end
  end

  assign fresh_o = fresh_q;

  logic unused_bits;
  assign unused_bits = ^seed_i[29:16];

endmodule
