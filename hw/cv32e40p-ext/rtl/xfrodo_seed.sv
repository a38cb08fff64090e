// The entropy source behind Zkr's `seed` CSR. It takes raw bits from the integrator's noise source,
// runs the two health tests of SP 800-90B on them, and folds them into words of 16 bits.
//
//   BIST --a window has passed--> WAIT <--a read-- ES16        any of these --an alarm--> DEAD
//                                      --a word-->
//
// Only a reset ends DEAD. A source with the stated entropy raises an alarm once in 2^40 tests.
module xfrodo_seed #(
    parameter int SamplesPerBit = 2  // So many samples hold one bit of min-entropy.
) (
    input logic clk_i,
    input logic rst_ni,

    output logic noise_ready_o,
    input  logic noise_valid_i,
    input  logic noise_i,

    input  logic        reads_i,
    input  logic        commit_i,
    output logic [31:0] result_o
);

  localparam int Window = 1024;
  // The XOR of twice the samples has over 0.9 bits, if they are independent. Zkr asks for 0.75.
  localparam int Folded = 2 * SamplesPerBit;
  // The alarms: so many equal samples in a row, or so many of one value in a window.
  localparam int RepetitionCutoff = 1 + 40 * SamplesPerBit;
  localparam int ProportionCutoff = SamplesPerBit == 2 ? 824 : SamplesPerBit == 4 ? 938 :
      SamplesPerBit == 8 ? 995 : 1018;

  typedef enum logic [1:0] {
    BIST,
    WAIT,
    ES16,
    DEAD
  } status_e;
  typedef logic [$clog2(Window)-1:0] count_t;
  typedef logic [$clog2(RepetitionCutoff)-1:0] run_t;

  status_e status_d, status_q;
  count_t samples_q, ones_q;  // Of this window. The two tests end it before ones_q can wrap.
  run_t run_q;
  logic last_q, was_reset_q, takes, ends_window, ends_word, starts_bit, alarm;
  logic [15:0] word_q;

  assign noise_ready_o = status_q inside {BIST, WAIT} && !was_reset_q;
  assign takes = noise_ready_o && noise_valid_i;
  assign starts_bit = samples_q % count_t'(Folded) == '0;
  assign ends_word = samples_q % count_t'(16 * Folded) == count_t'(16 * Folded - 1);
  assign ends_window = samples_q == '1;

  count_t ones;
  assign ones = ones_q + count_t'(noise_i);
  assign alarm = noise_i == last_q && run_q == run_t'(RepetitionCutoff - 1) ||
      ones == count_t'(ProportionCutoff) ||
      ends_window && ones <= count_t'(Window - ProportionCutoff);

  always_comb begin
    status_d = status_q;
    if (status_q == ES16 && reads_i && commit_i) status_d = WAIT;
    if (takes && status_q == BIST && ends_window) status_d = WAIT;
    if (takes && status_q == WAIT && ends_word) status_d = ES16;
    if (takes && alarm) status_d = DEAD;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {status_q, was_reset_q} <= {BIST, 1'b1};
    else {status_q, was_reset_q} <= {status_d, 1'b0};
  end

  // A flip-flop without a reset has half the area, and the first cycle zeroes these.
  always_ff @(posedge clk_i) begin
    if (was_reset_q) begin
      {samples_q, ones_q, run_q, last_q} <= '0;
    end else if (takes) begin
      samples_q <= samples_q + 1'b1;
      ones_q    <= ends_window ? '0 : ones;
      run_q     <= noise_i == last_q ? run_q + 1'b1 : run_t'(1);
      last_q    <= noise_i;
    end
  end

  // A word is wiped as it is read.
  always_ff @(posedge clk_i) begin
    if (status_q == BIST || status_q == ES16 && reads_i && commit_i) word_q <= '0;
    else if (takes) word_q <= starts_bit ? {word_q[14:0], noise_i} : word_q ^ 16'(noise_i);
  end

  assign result_o = reads_i ? {status_q, 14'b0, status_q == ES16 ? word_q : 16'b0} : '0;

endmodule
