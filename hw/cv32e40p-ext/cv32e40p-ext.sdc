# Constraints for cv32e40p_top alone. Every core meets them in the OSU 0.18 um cells.
# Set the period for your library; the ports' budgets are shares of it.
set period 7.5
create_clock -name clk_i -period $period [get_ports clk_i]
# It drives nothing unless XFRODO_ENGINE_CLOCK is 2. The two clocks are synchronous.
create_clock -name clk_engine_i -period [expr {$period / 2}] [get_ports clk_engine_i]

# The reset is released in step with the clock, early in the cycle.
set_input_delay -clock clk_i [expr {0.1 * $period}] [get_ports rst_ni]

set_input_delay -clock clk_i [expr {0.35 * $period}] [get_ports {
  instr_gnt_i instr_rvalid_i instr_rdata_i* data_gnt_i data_rvalid_i data_rdata_i*
  irq_i[*] debug_req_i fetch_enable_i noise_valid_i noise_i
}]

# A system ties these off, or changes them only while the core is held.
set_input_delay -clock clk_i 0 [get_ports {
  boot_addr_i* mtvec_addr_i* dm_halt_addr_i* dm_exception_addr_i* hart_id_i*
  pulp_clock_en_i scan_cg_en_i
}]

set_output_delay -clock clk_i [expr {0.2 * $period}] [all_outputs]
