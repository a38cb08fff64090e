// When a microcontroller's flash would answer. The data itself comes from the SoC's memory.
//
// The flash reads one line of 16 bytes at a time, in 1 + wait_states_i cycles, and finishes a read
// that it has begun. Data has one line buffer. Instructions have two, for an even and an odd line.
// When neither bus is waiting, the flash prefetches the line after the latest instruction's.
module frodov_flash_timing (
    input logic clk_i,
    input logic rst_ni,

    input  logic [ 7:0] wait_states_i,  // With 0, no request ever waits.
    input  logic [ 1:0] wants_i,        // Bit 0 is the instruction bus, and bit 1 the data bus.
    input  logic [31:0] instr_addr_i,
    input  logic [31:0] data_addr_i,
    output logic [ 1:0] waits_o
);

  // Line 0 is not in the flash, so it stands for none.
  typedef logic [27:0] line_t;

  line_t instr_line, data_line, next_line_q;
  line_t instr_buffers_q[2], data_buffer_q, reading_q;
  logic for_data_q, ends_for_instr, ends_for_data, unused_offsets;
  logic [7:0] cycles_left_q;

  assign {instr_line, data_line} = {instr_addr_i[31:4], data_addr_i[31:4]};
  assign unused_offsets = ^{instr_addr_i[3:0], data_addr_i[3:0]};

  assign ends_for_instr = cycles_left_q == 8'd1 && !for_data_q;
  assign ends_for_data = cycles_left_q == 8'd1 && for_data_q;
  assign waits_o[0] = wait_states_i != '0 && wants_i[0] &&
      instr_line != instr_buffers_q[instr_line[0]] && !(ends_for_instr && instr_line == reading_q);
  assign waits_o[1] = wait_states_i != '0 && wants_i[1] &&
      data_line != data_buffer_q && !(ends_for_data && data_line == reading_q);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      instr_buffers_q <= '{default: '0};
      {data_buffer_q, next_line_q, reading_q, for_data_q, cycles_left_q} <= '0;
    end else if (wait_states_i != '0) begin
      if (wants_i[0]) next_line_q <= instr_line + 1'b1;
      if (ends_for_instr) instr_buffers_q[reading_q[0]] <= reading_q;
      if (ends_for_data) data_buffer_q <= reading_q;

      if (cycles_left_q != '0) begin
        cycles_left_q <= cycles_left_q - 8'd1;
      end else if (waits_o != '0 || next_line_q != instr_buffers_q[next_line_q[0]]) begin
        reading_q     <= waits_o[1] ? data_line : waits_o[0] ? instr_line : next_line_q;
        for_data_q    <= waits_o[1];
        cycles_left_q <= wait_states_i;
      end
    end
  end

endmodule
