# Faults in the SRAM's use, the window and the AES unit. The first four cost a build of the core each.

- name: RTL, the window passes a job that reaches its word
  file: hw/cv32e40p-ext/rtl/xfrodo_feed.sv
  old: "13'(place_i.slot) >= reach_q"
  new: "13'(place_i.slot) + 1'b1 >= reach_q"
  check: tests/hardware/test_hw_long_runs.py::test_the_window_passes_a_job_that_does_not_reach_it_and_else_waits
  expect: 'lock step differs'

- name: RTL, a step multiplies the slots before its run
  file: hw/cv32e40p-ext/rtl/xfrodo_tile_control.sv
  old: "7'(skipped_q) < 7'(i + 1) &&"
  new: ""
  check: tests/hardware/test_hw_wide.py::test_far_runs_sum_up[32]
  expect: 'lock step differs .* `tile\.(dot\.far|sum) '

- name: RTL, the second round of a cycle takes the first one's constant
  file: hw/cv32e40p-ext/rtl/xfrodo_keccak.sv
  old: "number |= 5'd1;"
  new: ""
  check: tests/hardware/test_hw_long_runs.py::test_noise_samples_a_stream_into_one_column[0-64]
  expect: 'lock step differs .*: (K\[\d+\]|M\[\d+\]|x\d+) is'

- name: RTL, the last round of AES mixes its columns
  file: hw/cv32e40p-ext/rtl/xfrodo_aes.sv
  old: "block_o = plus_next_key(substituted(state_q),"
  new: "block_o = plus_next_key(mixed_columns(substituted(state_q)),"
  check: tests/hardware/test_hw_wide.py::test_aes_makes_blocks_of_a[small]
  expect: 'lock step differs .* `(tile\.aes|keccak\.read) '

- name: RTL, a job starts on a row that is being written
  file: hw/cv32e40p-ext/rtl/xfrodo_feed.sv
  old: "order_q.is_new ? lanes_end_i : lanes_end_next_i"
  new: "lanes_end_next_i"
  check: &boundary_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_boundary_proof]
  expect: 'fails: .*no_read_overtakes_a_write'

- name: RTL, the window is granted while the feed gives a piece
  file: hw/cv32e40p-ext/rtl/xfrodo_feed.sv
  old: "yields_q && !takes_q;"
  new: "yields_q;"
  check: *boundary_proof
  expect: 'fails: .*(no_job_or_step_is_lost|no_read_overtakes_a_write)'

- name: RTL, the window overtakes the bus
  file: hw/cv32e40p-ext/rtl/xfrodo_bus.sv
  old: "&& outstanding_q == 2'(bus_rvalid_i)"
  new: ""
  check: &bus_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_bus_proof]
  expect: 'fails: .*answers_come_in_order'
  quick: true

- name: RTL, the window reaches past the memory
  file: hw/cv32e40p-ext/rtl/xfrodo_bus.sv
  old: "< Bytes;"
  new: "<= Bytes;"
  check: *bus_proof
  expect: 'fails: .*each_request_goes_to_one_side'

- name: RTL, an access from the block below the window goes to the bus
  file: hw/cv32e40p-ext/rtl/xfrodo_bus.sv
  old: "Block - 1'b1, Block,"
  new: "Block,"
  check: *bus_proof
  expect: 'fails: .*each_request_goes_to_one_side'

- name: RTL, the last round key stays
  file: hw/cv32e40p-ext/rtl/xfrodo_aes.sv
  old: "{whitened_i, key_i, 8'h01}"
  new: "{whitened_i, writes_o ? key_q : key_i, 8'h01}"
  check: tests/hardware/test_hw_units.py::test_proof[xfrodo_rounds_proof]
  expect: 'fails: no_round_key_outlives_its_block'

- name: RTL, nothing waits for AES
  file: hw/cv32e40p-ext/rtl/xfrodo_engine.sv
  old: "|| !aes_ends_soon"
  new: ""
  check: *boundary_proof
  expect: 'fails: .*(nothing_meets_a_block_in_the_making|keccak_sw_takes)'

- name: Spike, a far run stops at the near slots
  file: sim/spike/tile_model.cc
  old: "(has_fields ? kTileVectorIndex : memory.size())"
  new: "kTileVectorIndex"
  check: tests/hardware/test_hw_wide.py::test_far_runs_multiply_and_clear[32]
  expect: 'lock step differs .*: M\[\d+\] is'

- name: the indices of a block steer the window
  file: hw/cv32e40p-ext/rtl/xfrodo_feed.sv
  old: "has_no_run ? '0 : new_reach"
  new: "new_reach"
  check: tests/hardware/test_hw_wide.py::test_the_indices_do_not_steer_how_long_the_window_waits[tile.aes]
  expect: "assert \\d+ == \\d+"
