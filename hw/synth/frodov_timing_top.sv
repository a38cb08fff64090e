// The core between registers, for Fmax. It computes nothing of use.
//
// On pins, the core's ports would stretch it across the chip, and their paths would not be timed.
// Here a shift register feeds every input and a register takes every output, as memories would.
// FRODOV_PARAMETERS is the list of the core's parameters.
module frodov_timing_top (
    input  logic clk_i,
    input  logic clk_engine_i,
    input  logic rst_ni,
    input  logic serial_i,
    output logic serial_o
);

  struct packed {
    logic instr_gnt, instr_rvalid, data_gnt, data_rvalid, debug_req, fetch_enable, noise_valid, noise;
    logic [31:0] instr_rdata, data_rdata, irq;
  } inputs_q;

  typedef struct packed {
    logic instr_req, data_req, data_we, irq_ack, havereset, running, halted, sleep, noise_ready;
    logic [3:0] data_be;
    logic [4:0] irq_id;
    logic [31:0] instr_addr, data_addr, data_wdata;
  } outputs_t;

  outputs_t outputs_d, outputs_q, signature_q;
  logic rst_nq;

  // The signature keeps every output alive, without a gate in front of outputs_q.
  always_ff @(posedge clk_i) begin
    rst_nq      <= rst_ni;
    inputs_q    <= {inputs_q[$bits(inputs_q)-2:0], serial_i};
    outputs_q   <= outputs_d;
    signature_q <= (signature_q << 1) ^ outputs_q;
  end
  assign serial_o = signature_q[$bits(outputs_t)-1];

  cv32e40p_top #(`FRODOV_PARAMETERS) u_cpu (
      .clk_i,
      .clk_engine_i,
      .rst_ni             (rst_nq),
      .pulp_clock_en_i    (1'b0),
      .scan_cg_en_i       (1'b0),
      .boot_addr_i        (32'h0),
      .mtvec_addr_i       (32'h0),
      .dm_halt_addr_i     (32'h800),
      .dm_exception_addr_i(32'h0),
      .hart_id_i          (32'h0),
      .instr_req_o        (outputs_d.instr_req),
      .instr_gnt_i        (inputs_q.instr_gnt),
      .instr_rvalid_i     (inputs_q.instr_rvalid),
      .instr_addr_o       (outputs_d.instr_addr),
      .instr_rdata_i      (inputs_q.instr_rdata),
      .data_req_o         (outputs_d.data_req),
      .data_gnt_i         (inputs_q.data_gnt),
      .data_rvalid_i      (inputs_q.data_rvalid),
      .data_we_o          (outputs_d.data_we),
      .data_be_o          (outputs_d.data_be),
      .data_addr_o        (outputs_d.data_addr),
      .data_wdata_o       (outputs_d.data_wdata),
      .data_rdata_i       (inputs_q.data_rdata),
      .irq_i              (inputs_q.irq),
      .irq_ack_o          (outputs_d.irq_ack),
      .irq_id_o           (outputs_d.irq_id),
      .debug_req_i        (inputs_q.debug_req),
      .debug_havereset_o  (outputs_d.havereset),
      .debug_running_o    (outputs_d.running),
      .debug_halted_o     (outputs_d.halted),
      .fetch_enable_i     (inputs_q.fetch_enable),
      .noise_ready_o      (outputs_d.noise_ready),
      .noise_valid_i      (inputs_q.noise_valid),
      .noise_i            (inputs_q.noise),
      .core_sleep_o       (outputs_d.sleep)
  );

endmodule
