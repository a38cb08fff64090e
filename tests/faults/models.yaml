# Faults in the references (Spike and the Python model), and in what lock step relies on.

- name: Spike, a round constant is wrong
  file: sim/spike/xfrodo_model.cc
  old: "0x800000000000008b"
  new: "0x800000000000008a"
  check: tests/hardware/test_hw_units.py::test_keccak_at_lengths_around_the_rate[shake_128-168-whole]
  expect: 'lock step differs .* `keccak\.f1600\.all`: K\[0\] is'
  quick: true

- name: Spike, keccak.xor does not wrap its index
  file: sim/spike/xfrodo_model.cc
  old: "uint32_t word) {\n  index %= 64;"
  new: "uint32_t word) {"
  check: &random tests/hardware/test_hw_random.py::test_random_programs_agree_and_meet_every_goal
  expect: 'lock step differs .*: K\[\d+\] is'

- name: Spike, pq.mac2.hp takes a low half
  file: sim/spike/xfrodo_extension.cc
  old: times_pair(hart, 1, 1)
  new: times_pair(hart, 0, 1)
  check: *random
  expect: 'lock step differs .* `pq\.mac2\.hp .*`: x\d+ is'

- name: Spike, an instruction skips the next
  file: sim/spike/xfrodo_extension.cc
  old: int32_t(pc + 4)
  new: int32_t(pc + 8)
  check: *random
  expect: "lock step differs .*: the next pc is"

- name: Spike, the last threshold is missing
  file: sim/spike/xfrodo_model.cc
  old: 32725, 32765}
  new: 32725}
  check: tests/hardware/test_hw_units.py::test_sampler_on_every_input_in_both_halves[1344]
  expect: 'lock step differs .* `pq\.frodo_1344 '

- name: Python model, a threshold is off by one
  file: scripts/frodov/kem/model.py
  old: "32689"
  new: "32690"
  check: tests/hardware/test_hw_units.py::test_sampler_on_every_input_in_both_halves[640]
  expect: array_equal

- name: Spike, interrupts stay masked
  file: sim/spike/spike_reference.cc
  old: "& MSTATUS_MIE)"
  new: "& MSTATUS_SIE)"
  check: *random
  expect: took an interrupt that is masked on Spike

- name: Start-up code, debug mode leaves a trace
  file: sw/bsp/start.S
  old: "  dret\n"
  new: "  li t0, 0\n  dret\n"
  check: *random
  expect: debug mode wrote a register
