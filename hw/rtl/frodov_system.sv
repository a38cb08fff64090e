// The SoC in simulation: with large memories that can be slowed, and with probes into the core.
//
// Inputs and outputs are registered: after a clock edge, the outputs tell what happened in the
// cycle before it. The harness acts on the stores to the host's registers that it sees there.
module frodov_system
  import frodov_soc_pkg::*;
#(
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
    parameter int XFRODO_ENGINE_CLOCK = 1
) (
    input logic clk_i,
    input logic clk_engine_i,
    input logic rst_ni,
    output logic has_two_clocks_o,

    input logic [7:0] wait_states_i,
    input logic [7:0] flash_wait_states_i,
    input logic [1:0] hold_gnt_i,      // Bit 0 is the instruction bus, bit 1 the data bus.
    input logic [1:0] hold_rvalid_i,
    input logic       external_irq_i,
    input logic       debug_req_i,
    input logic       uart_rx_i,       // With one cycle for each bit.

    input  logic noise_valid_i,
    input  logic noise_i,
    output logic noise_taken_o,

    // An instruction left ID. Unless it is illegal, ecall or ebreak, it will complete.
    output logic        issued_o,
    output logic [31:0] issued_pc_o,
    output logic [31:0] issued_instr_o,  // Decompressed.
    output logic [31:0] issued_rs1_o,

    // The data bus accepted a request, or else the tile engine's window did.
    output logic        access_o,
    output logic        answered_o,          // Or the engine took up a command as a load.
    output logic        access_in_window_o,
    output logic [31:0] access_pc_o,
    output logic [31:0] access_addr_o,
    output logic        access_write_o,
    output logic [ 3:0] access_bytes_o,
    output logic [31:0] access_word_o,

    // For lock step. Unless ID is empty, issued_instr_o is the instruction that these speak of.
    output logic       id_full_o,
    output logic       id_traps_o,
    output logic       id_flushed_o,  // By a taken branch.
    output logic       irq_taken_o,
    output logic [4:0] irq_id_o,
    output logic       debug_taken_o,
    output logic       debug_mode_o,

    // The register file's two write ports, and the end of the execute stage.
    output logic        ex_write_o,
    output logic [ 4:0] ex_rd_o,
    output logic [31:0] ex_value_o,
    output logic        ex_done_o,
    output logic        load_done_o,
    output logic [ 4:0] load_rd_o,
    output logic [31:0] load_value_o,

    output logic asleep_o,        // In wfi, with no timer set.
    output logic wants_input_o,   // The program asked the UART for a byte, and it had none.
    output logic irq_enabled_o,
    output logic [31:0] sp_o,
    output logic [31:0] a0_o,
    output logic [31:0] a1_o
);

  localparam int FlashBytes = 4 << 20;  // The master matrix for n = 1344 takes 3.6 MB.

  logic external_irq_q, debug_req_q, noise_ready;
  logic [1:0] hold_gnt_q, hold_rvalid_q, waits, wants_flash, flash_waits;
  logic [7:0] wait_states_q, flash_wait_states_q;
  logic [31:0] oldest_instr_addr, oldest_data_addr;
  logic unused_tx, unused_loading, unused_ended, unused_failed;

  frodov_soc #(
      .BootAddress         (FlashBase),
      .FlashBytes          (FlashBytes),
      .RamBytes            (1 << 20),
      .ClocksPerBit        (1),
      .COREV_PULP          (COREV_PULP),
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
      .ZKR_SAMPLES_PER_BIT (2)
  ) u_soc (
      .clk_i,
      .clk_engine_i,
      .rst_ni,
      .noise_ready_o (noise_ready),
      .noise_valid_i,
      .noise_i,
      .uart_rx_i,
      .uart_tx_o     (unused_tx),
      .external_irq_i(external_irq_q),
      .debug_req_i   (debug_req_q),
      .hold_gnt_i    (hold_gnt_q),
      .hold_rvalid_i (hold_rvalid_q | waits | flash_waits),
      .loading_o     (unused_loading),
      .ended_o       (unused_ended),
      .failed_o      (unused_failed)
  );

  frodov_wait_states #(
      .FlashBytes(FlashBytes)
  ) u_instr_waits (
      .clk_i,
      .rst_ni,
      .wait_states_i(wait_states_q),
      .accepted_i   (u_soc.fetch),
      .addr_i       (u_soc.instr_addr),
      .answered_i   (u_soc.instr_rvalid),
      .waits_o      (waits[0]),
      .wants_flash_o(wants_flash[0]),
      .oldest_addr_o(oldest_instr_addr)
  );

  frodov_wait_states #(
      .FlashBytes(FlashBytes)
  ) u_data_waits (
      .clk_i,
      .rst_ni,
      .wait_states_i(wait_states_q),
      .accepted_i   (u_soc.access),
      .addr_i       (u_soc.data_addr),
      .answered_i   (u_soc.data_rvalid),
      .waits_o      (waits[1]),
      .wants_flash_o(wants_flash[1]),
      .oldest_addr_o(oldest_data_addr)
  );

  frodov_flash_timing u_flash_timing (
      .clk_i,
      .rst_ni,
      .wait_states_i(flash_wait_states_q),
      .wants_i      (wants_flash),
      .instr_addr_i (oldest_instr_addr),
      .data_addr_i  (oldest_data_addr),
      .waits_o      (flash_waits)
  );

  logic is_granted, is_command;
  assign is_granted = u_soc.u_cpu.core_i.load_store_unit_i.data_req_o &&
      u_soc.u_cpu.core_i.load_store_unit_i.data_gnt_i;
`ifdef FRODOV_UPSTREAM
  assign is_command = 1'b0;
`else
  assign is_command = u_soc.u_cpu.core_i.xfrodo_i.ex_loads_q;
`endif
  assign has_two_clocks_o = XFRODO_ENGINE_CLOCK == 2;

  always_ff @(posedge clk_i) begin
    external_irq_q <= external_irq_i;
    debug_req_q    <= debug_req_i;
    hold_gnt_q     <= hold_gnt_i;
    hold_rvalid_q  <= hold_rvalid_i;
    wait_states_q  <= wait_states_i;
    flash_wait_states_q <= flash_wait_states_i;

    noise_taken_o  <= noise_ready && noise_valid_i;

    issued_o       <= u_soc.u_cpu.core_i.id_valid && u_soc.u_cpu.core_i.is_decoding;
    issued_pc_o    <= u_soc.u_cpu.core_i.pc_id;
    issued_instr_o <= u_soc.u_cpu.core_i.instr_rdata_id;
    issued_rs1_o   <= u_soc.u_cpu.core_i.id_stage_i.operand_a_fw_id;

    access_o       <= is_granted && !is_command;
    answered_o     <= is_granted && is_command;
    access_in_window_o <= !u_soc.data_req;
    access_pc_o    <= u_soc.u_cpu.core_i.pc_ex;
    access_addr_o  <= u_soc.data_addr;
    access_write_o <= u_soc.data_we;
    access_bytes_o <= u_soc.data_be;
    access_word_o  <= u_soc.data_wdata;

    asleep_o       <= u_soc.u_cpu.core_sleep_o && u_soc.u_cpu.core_i.fetch_enable &&
        u_soc.u_devices.u_countdown.left_q == '0 && u_soc.u_devices.mtimecmp == '1;
    wants_input_o  <= u_soc.u_devices.reads && is_register(u_soc.data_addr, REG_INPUT) &&
        u_soc.u_devices.input_empty;
  end

  always_ff @(posedge clk_i) begin
    id_full_o <= u_soc.u_cpu.core_i.instr_valid_id;
    id_traps_o <= u_soc.u_cpu.core_i.id_stage_i.illegal_insn_dec ||
        u_soc.u_cpu.core_i.id_stage_i.ecall_insn_dec || u_soc.u_cpu.core_i.id_stage_i.ebrk_insn_dec;
    id_flushed_o <= u_soc.u_cpu.core_i.id_stage_i.branch_taken_ex;
    irq_taken_o <= u_soc.u_cpu.irq_ack_o;
    irq_id_o <= u_soc.u_cpu.irq_id_o;
    debug_taken_o <= u_soc.u_cpu.core_i.debug_csr_save;
    debug_mode_o <= u_soc.u_cpu.core_i.debug_mode;

    ex_write_o <= u_soc.u_cpu.core_i.regfile_alu_we_fw_power;
    ex_rd_o <= u_soc.u_cpu.core_i.regfile_alu_waddr_fw[4:0];
    ex_value_o <= u_soc.u_cpu.core_i.regfile_alu_wdata_fw;
    // A misaligned access passes through EX and WB twice. Only the second time counts.
    ex_done_o <= u_soc.u_cpu.core_i.ex_ready && !u_soc.u_cpu.core_i.data_misaligned;
    load_done_o <= u_soc.u_cpu.core_i.regfile_we_wb && u_soc.u_cpu.core_i.lsu_ready_wb &&
        !u_soc.u_cpu.core_i.data_misaligned_ex;
    load_rd_o <= u_soc.u_cpu.core_i.regfile_waddr_fw_wb_o[4:0];
    load_value_o <= u_soc.u_cpu.core_i.regfile_wdata;
  end

  assign irq_enabled_o = u_soc.u_cpu.core_i.m_irq_enable;
  assign sp_o = u_soc.u_cpu.core_i.id_stage_i.register_file_i.mem[2];
  assign a0_o = u_soc.u_cpu.core_i.id_stage_i.register_file_i.mem[10];
  assign a1_o = u_soc.u_cpu.core_i.id_stage_i.register_file_i.mem[11];

endmodule
