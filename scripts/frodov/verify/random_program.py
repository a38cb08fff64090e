"""Seeded random programs that mix our instructions with the base ISA."""

import random
from collections.abc import Callable

from frodov.design.cores import STOCK, Core
from frodov.isa import description
from frodov.measure.program import Program
from frodov.verify import frame, reserved, steering
from frodov.verify.engine_pieces import EnginePieces
from frodov.verify.instructions import DATA, Instructions

LINES = 20_000
"""About so many lines of assembly make a program's body."""

_BRANCHES = ("beq", "bne", "blt", "bge", "bltu", "bgeu")


class _Generator:
    """Puts a body together from pieces, each of which is safe wherever it stands."""

    def __init__(self, seed: int, core: Core | None, sleeps: bool) -> None:
        self.dice = random.Random(seed)
        self.make = make = Instructions(self.dice)
        self.sleeps, self.core = sleeps, core
        self.extension = description.load()
        self.present = [
            insn for insn in self.extension.instructions if core and insn.exists_in(core.units)
        ]
        self.labels = 0
        lines = {make.alu: 14, make.constant: 4, make.load: 8, make.store: 4, self.system: 3}
        lines |= {make.multiply: 4, make.divide: 2, make.upper: 2}
        if core:
            lines |= {self.ours: 50, self.trap: 1}
        self.weights: dict[Callable[[], str | list[str]], float] = {self.branch: 6, self.jump: 2}
        self.weights |= {self.computed_address: 5, self.computed_jump: 3}
        self.weights.update(lines.items())
        if self.present:
            self.weights[self.dependence] = 12
        if any(insn.stores for insn in self.present):
            self.weights[self.transfers] = 1
        if any(insn.mnemonic == "units.swap" for insn in self.present):
            self.weights[self.ownership] = 1
        if core and "vault" in core.units:
            self.weights[self.vault_job] = 0.02
        if core and "tile" in core.units:
            engine = EnginePieces(make, self.present, core)
            self.weights |= {engine.access: 2, engine.chain: 1, engine.meeting: 3}
            self.weights |= {
                engine.crowd: 2,
                engine.match: 0.5,
                engine.beside: 0.5 * core.has_window,
            }
            self.weights[engine.refill] = 0.4

    def piece(self) -> list[str]:
        (maker,) = self.dice.choices(list(self.weights), list(self.weights.values()))
        made = maker()
        return [made] if isinstance(made, str) else made

    def ours(self) -> str:
        """Those of a unit that is switched off trap."""
        works = self.present and self.dice.random() < 0.95
        return self.make.ours(
            self.dice.choice(self.present if works else self.extension.instructions)
        )

    def dependence(self) -> list[str]:
        """Any result goes to any of our sources, 1 to 3 instructions later."""
        make, between = self.make, ["nop"] * self.dice.randrange(3)
        writers = [insn for insn in self.present if insn.uses("rd")]
        makers = (make.alu, make.multiply, make.divide, make.upper, make.load, self.system)
        if self.dice.random() < 0.15:
            label, link = self.label(), self.dice.choice(make.registers)
            jump = self.dice.choice((f"jal {link}, {label}", f"call {link}, {label}"))
            first = [jump, f"{label}:"]
        else:
            ours = self.dice.random() < 0.7
            first = [make.ours(self.dice.choice(writers)) if ours else self.dice.choice(makers)()]
            link = make.last_written
        reader = self.dice.choice(self.present)
        ports = [
            port for port in ("rs1", "rs2") if reader.uses(port) and not reader.accesses_memory
        ]
        ports += ["rd"] * reader.accumulates
        if not ports:
            return [*first, *between, self.dice.choice((make.multiply, make.divide))()]
        return [*first, *between, make.ours(reader, **{self.dice.choice(ports): link})]

    def transfers(self) -> list[str]:
        """Of words of K that follow each other, which take a cycle each."""
        access = self.dice.choice([insn for insn in self.present if insn.accesses_memory])
        first, lines = self.dice.randrange(self.extension.geometry.keccak_words - 4), []
        for word in range(first, first + self.dice.randint(2, 4)):
            lines += [self.make.ours(access, word=word)]
            if self.dice.random() < 0.3:
                lines += [self.dice.choice((self.ours, self.make.alu, self.make.load))()]
        return lines

    def ownership(self) -> list[str]:
        """Random operands would hardly ever make an owner run, or leave its watch without marks."""
        owner, value = self.extension.owner, self.dice.choice(self.make.registers)
        state = self.dice.choice(("running", "running", "running", "away", "free"))
        slots = self.dice.choice((0, 1, 56, 57, self.dice.randrange(700)))
        return [
            f"li {value}, {owner[f'owner_{state}']}",
            f"units.swap {self.make.destination()}, {value}",
            f"li {value}, -1",
            f"units.watch {self.make.destination()}, {value}, x0",
            f"li {value}, {slots << owner['watch_slots_shift']}",
            f"units.watch x0, x0, {value}",
        ]

    def vault_job(self) -> list[str]:
        """A job at the toy size, on any words, that is served to its end or to some point."""
        found, left, word = self.dice.sample(self.make.registers, 3)
        names, (again, gives, end) = self.extension.vault, (self.label() for _ in range(3))
        return [
            f"li {found}, {self.dice.getrandbits(7) | names['vault_n_176']}",
            f"li {left}, {self.dice.choice((30, 1000, 100_000))}",
            *("vault.clear", f"vault.start x0, {found}, {word}"),
            *(f"{again}: addi {left}, {left}, -1", f"beqz {left}, {end}", f"vault.step {found}"),
            f"andi {found}, {found}, {names['vault_status_mask']}",
            f"addi {found}, {found}, -{names['vault_paused']}",
            *(f"bltz {found}, {end}", f"beqz {found}, {again}"),
            *(
                f"addi {found}, {found}, -{names['vault_wants'] - names['vault_paused']}",
                f"bnez {found}, {gives}",
            ),
            *(
                f"vault.put {word}",
                f"mul {found}, {word}, {left}",
                f"add {word}, {word}, {found}",
                f"j {again}",
            ),
            *(f"{gives}: vault.get {found}", f"j {again}", f"{end}:"),
        ]

    def trap(self) -> str:
        info, ebreak = self.extension.csr_address, ".insn 0x00100073"
        if self.dice.random() < 0.85:
            return f".insn {reserved.any_one(self.dice):#010x}"
        return self.dice.choice(
            ("ecall", ebreak, f"csrrw x5, {info}, x0", f"csrrs x5, {info}, x6", f"csrsi {info}, 1")
        )

    def system(self) -> str:
        luck, source = self.dice.random(), self.make.source()
        if luck < 0.02:
            return "wfi" if self.sleeps and luck < 0.01 else "fence.i"
        if luck < 0.1:
            return "csrci mstatus, 8" if luck < 0.03 else "csrsi mstatus, 8"
        rd = self.make.destination()
        if luck < 0.2:
            return f"csrr {rd}, {self.dice.choice(('mcycle', 'minstret', 'mstatus'))}"
        if luck < 0.4 and self.core:
            form = self.dice.choice(("csrrs {}, {}, x0", "csrrc {}, {}, x0", "csrrsi {}, {}, 0"))
            return form.format(rd, self.extension.csr_address)
        return f"{self.dice.choice(('csrrw', 'csrrs', 'csrrc'))} {rd}, mscratch, {source}"

    def label(self) -> str:
        self.labels += 1
        return f".L{self.labels}"

    def shadow(self, label: str) -> list[str]:
        """What a taken branch skips, after the core has begun to decode it."""
        pieces = (self.piece() for _ in range(self.dice.choice((0, 1, 1, 2))))
        return [*(line for piece in pieces for line in piece), f"{label}:"]

    def branch(self) -> list[str]:
        label, first, second = self.label(), self.make.source(), self.make.source()
        return [f"{self.dice.choice(_BRANCHES)} {first}, {second}, {label}", *self.shadow(label)]

    def jump(self) -> list[str]:
        label = self.label()
        return [f"jal {self.make.destination()}, {label}", *self.shadow(label)]

    def deliver(self, registers: steering.Registers) -> list[str]:
        """Moves `target` to `out` by any instruction that can, 1 to 3 instructions from the end."""
        out, target = registers.out, registers.target
        steerable = [(insn, how) for insn in self.present if (how := steering.recipe(insn))]
        if steerable and self.dice.random() < 0.8:
            insn, recipe = self.dice.choice(steerable)
            lines = recipe(self.make, insn, registers)
        elif self.dice.random() < 0.5:
            lines = [f"sw {target}, 0({DATA})", f"lw {out}, 0({DATA})"]
        else:
            lines = [f"mv {out}, {target}"]
        return lines + [self.make.alu(rd=registers.first) for _ in range(self.dice.randrange(3))]

    def registers(self) -> steering.Registers:
        return steering.Registers(*self.dice.sample(self.make.registers, 4))

    def computed_address(self) -> list[str]:
        registers = self.registers()
        out, target = registers.out, registers.target
        lines = [f"andi {target}, {self.make.source()}, {self.dice.choice((0x3FC, 0x3FF))}"]
        lines += [f"add {target}, {target}, {DATA}", *self.deliver(registers)]
        ours = [insn for insn in self.present if insn.accesses_memory]
        if ours and self.dice.random() < 0.55:
            return [*lines, self.make.ours(self.dice.choice(ours), rs1=out)]
        return [*lines, self.dice.choice((self.make.load, self.make.store))(out)]

    def computed_jump(self) -> list[str]:
        registers, label = self.registers(), self.label()
        lines = [f"la {registers.target}, {label}", *self.deliver(registers)]
        link = self.make.destination()
        return [*lines, f"jalr {link}, 0({registers.out})", *self.shadow(label)]


def generate(
    seed: int, core: Core | None, rounds: int = 1, lines: int = LINES, sleeps: bool = False
) -> Program:
    """Without a core, only the base ISA. A program that `sleeps` needs interrupts to go on."""
    generator = _Generator(seed, core, sleeps)
    body: list[str] = []
    while len(body) < lines:
        body += generator.piece()
    return frame.link(body, core or STOCK, seed, rounds)
