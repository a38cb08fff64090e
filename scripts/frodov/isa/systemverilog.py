"""Generates the decoder's package."""

from collections.abc import Iterable
from dataclasses import asdict

from frodov.isa.description import Extension, Instruction, Pattern

_IMMEDIATE_BITS = 6
_SEED, _MSECCFG = 0x015, (0x747, 0x757)


def _wildcard(pattern: Pattern) -> str:
    bits = (str(pattern.match >> i & 1) if pattern.mask >> i & 1 else "?" for i in range(32))
    return "32'b" + "".join(bits)[::-1]


def _any_access(*csrs: int) -> str:
    """The instructions that swap, and those that set or clear bits."""
    forms = ((0x1073, 0xFFF0_307F), (0x2073, 0xFFF0_207F))
    patterns = (Pattern(csr << 20 | match, mask) for csr in csrs for match, mask in forms)
    return ",\n      ".join(map(_wildcard, patterns))


def _immediate(insn: Instruction) -> str:
    # A store's offset takes the core's own path to the address adder.
    for operand in insn.immediates:
        if not operand.signed:
            pieces = ", ".join(f"instr[{high}:{low}]" for high, low in operand.pieces)
            return f"{_IMMEDIATE_BITS}'({{{pieces}}})"
    return "'0"


def _units(insn: Instruction) -> str:
    return " | ".join(f"UNIT_{unit.name.upper()}" for unit in insn.units)


def _set(name: str, members: list[Instruction]) -> str:
    bits = " |\n      ".join(f"ops_t'(1) << OP_{insn.identifier.upper()}" for insn in members)
    return f"  localparam ops_t {name.upper()} =\n      {bits};"


def _case(insn: Instruction) -> str:
    flags = [insn.uses("rs1"), insn.uses("rs2"), insn.accumulates]
    is_answer, gives = insn.effects.is_command and not insn.effects.counts, insn.uses("rd")
    flags += [gives and not is_answer, gives and is_answer]
    flags += [insn.accesses_memory, insn.stores]
    labels = ",\n      ".join(_wildcard(pattern) for pattern in insn.patterns())
    return (
        f"      {labels}:\n"
        f"        return '{{OP_{insn.identifier.upper()}, {_units(insn)}, "
        f"7'b{''.join(str(int(flag)) for flag in flags)}, {_immediate(insn)}}};"
    )


def _resources_of(effect: str, resources: Iterable[str]) -> str:
    tests = ",\n".join(f"      |(ops & {effect.upper()}_{name.upper()})" for name in resources)
    header = f"  function automatic resources_t {effect}(ops_t ops);"
    return f"{header}\n    return '{{\n{tests}\n    }};\n  endfunction"


def package(extension: Extension, notice: str) -> str:
    ops = [
        "NONE",
        "INFO",
        "SEED",
        "MSECCFG",
        *(insn.identifier.upper() for insn in extension.instructions),
    ]
    op_list = ",\n".join(f"    OP_{op}" for op in ops)
    units = "\n".join(
        f"  localparam units_t UNIT_{unit.name.upper()} = "
        f"{len(extension.units)}'h{1 << unit.bit:02x};"
        for unit in extension.units
    )
    # The RTL counts in slots, and has no use for the derived places.
    sizes = "\n".join(
        f"  localparam int {name.upper()} = {number};"
        for name, number in asdict(extension.geometry).items()
    )
    owner = "\n".join(
        f"  localparam logic [31:0] {name.upper()} = 32'h{number:x};"
        for name, number in extension.owner.items()
    )
    vault = "\n".join(
        f"  localparam int {name.upper()} = {number};" for name, number in extension.vault.items()
    )
    sets = "\n".join(_set(*each) for each in extension.sets.items())
    resources = "\n".join(f"    logic {name};" for name in extension.resources)
    present = "\n".join(
        f"    ops[OP_{insn.identifier.upper()}] = |(units & ({_units(insn)}));"
        for insn in extension.instructions
    )
    far_words = extension.geometry.tile_far_slots * extension.geometry.tile_columns
    cases = "\n".join(_case(insn) for insn in extension.instructions)
    # csrrs, csrrc and their immediate forms read without writing when their source is zero.
    csr_read = Pattern(extension.csr_address << 20 | 0x2073, 0xFFFF_A07F)
    # Zkr: a read of `seed` that does not write is illegal, and no bit of mseccfg can be set.
    seed_read = Pattern(_SEED << 20 | 0x2073, 0xFFFF_A07F)
    seed, mseccfg = _any_access(_SEED), _any_access(*_MSECCFG)
    return f"""\
// {notice}

package xfrodo_isa_pkg;

  localparam logic [31:0] INFO_VERSION = 32'h{extension.csr_version:08x};

  typedef logic [{len(extension.units) - 1}:0] units_t;
{units}

{sizes}

{owner}

  typedef enum logic [{(len(ops) - 1).bit_length() - 1}:0] {{
{op_list}
  }} op_e;

  // One bit for each operation, so that the execute stage spends no time on decoding.
  typedef logic [{len(ops) - 1}:0] ops_t;

  // Some of these serve only assertions, or only Spike.
  // verilator lint_off UNUSEDPARAM
{vault}

  // The operations that have each effect.
{sets}
  // verilator lint_on UNUSEDPARAM

  typedef struct packed {{
{resources}
  }} resources_t;

{_resources_of("waits_for", extension.resources)}

{_resources_of("occupies", extension.resources)}

  // Those that a core with these units has.
  function automatic ops_t ops_of(units_t units);
    ops_t ops = '0;
    ops[OP_INFO] = |units;
    ops[OP_SEED] = |(units & UNIT_KECCAK);
{present}
    return ops;
  endfunction

  typedef logic [{_IMMEDIATE_BITS - 1}:0] imm_t;
  // rs1 plus the immediate, as far as any unit's state reaches.
  typedef logic [{(far_words - 1).bit_length() - 1}:0] index_t;

  typedef struct packed {{
    logic reads_rs1;
    logic reads_rs2;
    logic reads_rd;
    logic writes_rd;
    logic loads_rd;  // With the engine's answer, which comes like a load's.
    logic accesses_memory;
    logic stores;
  }} ports_t;

  typedef struct packed {{
    op_e    op;
    units_t units;  // The instruction exists if any of these does.
    ports_t ports;
    imm_t   imm;
  }} decoded_t;

  function automatic decoded_t decode(logic [31:0] instr);
    // verilator lint_off CASEOVERLAP
    casez (instr)
{cases}
      {_wildcard(csr_read)}:
        return '{{OP_INFO, '1, 7'b0001000, '0}};
      {_wildcard(seed_read)}:
        return '{{OP_NONE, '0, '0, '0}};
      {seed}:
        return '{{OP_SEED, UNIT_KECCAK, 7'b0001000, '0}};
      {mseccfg}:
        return '{{OP_MSECCFG, UNIT_KECCAK, 7'b0001000, '0}};
      default:
        return '{{OP_NONE, '0, '0, '0}};
    endcase
    // verilator lint_on CASEOVERLAP
  endfunction

endpackage
"""
