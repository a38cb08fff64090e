# Faults in the dirty flags, the claim, and the SoC around the core.

- name: RTL, a store through the window leaves the engine clean
  file: hw/cv32e40p-ext/rtl/xfrodo_guard.sv
  old: if (window_writes_i) tile_dirty_q <= 1'b1;
  new: ""
  check: tests/hardware/test_hw_guard.py::test_each_instruction_that_fills_a_unit_makes_it_dirty
  expect: 'lock step differs .* `units\.dirty '

- name: RTL, a task's own instructions disturb its claim
  file: hw/cv32e40p-ext/rtl/xfrodo_guard.sv
  old: "!interruptible_i && held"
  new: held
  check: tests/hardware/test_hw_guard.py::test_the_claim
  expect: 'lock step differs .* `units\.release '

- name: RTL, the flash never prefetches
  file: hw/rtl/frodov_flash_timing.sv
  old: next_line_q <= instr_line + 1'b1;
  new: next_line_q <= instr_line;
  check: tests/hardware/test_hw_system.py::test_prefetch_hides_three_wait_states_from_straight_code
  expect: assert .* == 4

- name: RTL, the UART takes a byte while it is full
  file: hw/soc/frodov_devices.sv
  old: ready_o = !sender_full;
  new: ready_o = 1'b1;
  check: tests/hardware/test_hw_board.py::test_timers_and_fast_printing_with_a_pc_whose_clock_is_off
  expect: assert b.* == b

- name: RTL, the flash stays writable after loading
  file: hw/soc/frodov_soc.sv
  old: data_we && loading_o
  new: data_we
  check: tests/hardware/test_hw_board.py::test_a_program_cannot_write_the_flash
  expect: assert b'ok\\nb' ==
