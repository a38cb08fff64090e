// The SoC on a ULX3S with the 85F. Its UART is the board's USB serial port.
module frodov_ulx3s #(
    parameter int MHZ = 15,  // From 5 on. Times XFRODO_ENGINE_CLOCK, a divisor of 600.
    parameter int BAUD = 115200,
    parameter int XFRODO_KECCAK = 0,
    parameter int XFRODO_MAC = 0,
    parameter int XFRODO_SAMPLER = 0,
    parameter int ZKNE = 0,
    parameter int XFRODO_TILE = 0,
    parameter int XFRODO_TILE_LANES = 16,
    parameter int XFRODO_TRIVIUM = 0,
    parameter int XFRODO_AES = 0,
    parameter int XFRODO_VAULT = 0,
    parameter int XFRODO_VAULT_LANES = 64,
    parameter int XFRODO_TILE_MEMORY = 1792,
    parameter int XFRODO_KECCAK_ROUNDS = 1,
    parameter int XFRODO_ENGINE_CLOCK = 1,
    parameter int ZKR_SAMPLES_PER_BIT = 0
) (
    input  logic       clk_25mhz_i,
    input  logic       reset_button_i,
    input  logic       uart_rx_i,
    output logic       uart_tx_o,
    output logic [3:0] leds_o,          // From bit 0: loading, running, ended well, failed.
    output logic       wifi_gpio0_o
);

  logic clk, clk_engine, locked, may_run, rst_n, loading, ended, failed;
  logic noise_valid, noise, unused_noise_ready;
  logic [1:0] released_q;

  frodov_ulx3s_clock #(
      .MHZ        (MHZ),
      .EngineClock(XFRODO_ENGINE_CLOCK)
  ) u_clock (
      .clk_25mhz_i,
      .clk_o       (clk),
      .clk_engine_o(clk_engine),
      .locked_o    (locked)
  );

  // The reset begins at once, and ends on a clock edge.
  assign may_run = locked && !reset_button_i;
  assign rst_n   = released_q[1];
  always_ff @(posedge clk or negedge may_run) begin
    if (!may_run) released_q <= '0;
    else released_q <= {released_q[0], 1'b1};
  end

  frodov_ulx3s_noise u_noise (
      .clk_i   (clk),
      .rst_ni  (rst_n),
      .valid_o (noise_valid),
      .sample_o(noise)
  );

  frodov_soc #(
      .FlashBytes          (128 << 10),
      .RamBytes            (128 << 10),
      .ClocksPerBit        ((MHZ * 1_000_000 + BAUD / 2) / BAUD),
      .XFRODO_KECCAK       (XFRODO_KECCAK),
      .XFRODO_MAC          (XFRODO_MAC),
      .XFRODO_SAMPLER      (XFRODO_SAMPLER),
      .ZKNE                (ZKNE),
      .XFRODO_TILE         (XFRODO_TILE),
      .XFRODO_TILE_LANES   (XFRODO_TILE_LANES),
      .XFRODO_TRIVIUM      (XFRODO_TRIVIUM),
      .XFRODO_AES          (XFRODO_AES),
      .XFRODO_VAULT        (XFRODO_VAULT),
      .XFRODO_VAULT_LANES  (XFRODO_VAULT_LANES),
      .XFRODO_TILE_MEMORY  (XFRODO_TILE_MEMORY),
      .XFRODO_KECCAK_ROUNDS(XFRODO_KECCAK_ROUNDS),
      .XFRODO_ENGINE_CLOCK (XFRODO_ENGINE_CLOCK),
      .ZKR_SAMPLES_PER_BIT (ZKR_SAMPLES_PER_BIT)
  ) u_soc (
      .clk_i         (clk),
      .clk_engine_i  (clk_engine),
      .rst_ni        (rst_n),
      .uart_rx_i,
      .uart_tx_o,
      .external_irq_i(1'b0),
      .debug_req_i   (1'b0),
      .noise_ready_o (unused_noise_ready),
      .noise_valid_i (noise_valid),
      .noise_i       (noise),
      .hold_gnt_i    (2'b00),
      .hold_rvalid_i (2'b00),
      .loading_o     (loading),
      .ended_o       (ended),
      .failed_o      (failed)
  );

  assign leds_o = {failed, ended && !failed, !loading && !ended, loading};
  assign wifi_gpio0_o = 1'b1;  // Or the board's ESP32 may load a bitstream of its own.

endmodule
