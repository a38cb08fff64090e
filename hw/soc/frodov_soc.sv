// The core with a ROM, program memory, RAM, a UART and timers. The simulator and the boards both
// hold this module. The program memory stands for a microcontroller's flash, and is called so:
// only the ROM's loader can write it.
module frodov_soc
  import frodov_soc_pkg::*;
#(
    parameter logic [31:0] BootAddress = RomBase,
    parameter int FlashBytes = 128 << 10,  // A power of two, as is RamBytes.
    parameter int RamBytes = 128 << 10,
    parameter int ClocksPerBit = 217,  // Of the UART.
    parameter int COREV_PULP = 0,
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
    input logic clk_i,
    input logic clk_engine_i,  // As cv32e40p_top has it.
    input logic rst_ni,

    input  logic uart_rx_i,
    output logic uart_tx_o,
    input  logic external_irq_i,
    input  logic debug_req_i,

    // As cv32e40p_top has them. Programs get the raw samples only if the core does not.
    output logic noise_ready_o,
    input  logic noise_valid_i,
    input  logic noise_i,

    // For slower memory; else zero. Bit 0 is the instruction bus, and bit 1 the data bus.
    input logic [1:0] hold_gnt_i,    // No grant in this cycle.
    input logic [1:0] hold_rvalid_i, // No answer in the next.

    output logic loading_o,
    output logic ended_o,
    output logic failed_o
);

  logic instr_req, instr_gnt, instr_rvalid, fetch;
  logic [31:0] instr_addr, instr_rdata, rom_instr, flash_instr, ram_instr;
  logic data_req, data_gnt, data_rvalid, data_we, access;
  logic [3:0] data_be;
  logic [31:0] data_addr, data_wdata, data_rdata, flash_data, ram_data, device_data;
  logic devices_ready, timer_irq;
  logic unused_irq_ack, unused_havereset, unused_running, unused_halted, unused_sleeping;
  logic [4:0] unused_irq_id;

  assign instr_gnt = !hold_gnt_i[0];
  assign data_gnt = !hold_gnt_i[1] && devices_ready;
  assign fetch = instr_req && instr_gnt;
  assign access = data_req && data_gnt;

  cv32e40p_top #(
`ifndef FRODOV_UPSTREAM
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
      .XFRODO_TILE_BASE    (WindowBase),
      .XFRODO_KECCAK_ROUNDS(XFRODO_KECCAK_ROUNDS),
      .XFRODO_ENGINE_CLOCK (XFRODO_ENGINE_CLOCK),
      .ZKR_SAMPLES_PER_BIT (ZKR_SAMPLES_PER_BIT),
`endif
      .COREV_PULP          (COREV_PULP)
  ) u_cpu (
`ifndef FRODOV_UPSTREAM
      .clk_engine_i,
      .noise_ready_o,
      .noise_valid_i,
      .noise_i,
`endif
      .clk_i,
      .rst_ni,
      .pulp_clock_en_i    (1'b0),
      .scan_cg_en_i       (1'b0),
      .boot_addr_i        (BootAddress),
      .mtvec_addr_i       (32'h0),
      .dm_halt_addr_i     (DebugEntry),
      .dm_exception_addr_i(32'h0),
      .hart_id_i          (32'h0),
      .instr_req_o        (instr_req),
      .instr_gnt_i        (instr_gnt),
      .instr_rvalid_i     (instr_rvalid),
      .instr_addr_o       (instr_addr),
      .instr_rdata_i      (instr_rdata),
      .data_req_o         (data_req),
      .data_gnt_i         (data_gnt),
      .data_rvalid_i      (data_rvalid),
      .data_we_o          (data_we),
      .data_be_o          (data_be),
      .data_addr_o        (data_addr),
      .data_wdata_o       (data_wdata),
      .data_rdata_i       (data_rdata),
      .irq_i              (32'(external_irq_i) << 11 | 32'(timer_irq) << 7),
      .irq_ack_o          (unused_irq_ack),
      .irq_id_o           (unused_irq_id),
      .debug_req_i        (debug_req_i),
      .debug_havereset_o  (unused_havereset),
      .debug_running_o    (unused_running),
      .debug_halted_o     (unused_halted),
      .fetch_enable_i     (1'b1),
      .core_sleep_o       (unused_sleeping)
  );

  frodov_bus_port u_instr_port (
      .clk_i,
      .rst_ni,
      .accepted_i(fetch),
      .word_i    (rom_instr | flash_instr | ram_instr),
      .hold_i    (hold_rvalid_i[0]),
      .rvalid_o  (instr_rvalid),
      .rdata_o   (instr_rdata)
  );

  frodov_bus_port u_data_port (
      .clk_i,
      .rst_ni,
      .accepted_i(access),
      .word_i    (flash_data | ram_data | device_data),
      .hold_i    (hold_rvalid_i[1]),
      .rvalid_o  (data_rvalid),
      .rdata_o   (data_rdata)
  );

  frodov_rom u_rom (
      .clk_i,
      .rst_ni,
      .fetch_i(fetch),
      .addr_i (instr_addr),
      .word_o (rom_instr),
      .loading_o
  );

  frodov_memory #(
      .Base (FlashBase),
      .Bytes(FlashBytes)
  ) u_flash (
      .clk_i,
      .fetch_i      (fetch),
      .instr_addr_i (instr_addr),
      .instr_word_o (flash_instr),
      .access_i     (access),
      .data_addr_i  (data_addr),
      .write_bytes_i(data_we && loading_o ? data_be : '0),
      .write_word_i (data_wdata),
      .data_word_o  (flash_data)
  );

  frodov_memory #(
      .Base (RamBase),
      .Bytes(RamBytes)
  ) u_ram (
      .clk_i,
      .fetch_i      (fetch),
      .instr_addr_i (instr_addr),
      .instr_word_o (ram_instr),
      .access_i     (access),
      .data_addr_i  (data_addr),
      .write_bytes_i(data_we ? data_be : '0),
      .write_word_i (data_wdata),
      .data_word_o  (ram_data)
  );

  frodov_devices #(
      .ClocksPerBit(ClocksPerBit)
  ) u_devices (
      .clk_i,
      .rst_ni,
      .access_i   (access),
      .write_i    (data_we),
      .addr_i     (data_addr),
      .word_i     (data_wdata),
      .word_o     (device_data),
      .ready_o    (devices_ready),
      .uart_rx_i,
      .uart_tx_o,
      .noise_valid_i(noise_valid_i && ZKR_SAMPLES_PER_BIT == 0),
      .noise_i,
      .timer_irq_o(timer_irq),
      .ended_o,
      .failed_o
  );

endmodule
