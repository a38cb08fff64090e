# Faults in the tile engine and Trivium. The first two cost a build of the core each.

- name: RTL, a run of fields does not pass into the next field between blocks
  file: hw/cv32e40p-ext/rtl/xfrodo_feed.sv
  old: "7'(words_q) >= 7'(NearSlots)"
  new: "7'(words_q) > 7'(NearSlots + 42)"
  check: tests/hardware/test_hw_long_runs.py::test_dot_row_multiplies_two_rows_of_a_by_three_fields[4]
  expect: 'lock step differs'

- name: RTL, a job is shorter if its entries are zero
  file: hw/cv32e40p-ext/rtl/xfrodo_tile.sv
  old: "takes_i ? piece_i : own_piece"
  new: "takes_i ? (piece_i.job == JOB_MAC && (keccak_i[0] | keccak_i[20]) == 0 ? '0 : piece_i) : own_piece"
  check: tests/hardware/test_hw_tile.py::test_time_depends_on_the_length_of_a_run_and_on_no_data[4]
  expect: 'assert \(\d+, \d+\) == \(\d+, \d+\)'

- name: RTL, the engine's memory is twice as large
  file: hw/cv32e40p-ext/rtl/xfrodo_tile_memory.sv
  old: Rows = Slots * Columns / RowWords
  new: Rows = 2 * Slots * Columns / RowWords
  check: tests/hardware/test_hw_tile_design.py::test_the_storage_is_what_is_counted[16]
  expect: "assert 28672 =="

- name: RTL, 12 lanes pass
  file: hw/cv32e40p-ext/rtl/xfrodo_parameter_checks.sv
  old: "|| 2 ** $clog2(TileLanes) != TileLanes"
  new: ""
  check: tests/hardware/test_hw_tile_design.py::test_yosys_refuses_a_bad_parameter[TileLanes=12]
  expect: DID NOT RAISE

- name: RTL, a command takes V before the last sums
  file: hw/cv32e40p-ext/rtl/xfrodo_tile.sv
  old: "(EngineClock == 1 || !ends_o)"
  new: "(EngineClock == 1 || !ends_next_o)"
  check: &boundary_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_boundary_proof]
  expect: 'fails: .*nothing_meets_sums_on_their_way'

- name: RTL, a piece loses its last word
  file: hw/cv32e40p-ext/rtl/xfrodo_tile_control.sv
  old: "piece_i.stop + ~piece_i.first"
  new: "piece_i.stop + ~piece_i.first - 1'b1"
  check: tests/hardware/test_hw_units.py::test_proof[xfrodo_tile_control_proof]
  expect: 'fails: each_word_is_taken_once_in_order'
  quick: true

- name: RTL, every instruction waits for a job
  file: hw/cv32e40p-ext/rtl/xfrodo_commands.sv
  old: "id_stall_o = id_decoding_i && ("
  new: "id_stall_o = id_decoding_i && (busy.steps || "
  check: *boundary_proof
  expect: 'fails: .*only_commands_stall'

- name: RTL, tile.clear leaves the copy of the factors
  file: hw/cv32e40p-ext/rtl/xfrodo_tile.sv
  old: "if (clears) factors_q <= '0; else if"
  new: "if"
  check: &wiping_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_wiping_proof]
  expect: 'fails: clear_wipes_the_private_copies'

- name: RTL, the lanes keep the word that they compared
  file: hw/cv32e40p-ext/rtl/xfrodo_tile_lanes.sv
  old: "? found_i : '0;"
  new: "? found_i : found_q;"
  check: *wiping_proof
  expect: 'fails: resting_lanes_hold_nothing'

- name: RTL, the feed does not wait for a permutation
  file: hw/cv32e40p-ext/rtl/xfrodo_engine.sv
  old: "keccak_ends && aes_ends"
  new: "aes_ends"
  check: *boundary_proof
  expect: 'fails: .*nothing_meets_a_block_in_the_making'

- name: RTL, a stalled trivium.next steps in every cycle
  file: hw/cv32e40p-ext/rtl/xfrodo_trivium.sv
  old: "commit_i && op_i[OP_TRIVIUM_NEXT]"
  new: "op_i[OP_TRIVIUM_NEXT]"
  check: *boundary_proof
  expect: 'fails: .*trivium_moves_only_as_ex_ends'

- name: Spike, tile.write.f writes field 3
  file: sim/spike/tile_model.cc
  old: "field < kTileFields ? 0x001f001fu"
  new: "field <= kTileFields ? 0x001f001fu"
  check: tests/hardware/test_hw_random.py::test_random_programs_meet_every_goal_with_all_units
  expect: 'lock step differs .*: M\[\d+\] is'

- name: Spike, a run does not pass into the next field
  file: sim/spike/tile_model.cc
  old: ends_field ? kTileFieldStride - kTileSlots
  new: ends_field ? 256 - kTileSlots
  check: tests/hardware/test_hw_tile.py::test_dot_multiplies_rows_of_a_by_s[4]
  expect: 'lock step differs .* `tile\.(dot|sum) '

- name: Spike, a tap of Trivium is wrong
  file: sim/spike/trivium_model.h
  old: s(264)
  new: s(263)
  check: tests/hardware/test_hw_units.py::test_trivium_gives_estream_s_vector
  expect: 'lock step differs .* `trivium\.next .*`: T\[\d\] is'
