// The registers of the UART, of the two timers, of the raw noise and of a program's end. They are read as
// frodov_memory's port for data is. sw/bsp/memory_map.h describes each.
module frodov_devices
  import frodov_soc_pkg::*;
#(
    parameter int ClocksPerBit = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic        access_i,
    input  logic        write_i,
    input  logic [31:0] addr_i,
    input  logic [31:0] word_i,
    output logic [31:0] word_o,
    output logic        ready_o,   // For any access. A program need not ask before it prints.

    input  logic uart_rx_i,
    output logic uart_tx_o,
    input  logic noise_valid_i,
    input  logic noise_i,
    output logic timer_irq_o,
    output logic ended_o,
    output logic failed_o      // By a trap, or with a status other than 0.
);

  localparam logic [31:0] InputEmpty = 32'h8000_0000;

  logic writes, reads, takes_input, has_input_q;
  logic [1:0] time_half, compare_half;
  logic sender_busy, sender_full, input_empty, countdown_irq, mtime_irq;
  logic [63:0] mtime, mtimecmp;
  logic [31:0] word_q;
  received_t received;
  struct packed {logic lost, is_new, sample;} noise_q;
  logic takes_noise;

  assign writes = access_i && write_i;
  assign reads = access_i && !write_i;
  assign time_half = {addr_i == MtimeBase + 4, addr_i == MtimeBase};
  assign compare_half = {addr_i == MtimecmpBase + 4, addr_i == MtimecmpBase};
  assign takes_input = reads && is_register(addr_i, REG_INPUT) && !input_empty;
  assign takes_noise = reads && is_register(addr_i, REG_NOISE);

  assign ready_o = !sender_full;
  assign word_o = has_input_q ? 32'(received) : word_q;
  assign timer_irq_o = countdown_irq || mtime_irq;

  frodov_uart_sender #(
      .ClocksPerBit(ClocksPerBit)
  ) u_sender (
      .clk_i,
      .rst_ni,
      .write_i(writes && is_register(addr_i, REG_CONSOLE)),
      .byte_i (word_i[7:0]),
      .busy_o (sender_busy),
      .full_o (sender_full),
      .tx_o   (uart_tx_o)
  );

  frodov_uart_receiver #(
      .ClocksPerBit(ClocksPerBit)
  ) u_receiver (
      .clk_i,
      .rst_ni,
      .rx_i    (uart_rx_i),
      .read_i  (takes_input),
      .empty_o (input_empty),
      .oldest_o(received)
  );

  frodov_timer u_countdown (
      .clk_i,
      .rst_ni,
      .write_i  (writes && is_register(addr_i, REG_TIMER)),
      .cycles_i (word_i),
      .irq_o    (countdown_irq)
  );

  frodov_mtime u_mtime (
      .clk_i,
      .rst_ni,
      .write_time_i   (writes ? time_half : '0),
      .write_compare_i(writes ? compare_half : '0),
      .word_i,
      .time_o         (mtime),
      .compare_o      (mtimecmp),
      .irq_o          (mtime_irq)
  );

  always_ff @(posedge clk_i) begin
    if (access_i) begin
      has_input_q <= takes_input;
      if (is_register(addr_i, REG_INPUT)) word_q <= InputEmpty;
      else if (is_register(addr_i, REG_CONSOLE_BUSY)) word_q <= 32'(sender_busy);
      else if (is_register(addr_i, REG_NOISE)) word_q <= 32'(noise_q);
      else if (time_half != '0) word_q <= mtime[32*addr_i[2]+:32];
      else if (compare_half != '0) word_q <= mtimecmp[32*addr_i[2]+:32];
      else word_q <= '0;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {ended_o, failed_o} <= '0;
    else if (writes && is_register(addr_i, REG_EXIT)) {ended_o, failed_o} <= {1'b1, word_i != '0};
    else if (writes && is_register(addr_i, REG_TRAP_CAUSE)) {ended_o, failed_o} <= '1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) noise_q <= '0;
    else if (noise_valid_i) noise_q <= {noise_q.is_new && !takes_noise, 1'b1, noise_i};
    else if (takes_noise) noise_q <= '0;
  end

endmodule
