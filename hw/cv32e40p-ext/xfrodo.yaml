# The Xfrodo instruction set. `make generate` rewrites everything that derives from this file.
#
# An instruction's fixed bits are its opcode, funct3, funct7 and `bits`. Every other bit belongs to an
# operand or is zero, and all remaining encodings are reserved and trap.

name: Xfrodo
version: [1, 2]
opcode: 0x2B # custom-1

# Read-only. Bits 31:24 and 23:16 hold the version, bits 15:0 one flag per unit.
csr: {name: xfrodoinfo, address: 0xCE0}

# A unit's place in this list is its bit in the CSR, so new units go last. A unit brings in the
# one that it `needs`.
units:
  - {name: keccak, parameter: XFRODO_KECCAK, summary: "Keccak-f[1600] on a private state"}
  - {name: mac, parameter: XFRODO_MAC, summary: Two 16-bit multiply-accumulates}
  - {name: sampler, parameter: XFRODO_SAMPLER, summary: FrodoKEM's noise distributions}
  - {name: zkne, parameter: ZKNE, summary: The ratified AES encryption instructions}
  - {name: tile, parameter: XFRODO_TILE, summary: The tile engine, needs: keccak}
  - {name: trivium, parameter: XFRODO_TRIVIUM, summary: "Trivium, at 32 bits a cycle"}
  - {name: aes, parameter: XFRODO_AES, summary: AES-128 blocks for the tile engine, needs: tile}
  - {name: vault, parameter: XFRODO_VAULT, summary: FrodoKEM on masked secrets, needs: keccak}

# The sizes of the units' state. scripts/frodov/isa/geometry.py derives the places in it.
geometry:
  keccak_words: 50 # K
  trivium_words: 9 # T
  tile_slots: 56 # M has at least this many slots, the near ones,
  tile_columns: 8 # each with one word for each column. V is one more slot.
  tile_fields: 3 # The factors in one halfword of M.
  tile_field_stride: 64 # Slots from one field to the next.
  tile_run_words: 42 # The words of K that a run can reach: the rate of SHAKE128.
  tile_noise_words: 34 # Those that tile.noise takes with tables 1 and 2: the rate of SHAKE256.
  tile_aes_words: 4 # A block of AES.
  tile_seed_words: 6 # Z
  tile_far_slots: 4096 # The most slots that M can have. The .far instructions count modulo this.
  tile_slot_step: 4 # The slots of M are a multiple of this: the most that one cycle works on.

# The values of the owner O that are no address, and the fields of the watch W. A mark in W says
# that other code has used a unit, and has that unit's bit in the CSR.
owner:
  owner_free: 0
  owner_running: 2
  owner_away: 4
  mark_far: 0x8000 # The far slots have a mark of their own.
  watch_slots_shift: 16 # From this bit on, the slots of the window that are the owner's.

# The choices in a long run, each in its place.
long_run:
  view_words: 0
  view_fields: 0x10000000
  view_pairs: 0x20000000
  source_stream: 0
  source_tiles: 0x40000000
  source_aes: 0x80000000

# The fields of a job for vault.start, and what vault.step finds.
vault:
  vault_keygen: 0
  vault_encaps: 1
  vault_decaps: 2
  vault_renew: 3
  vault_long_key: 0x04
  vault_n_640: 0x00
  vault_n_976: 0x08
  vault_n_1344: 0x10
  vault_n_176: 0x18 # A toy for tests.
  vault_salt: 0x20
  vault_aes: 0x40
  vault_idle: 0
  vault_done: 1
  vault_fault: 2
  vault_no_entropy: 3
  vault_paused: 4
  vault_wants: 5
  vault_gives: 6
  vault_status_mask: 7 # The bits above are the job's tag.
  vault_pause_entries: 1024 # A long line of its program pauses after so many.

# `bits` lists an immediate's pieces from its most significant bit down, as [high, low].
# The value is scaled by 2^`shift`. Values above `max`, or not `below` a size, are reserved.
immediates:
  word_i: {name: word, bits: [[25, 20]], below: keccak_words}
  word_s: {name: word, bits: [[25, 25], [11, 7]], below: keccak_words}
  word_m: {name: word, bits: [[7, 7], [24, 20]], below: keccak_words}
  offset: {bits: [[31, 25], [11, 9]], shift: 2, signed: true}
  round: {bits: [[24, 20]], max: 23}
  byte: {bits: [[26, 25]]}
  pair: {bits: [[25, 25]]}
  bs: {bits: [[31, 30]]}
  index_i: {name: index, bits: [[25, 20]]}
  index_s: {name: index, bits: [[25, 25], [11, 7]]}
  half: {bits: [[25, 25]]}
  quarter: {bits: [[26, 25]]}
  column: {bits: [[27, 25]], below: tile_columns}
  skip: {bits: [[28, 25]], shift: 1}
  table: {bits: [[26, 25]], max: 2}

# The parts of the units' state, each with its unit. M stands for the near slots of the engine's
# memory, and `far` for the others. J is the vault's job, which no instruction can read.
parts: {K: keccak, M: tile, V: tile, Z: tile, far: tile, T: trivium, J: vault}

# An instruction that uses K, the tile engine or the vault is a command, which the engine runs. It
# stays in the decode stage until what it `waits` for is free, and then `occupies` some of these.
resources:
  keccak: "`K`, while a permutation, an AES block or a job has it"
  feed: the place of the one job that can wait for its blocks
  steps: the lanes, until a job has begun its last step
  sums: "`V`, until sums have arrived there or a job has taken its factors"
  writes: "`M`, until all that is to be written has arrived"
  last_write: the word that the command before writes, if the engine has the CPU's clock
  vault: the vault, until it pauses, wants a word, has one, or has no job

# `reads`, `writes`, `zeroes`: the parts that it uses, at once or by the `job` that it starts. The
#   dirty flags and the owner's watch derive from these.
# `also_with`: it exists if this other unit does, too.
# `accumulates`: rd is a source too. `stores`, `loads`: a word goes to, or comes from, offset(rs1).
# `counts`: a command that also adds rs1 to rd, by which a program can tell that it has run.
# `operation` may name a size of the geometry, as `$tile_columns`.
# `standard`: binutils and Spike already know the instruction under this extension's name.
instructions:
  - mnemonic: keccak.clear
    unit: keccak
    funct3: 6
    funct7: 0x20
    zeroes: [K]
    waits: [keccak]
    operation: K = 0

  - mnemonic: keccak.f1600
    unit: keccak
    operands: round
    funct3: 6
    funct7: 0x21
    writes: [K]
    waits: [keccak]
    operation: K = Round(K, round)

  - mnemonic: keccak.f1600.all
    unit: keccak
    funct3: 6
    funct7: 0x22
    writes: [K]
    waits: [keccak]
    occupies: [keccak]
    operation: K = Round(K, r) for r = 0 to 23

  - mnemonic: keccak.f1600.count
    unit: keccak
    operands: rd, rs1
    funct3: 6
    funct7: 0x23
    counts: true
    writes: [K]
    waits: [keccak]
    occupies: [keccak]
    operation: K = Round(K, r) for r = 0 to 23, and rd += rs1

  - mnemonic: keccak.read
    unit: keccak
    operands: rd, word_i(rs1)
    funct3: 6
    funct7: 0x24
    reads: [K]
    waits: [keccak]
    operation: rd = K[rs1 + word]

  - mnemonic: keccak.xor
    unit: keccak
    operands: rs2, word_s(rs1)
    funct3: 6
    funct7: 0x26
    writes: [K]
    waits: [keccak]
    operation: K[rs1 + word] ^= rs2

  - mnemonic: keccak.sw
    unit: keccak
    operands: word_m, offset(rs1)
    funct3: 5
    stores: true
    reads: [K]
    waits: [keccak]
    operation: memory[rs1 + offset] = K[word]

  - mnemonic: keccak.lw
    unit: keccak
    operands: word_m, offset(rs1)
    funct3: 5
    bits: 0x100
    loads: true
    writes: [K]
    waits: [keccak]
    operation: K[word] ^= memory[rs1 + offset]

  - mnemonic: pq.mac2
    unit: mac
    operands: rd, rs1, rs2
    funct3: 6
    funct7: 0x00
    accumulates: true
    operation: rd.h[i] += rs1.h[i] * rs2.h[i]

  - mnemonic: pq.mac2.p
    unit: mac
    operands: rd, rs1, rs2, pair
    funct3: 6
    funct7: 0x02
    accumulates: true
    operation: rd.h[i] += rs1.h[i] * rs2.b[2 * pair + i]

  - mnemonic: pq.mac2.lp
    unit: mac
    operands: rd, rs1, rs2, pair
    funct3: 6
    funct7: 0x04
    accumulates: true
    operation: rd.h[i] += rs1.h[0] * rs2.b[2 * pair + i]

  - mnemonic: pq.mac2.hp
    unit: mac
    operands: rd, rs1, rs2, pair
    funct3: 6
    funct7: 0x06
    accumulates: true
    operation: rd.h[i] += rs1.h[1] * rs2.b[2 * pair + i]

  - mnemonic: pq.mac2.b
    unit: mac
    operands: rd, rs1, rs2, byte
    funct3: 6
    funct7: 0x08
    accumulates: true
    operation: rd.h[i] += rs1.h[i] * rs2.b[byte]

  - mnemonic: pq.frodo_640
    unit: sampler
    operands: rd, rs1
    funct3: 6
    funct7: 0x10
    operation: rd.h[i] = Noise640(rs1.h[i])

  - mnemonic: pq.frodo_976
    unit: sampler
    operands: rd, rs1
    funct3: 6
    funct7: 0x11
    operation: rd.h[i] = Noise976(rs1.h[i])

  - mnemonic: pq.frodo_1344
    unit: sampler
    operands: rd, rs1
    funct3: 6
    funct7: 0x12
    operation: rd.h[i] = Noise1344(rs1.h[i])

  - mnemonic: aes32esi
    unit: zkne
    standard: zkne
    operands: rd, rs1, rs2, bs
    opcode: 0x33
    funct3: 0
    funct7: 0x11
    operation: rd = rs1 ^ rol(SubByte(rs2.b[bs]), 8 * bs)

  - mnemonic: aes32esmi
    unit: zkne
    standard: zkne
    operands: rd, rs1, rs2, bs
    opcode: 0x33
    funct3: 0
    funct7: 0x13
    operation: rd = rs1 ^ rol(MixColumn(SubByte(rs2.b[bs])), 8 * bs)

  - mnemonic: tile.clear
    unit: tile
    funct3: 7
    funct7: 0x00
    zeroes: [M, V, Z]
    job: clear
    waits: [steps, sums, writes]
    occupies: [steps, writes]
    operation: X = 0

  - mnemonic: tile.read
    unit: tile
    operands: rd, index_i(rs1)
    funct3: 7
    funct7: 0x14
    reads: [M, V, Z]
    waits: [sums, writes]
    operation: rd = X[rs1 + index]

  - mnemonic: tile.write
    unit: tile
    operands: rs2, index_s(rs1)
    funct3: 7
    funct7: 0x16
    writes: [M, V, Z]
    waits: [steps, sums]
    occupies: [writes, last_write]
    operation: X[rs1 + index] = rs2

  - mnemonic: tile.write.f
    unit: tile
    operands: rs2, index_s(rs1)
    funct3: 7
    funct7: 0x18
    writes: [M]
    waits: [steps, last_write]
    occupies: [writes, last_write]
    operation: F[rs1 + index].h[i] = rs2.h[i]

  - mnemonic: tile.write.v
    unit: tile
    operands: rs2, column
    funct3: 7
    funct7: 0x08
    writes: [V]
    waits: [sums]
    operation: V[column] = rs2

  - mnemonic: tile.seed
    unit: tile
    operands: rs1
    funct3: 7
    funct7: 0x01
    reads: [Z]
    writes: [K]
    waits: [feed]
    occupies: [keccak, feed, steps]
    operation: K = Z, with K[0] ^= rs1 and K[$tile_padding_word] = 0x80000000

  - mnemonic: tile.mac
    unit: tile
    operands: rs1, half
    funct3: 7
    funct7: 0x02
    reads: [K, V]
    writes: [M]
    job: mac
    waits: [feed, sums]
    occupies: [keccak, feed, steps, sums, writes]
    operation: M[$tile_columns * p + k].h[i] += K[w].h[i] * Factor(V[k].h[half]) for (w, p) in Run(rs1)

  - mnemonic: tile.dot
    unit: tile
    operands: rs1
    funct3: 7
    funct7: 0x04
    reads: [K, M]
    writes: [V]
    job: dot
    waits: [feed, writes]
    occupies: [keccak, feed, steps, sums]
    operation: V[k].h[i] += K[w].h[i] * F[$tile_columns * p + k].h[i] for (w, p) in Run(rs1)

  - mnemonic: tile.sum
    unit: tile
    operands: rd, rs1, quarter
    funct3: 7
    funct7: 0x10
    reads: [V]
    zeroes: [V]
    waits: [sums]
    operation: rd.h[i] = rs1.h[i] + V[k].h[0] + V[k].h[1], then V[k] = 0, for k = 2 * quarter + i

  - mnemonic: tile.pack15
    unit: tile
    operands: rd, rs1, rs2, skip
    funct3: 7
    funct7: 0x20
    operation: rd = Pack15(rs1, rs2) without its first skip bits

  - mnemonic: tile.unpack15
    unit: tile
    operands: rd, rs1, rs2, skip
    funct3: 7
    funct7: 0x30
    operation: rd = Unpack15(rs1, rs2 without their first skip bits)

  - mnemonic: tile.pack16
    unit: tile
    operands: rd, rs1
    funct3: 7
    funct7: 0x1A
    operation: rd.b[j] = rs1.b[j ^ 1]

  - mnemonic: trivium.next
    unit: trivium
    operands: rd
    funct3: 6
    funct7: 0x30
    writes: [T]
    operation: rd = the next 32 bits of T's stream

  - mnemonic: trivium.shift
    unit: trivium
    operands: rd, rs1
    funct3: 6
    funct7: 0x31
    writes: [T]
    operation: rd = T[0], T[j] = T[j + 1], T[8] = rs1

  - mnemonic: tile.slots
    unit: tile
    operands: rd
    funct3: 7
    funct7: 0x4A
    operation: rd = the number of slots in M

  - mnemonic: tile.base
    unit: tile
    operands: rd
    funct3: 7
    funct7: 0x4C
    operation: rd = the address of the window, if M has far slots

  - mnemonic: tile.read.far
    unit: tile
    operands: rd, index_i(rs1)
    funct3: 7
    funct7: 0x40
    reads: [M, far]
    waits: [sums, writes]
    operation: rd = M[rs1 + index]

  - mnemonic: tile.write.far
    unit: tile
    operands: rs2, index_s(rs1)
    funct3: 7
    funct7: 0x42
    writes: [M, far]
    waits: [steps]
    occupies: [writes, last_write]
    operation: M[rs1 + index] = rs2

  - mnemonic: tile.mac.far
    unit: tile
    operands: rs1, half
    funct3: 7
    funct7: 0x44
    reads: [K, V]
    writes: [M, far]
    job: mac
    waits: [feed, sums]
    occupies: [keccak, feed, steps, sums, writes]
    operation: M[$tile_columns * p + k].h[i] += K[w].h[i] * Factor(V[k].h[half]) for (w, p) in FarRun(rs1)

  - mnemonic: tile.mac.word
    unit: tile
    operands: rs1, rs2, half
    funct3: 7
    funct7: 0x48
    reads: [V]
    writes: [M, far]
    job: mac
    waits: [steps, sums, last_write]
    occupies: [writes, last_write]
    operation: M[$tile_columns * p + k].h[i] += rs2.h[i] * Factor(V[k].h[half]) for p = Slot(rs1)

  - mnemonic: tile.dot.far
    unit: tile
    operands: rs1
    funct3: 7
    funct7: 0x46
    reads: [K, M, far]
    writes: [V]
    job: dot
    waits: [feed, writes]
    occupies: [keccak, feed, steps, sums]
    operation: V[k].h[i] += K[w].h[i] * Factor(M[$tile_columns * p + k].h[i]) for (w, p) in FarRun(rs1)

  - mnemonic: tile.clear.far
    unit: tile
    operands: rs1
    funct3: 7
    funct7: 0x47
    zeroes: [M, far]
    job: clear
    waits: [steps]
    occupies: [steps, writes]
    operation: M[$tile_columns * p + k] = 0 for (w, p) in FarRun(rs1)

  - mnemonic: tile.aes
    unit: aes
    operands: rs1
    funct3: 7
    funct7: 0x4B
    reads: [Z]
    writes: [K]
    waits: [feed]
    occupies: [keccak, feed, steps]
    operation: K = Aes128(Z, rs1)

  - mnemonic: tile.mac.row
    unit: tile
    operands: rd, rs1, rs2, half
    funct3: 7
    funct7: 0x4E
    counts: true
    reads: [V, Z]
    writes: [K, M, far]
    job: mac
    waits: [feed, sums]
    occupies: [keccak, feed, steps, sums, writes]
    operation: M[j].h[i] += x.h[i] * Factor(V[k].h[half]) for (x, j, k) in Row(rs1, rs2), and rd += rs1

  - mnemonic: tile.dot.row
    unit: tile
    operands: rd, rs1, rs2
    funct3: 7
    funct7: 0x4D
    counts: true
    reads: [M, far, Z]
    writes: [K, V]
    job: dot
    waits: [feed, writes]
    occupies: [keccak, feed, steps, sums]
    operation: V[k].h[i] += x.h[i] * Stored(j).h[i] for (x, j, k) in Row(rs1, rs2), and rd += rs1

  - mnemonic: tile.noise
    unit: tile
    operands: rd, rs1, rs2, table
    funct3: 7
    funct7: 0x50
    counts: true
    writes: [K, M, far]
    waits: [feed]
    occupies: [keccak, feed, steps, writes]
    operation: Put(j, Noise(x, table)) for (x, j, rs2) in Stream(rs1), and rd += rs1

  - mnemonic: tile.dot.word
    unit: tile
    operands: rs2, index_s(rs1)
    funct3: 7
    funct7: 0x54
    reads: [M, far]
    writes: [V]
    job: dot
    waits: [steps, writes]
    occupies: [sums]
    operation: V[k].h[i] += rs2.h[i] * Factor(M[$tile_columns * (rs1 + index) + k].h[i])

  - mnemonic: tile.dot16
    unit: tile
    operands: rs1
    funct3: 7
    funct7: 0x56
    reads: [M, far]
    writes: [K, V]
    job: dot
    waits: [feed, writes]
    occupies: [keccak, feed, steps, sums]
    operation: V[k].h[i] += Pack16(x).h[i] * Stored(j).h[i] for (x, j, k) in Stream(rs1)

  - mnemonic: tile.put
    unit: tile
    operands: rd, rs1, rs2
    funct3: 7
    funct7: 0x57
    counts: true
    writes: [K, M, far]
    waits: [feed]
    occupies: [keccak, feed, steps, writes]
    operation: Put(j, x) for (x, j, rs2) in Stream(rs1), and rd += rs1

  - mnemonic: tile.match15
    unit: tile
    operands: rs2, index_s(rs1)
    funct3: 7
    funct7: 0x58
    reads: [M, far]
    writes: [V]
    waits: [steps, writes]
    occupies: [sums]
    operation: V[0].h[(M[rs1 + index] ^ rs2) & 0x7FFF7FFF != 0] += 1

  - mnemonic: tile.match16
    unit: tile
    operands: rs1, rs2
    funct3: 7
    funct7: 0x5A
    reads: [M, far]
    writes: [K, V]
    waits: [feed, writes]
    occupies: [keccak, feed, steps, sums]
    operation: V[0].h[M[j] != Pack16(x)] += 1 for (x, j, rs2) in Stream(rs1)

  - mnemonic: tile.read16
    unit: tile
    operands: rd, index_i(rs1)
    funct3: 7
    funct7: 0x5C
    reads: [M, far]
    waits: [sums, writes]
    operation: rd = Pack16(M[rs1 + index])

  - mnemonic: vault.start
    unit: vault
    operands: rd, rs1, rs2
    funct3: 6
    funct7: 0x40
    writes: [J]
    waits: [vault]
    occupies: [vault]
    operation: rd = (J is under way with a tag other than rs2), and if not, J = job rs1 with tag rs2

  - mnemonic: vault.step
    unit: vault
    operands: rd
    funct3: 6
    funct7: 0x41
    writes: [J, K]
    waits: [keccak, vault]
    occupies: [keccak, vault]
    operation: rd = J's tag and status, and if J is paused, it goes on

  - mnemonic: vault.put
    unit: vault
    operands: rs2
    funct3: 6
    funct7: 0x42
    writes: [J]
    waits: [vault]
    occupies: [vault]
    operation: J's next word of input = rs2

  - mnemonic: vault.get
    unit: vault
    operands: rd
    funct3: 6
    funct7: 0x43
    writes: [J]
    waits: [vault]
    occupies: [vault]
    operation: rd = J's next word of output

  - mnemonic: vault.clear
    unit: vault
    funct3: 6
    funct7: 0x44
    zeroes: [J]
    waits: [vault]
    occupies: [vault]
    operation: J ends, and the vault is wiped

  - mnemonic: units.dirty
    unit: keccak
    also_with: trivium
    operands: rd
    funct3: 6
    funct7: 0x28
    operation: rd = the CSR bits of the dirty units

  - mnemonic: units.claim
    unit: keccak
    also_with: trivium
    operands: rd
    funct3: 6
    funct7: 0x29
    operation: rd = (O != FREE), and if O is FREE, O = AWAY

  - mnemonic: units.release
    unit: keccak
    also_with: trivium
    operands: rd
    funct3: 6
    funct7: 0x2A
    operation: rd = (O != RUNNING or W has a mark), then O = FREE, and W gets all marks

  - mnemonic: units.swap
    unit: keccak
    also_with: trivium
    operands: rd, rs1
    funct3: 6
    funct7: 0x2C
    operation: rd = O, O = rs1

  - mnemonic: units.watch
    unit: keccak
    also_with: trivium
    operands: rd, rs1, rs2
    funct3: 6
    funct7: 0x2D
    operation: rd = W, then W loses the bits of rs1 and gets those of rs2
