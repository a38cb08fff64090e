# Faults in our RTL and in the patches. Each costs a build of the core, unless a proof catches it.

- name: RTL, the accumulator is not forwarded
  file: hw/cv32e40p-ext/patches/0001-decode-hook.patch
  old: regc_used_o    = xfrodo_ports_i.reads_rd;
  new: regc_used_o    = 1'b0;
  check: &random tests/hardware/test_hw_random.py::test_random_programs_agree_and_meet_every_goal
  expect: 'lock step differs .* `(pq\.mac2|keccak\.f1600\.count).*`: x\d+ is'

- name: RTL, nothing waits for a running permutation
  file: hw/cv32e40p-ext/patches/0001-decode-hook.patch
  old: " & (~xfrodo_stall_i)"
  new: ""
  check: *random
  expect: 'lock step differs .* `keccak\.'

- name: RTL, a misaligned keccak.sw takes its second address from its data
  file: hw/cv32e40p-ext/patches/0002-result-hook.patch
  old: xfrodo_en_i && !lsu_en_i
  new: xfrodo_en_i
  check: *random
  expect: 'lock step differs .* `keccak\.[ls]w .*`: its access'

- name: RTL, a flushed instruction changes the state
  file: hw/cv32e40p-ext/patches/0003-instantiate-xfrodo.patch
  old: .id_decoding_i(is_decoding)
  new: .id_decoding_i(is_decoding | id_stage_i.branch_taken_ex)
  check: *random
  expect: 'lock step differs .*: K\[\d+\] is'

- name: RTL, keccak.lw does not wait for its word
  file: hw/cv32e40p-ext/rtl/xfrodo_commands.sv
  old: "command_d.op[OP_KECCAK_XOR] = wb_done_i;"
  new: "command_d.op[OP_KECCAK_XOR] = 1'b1;"
  check: *random
  expect: 'lock step differs .*: (K\[\d+\]|x\d+) is'

- name: RTL, an instruction that an interrupt overtakes changes the state
  file: hw/cv32e40p-ext/rtl/xfrodo_extension.sv
  old: id_valid_i && id_decoding_i
  new: (id_valid_i && id_decoding_i || core_i.irq_ack_o && core_i.id_ready && !id_stall_o && id_op[OP_KECCAK_XOR])
  check: tests/hardware/test_hw_lockstep.py::test_kem_is_right_under_hostile_timing
  expect: 'lock step differs .*: K\[\d+\] is'

- name: RTL, a threshold is off by one
  file: hw/cv32e40p-ext/rtl/xfrodo_noise_pkg.sv
  old: "32613"
  new: "32614"
  check: tests/hardware/test_hw_units.py::test_sampler_on_every_input_in_both_halves[976]
  expect: 'lock step differs .* `pq\.frodo_976 '

- name: RTL, rounds 24 to 31 do not trap
  file: hw/cv32e40p-ext/rtl/xfrodo_isa_pkg.sv
  old: 32'b010000110???00000110000000101011
  new: 32'b01000011????00000110000000101011
  check: tests/hardware/test_hw_random.py::test_reserved_neighbours_of_instructions_trap
  expect: it traps only on Spike

- name: RTL, the instructions of absent units do not trap
  file: hw/cv32e40p-ext/rtl/xfrodo_extension.sv
  old: "|(id_decoded.units & Units)"
  new: "|id_decoded.units"
  check: tests/hardware/test_hw_base_core.py::test_units_off_is_upstream_cycle_for_cycle[False-1]
  expect: 'assert \(\d+, '

- name: RTL, the MAC takes its bytes as unsigned
  file: hw/cv32e40p-ext/rtl/xfrodo_mac.sv
  old: 16'(signed'(rs2_i[8*byte_index+:8]))
  new: 16'(rs2_i[8*byte_index+:8])
  check: &mac_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_mac_proof]
  expect: "fails: sums_are_right"
  quick: true

- name: RTL, the MAC is wrong for one accumulator in 2^32
  file: hw/cv32e40p-ext/rtl/xfrodo_mac.sv
  old: "active ? rd_i"
  new: "active && rd_i != 32'h1badcafe ? rd_i"
  check: *mac_proof
  expect: "fails: sums_are_right"

- name: RTL, the stall ends a cycle early
  file: hw/cv32e40p-ext/rtl/xfrodo_keccak_control.sv
  old: "Rounds - Notice * RoundsPerCycle"
  new: "Rounds - (Notice + 1) * RoundsPerCycle"
  check: &boundary_proof tests/hardware/test_hw_units.py::test_proof[xfrodo_boundary_proof]
  expect: 'fails: .*(nothing_meets_a_block_in_the_making|keccak_sw_takes)'

- name: RTL, a command acts in both halves of its cycle
  file: hw/cv32e40p-ext/rtl/xfrodo_engine.sv
  old: "op <= second_half_q ? '0 : early_op;"
  new: "op <= early_op;"
  check: *boundary_proof
  expect: 'fails: .*each_command_acts_once'

- name: RTL, keccak.sw stores whatever word the register points at
  file: hw/cv32e40p-ext/rtl/xfrodo_commands.sv
  old: "|| command_q.imm != id_imm_i"
  new: ""
  check: *boundary_proof
  expect: 'fails: .*keccak_sw_takes_its_own_word'

- name: RTL, the state is written behind the control logic's back
  file: hw/cv32e40p-ext/rtl/xfrodo_keccak.sv
  old: "end else if (clear || load_i || xor_en) begin"
  new: "end else if (clear || load_i || xor_en || op_i[OP_KECCAK_READ]) begin"
  check: tests/hardware/test_hw_units.py::test_proof[xfrodo_rounds_proof]
  expect: 'fails: state_is_otherwise_kept'

- name: RTL, the sampler is slightly off, under the library's self-test
  file: hw/cv32e40p-ext/rtl/xfrodo_noise_pkg.sv
  old: "13363"
  new: "13263"
  check: tests/firmware/test_checks_and_hashes.py::test_the_self_test_passes[pq]
  expect: the self-test has failed
