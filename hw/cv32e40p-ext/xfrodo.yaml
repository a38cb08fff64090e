# The Xfrodo instruction set. `make generate` rewrites everything that derives from this file.
#
# An instruction's fixed bits are its opcode, funct3 and funct7. Every other bit belongs to an
# operand or is zero, and all remaining encodings are reserved and trap.

name: Xfrodo
version: [1, 0]
opcode: 0x2B # custom-1

# Read-only. Bits 31:24 and 23:16 hold the version, bits 7:0 one flag per unit.
csr: {name: xfrodoinfo, address: 0xCE0}

# A unit's place in this list is its bit in the CSR, so new units go last.
units:
  - {name: keccak, parameter: XFRODO_KECCAK, summary: "Keccak-f[1600] on a private state"}
  - {name: mac, parameter: XFRODO_MAC, summary: Two 16-bit multiply-accumulates}
  - {name: sampler, parameter: XFRODO_SAMPLER, summary: FrodoKEM's noise distributions}
  - {name: zkne, parameter: ZKNE, summary: The ratified AES encryption instructions}

# `bits` lists an immediate's pieces from its most significant bit down, as [high, low].
# The value is scaled by 2^`shift`. Values above `max` are reserved.
immediates:
  word_i: {name: word, bits: [[25, 20]], max: 49}
  word_s: {name: word, bits: [[25, 25], [11, 7]], max: 49}
  word_m: {name: word, bits: [[7, 7], [24, 20]], max: 49}
  offset: {bits: [[31, 25], [11, 9]], shift: 2, signed: true}
  round: {bits: [[24, 20]], max: 23}
  byte: {bits: [[26, 25]]}
  pair: {bits: [[25, 25]]}
  bs: {bits: [[31, 30]]}

# `accumulates`: rd is a source too. `stores`: a word goes to offset(rs1).
# `standard`: binutils and Spike already know the instruction under this extension's name.
instructions:
  - mnemonic: keccak.clear
    unit: keccak
    funct3: 6
    funct7: 0x20
    operation: K = 0

  - mnemonic: keccak.f1600
    unit: keccak
    operands: round
    funct3: 6
    funct7: 0x21
    operation: K = Round(K, round)

  - mnemonic: keccak.f1600.all
    unit: keccak
    funct3: 6
    funct7: 0x22
    operation: K = Round(K, r) for r = 0 to 23

  - mnemonic: keccak.read
    unit: keccak
    operands: rd, word_i(rs1)
    funct3: 6
    funct7: 0x24
    operation: rd = K[rs1 + word]

  - mnemonic: keccak.xor
    unit: keccak
    operands: rs2, word_s(rs1)
    funct3: 6
    funct7: 0x26
    operation: K[rs1 + word] ^= rs2

  - mnemonic: keccak.sw
    unit: keccak
    operands: word_m, offset(rs1)
    funct3: 5
    stores: true
    operation: memory[rs1 + offset] = K[word]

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
