"""Pieces of random programs for the corners of the tile engine, which random operands miss."""

from frodov.design.cores import Core
from frodov.isa import description
from frodov.isa.description import Instruction
from frodov.verify.instructions import DATA, LOADS, STORES, WINDOW_BASE, ZERO, Instructions

_ON_ONE_BLOCK = ("tile.mac", "tile.mac.far", "tile.dot", "tile.dot.far", "tile.clear.far")
_ON_A_STREAM = (
    "tile.mac.row",
    "tile.dot.row",
    "tile.noise",
    "tile.dot16",
    "tile.put",
    "tile.match16",
)
_ON_A_SLOT = ("tile.dot.word",)
_RUNNERS = (*_ON_ONE_BLOCK, *_ON_A_STREAM, "tile.mac.word")

_GEOMETRY = description.load().geometry
_WORDS, _SLOTS = _GEOMETRY.tile_run_words, _GEOMETRY.tile_slots
_COLUMNS, _STRIDE = _GEOMETRY.tile_columns, _GEOMETRY.tile_field_stride
_FAR_SLOTS = _GEOMETRY.tile_far_slots
# Few slots, so that instructions meet. The two after the near ones hold V and Z.
_BUSY_SLOTS = (0, 1, _SLOTS - 2, _SLOTS - 1, _SLOTS - 1, _SLOTS, _SLOTS + 1, _STRIDE - 1)
_UNUSED_RUN_BITS = 0xF000_C0C0
_DELAYS = (("divu x0, x0, x0", 35), ("mulh x0, x0, x0", 5), ("nop", 1))


def _is_far(insn: Instruction) -> bool:
    return "far" in insn.effects.uses


def operand_kind(insn: Instruction) -> str | None:
    """What rs1 means to the engine, unless that is a slot."""
    if insn.mnemonic in _ON_ONE_BLOCK:
        return "far " * _is_far(insn) + "run"
    if insn.mnemonic in _ON_A_STREAM:
        return "long run"
    if insn.mnemonic in _ON_A_SLOT:
        return None
    has_index = any(operand.name == "index" for operand in insn.operands)
    return "far " * _is_far(insn) + "index" if has_index else None


def _delay(cycles: int) -> list[str]:
    lines = []
    for line, cost in _DELAYS:
        times, cycles = divmod(max(cycles, 0), cost)
        lines += [line] * times
    return lines


class EnginePieces:
    def __init__(self, make: Instructions, present: list[Instruction], core: Core) -> None:
        self.make, self.dice, self.present, self.core = make, make.dice, present, core
        self.named = {insn.mnemonic: insn for insn in present}
        self.slots = (core.tile_memory or 0) // _GEOMETRY.tile_slot_bytes
        self.indexed = [insn for insn in present if "index" in (operand_kind(insn) or "")]
        self.runners = [self.named[name] for name in _RUNNERS]
        self.commands = [insn for insn in present if insn.effects.is_command]

    def _position(self, insn: Instruction) -> int:
        if not _is_far(insn):
            return self.dice.randrange(_FAR_SLOTS // _STRIDE) * _STRIDE + self.dice.choice(
                _BUSY_SLOTS
            )
        edge = self.dice.choice((0, 0, _SLOTS, self.slots, self.dice.randrange(self.slots)))
        return (edge + self.dice.randint(-5, 3)) % _FAR_SLOTS

    def _load_run(self, register: str, words: int, position: int) -> str:
        first = self.dice.choice((0, _WORDS - words, self.dice.randint(0, _WORDS - words)))
        end = first + words
        if end == _WORDS and self.dice.random() < 0.5:
            end = self.dice.randrange(_WORDS, 64)
        unused = self.dice.getrandbits(32) & _UNUSED_RUN_BITS
        return f"li {register}, {first | end << 8 | position << 16 | unused:#x}"

    def _load_long_run(self, register: str, words: int, insn: Instruction) -> str:
        first = self.dice.choice((0, 0, self.dice.randrange(64)))
        words += self.dice.choice((0, 0, 0, self.dice.randrange(3 * _WORDS)))
        view, source = self.dice.randrange(4), self.dice.randrange(4)
        position = self._position(self.named["tile.mac"] if view == 1 else insn)
        if view > 1:
            position = (position * _COLUMNS // 2 + self.dice.randrange(4)) % _FAR_SLOTS
        run = first | (first + words) << 6 | position << 16 | view << 28 | source << 30
        return f"li {register}, {run:#x}"

    def _job(self, register: str, words: int) -> tuple[str, str]:
        """The line that loads a run, and one that starts any job on it."""
        insn = self.dice.choice(self.runners)
        if insn.mnemonic in _ON_A_STREAM:
            load = self._load_long_run(register, words, insn)
        else:
            load = self._load_run(register, words, self._position(insn))
        return load, self.make.ours(insn, rs1=register)

    def access(self) -> list[str]:
        insn = self.dice.choice([*self.indexed, *(self.named[name] for name in _ON_A_SLOT)])
        base, index = self.dice.choice(self.make.registers), self.dice.randrange(64)
        unused = self.dice.getrandbits(32) & -(_FAR_SLOTS * _COLUMNS)
        place = unused | self._position(insn) * _COLUMNS + self.dice.randrange(_COLUMNS)
        if insn.mnemonic in _ON_A_SLOT:
            place //= _COLUMNS
        return [f"li {base}, {place - index:#x}", self.make.ours(insn, rs1=base, index=index)]

    def match(self) -> list[str]:
        """Random words are never equal, nor equal but for one bit."""
        place, word, bit = self.dice.sample(self.make.registers, 3)
        slot, column = self.dice.randrange(self.slots), self.dice.randrange(_COLUMNS)
        lines = [
            f"li {place}, {slot * _COLUMNS + column}",
            f"tile.write.far {self.make.source()}, 0({place})",
            f"li {bit}, {self.dice.choice((0, 1 << 15, 1 << 31, 1 << self.dice.randrange(32)))}",
        ]
        if self.dice.random() < 0.5:
            lines += [f"tile.read.far {word}, 0({place})", f"xor {word}, {word}, {bit}"]
            return lines + [f"tile.match15 {word}, 0({place})"] * self.dice.randint(1, 3)
        lines += ["keccak.clear", f"keccak.xor {bit}, 0(x0)", f"tile.read16 {word}, 0({place})"]
        lines += [f"keccak.xor {word}, 0(x0)", f"li {word}, {3 << 6 | slot << 16}"]
        return [*lines, f"tile.match16 {word}, {place}"]

    def chain(self) -> list[str]:
        """Jobs back to back, or with the next one's operands changing in between."""
        runs = self.dice.sample(self.make.registers, self.dice.randint(1, 4))
        jobs = [self._job(run, self.dice.choice((0, 1, 1, 2, 3, 9, 14, _WORDS))) for run in runs]
        lines = [load for load, _ in jobs]
        for _, start in jobs:
            lines.append(start)
            if self.dice.random() < 0.4:
                between = self.dice.choice(
                    ("tile.write.v", "keccak.xor", "keccak.f1600", "tile.seed")
                )
                lines.append(self.make.ours(self.named[between]))
        return lines

    def refill(self) -> list[str]:
        """Without this, clearing would leave little but zeros to multiply."""
        value, run = self.dice.sample(self.make.registers, 2)
        lines = ["keccak.f1600.all"]
        for column in range(_COLUMNS):
            lines += [
                f"keccak.read {value}, {column + _WORDS}(x0)",
                f"tile.write.v {value}, {column}",
            ]
        lines += [f"li {run}, {_GEOMETRY.tile_seed_index}"]
        lines += [f"tile.write {value}, {self.dice.randrange(_GEOMETRY.tile_seed_words)}({run})"]
        mac = self.named[self.dice.choice(("tile.mac", "tile.mac.far"))]
        whole = [self._load_run(run, _WORDS, self._position(mac)), self.make.ours(mac, rs1=run)]
        return [*lines, *whole, *self._job(run, _WORDS)]

    def meeting(self) -> list[str]:
        """One instruction several times over, around the last step of a job."""
        run, empty = self.dice.sample(self.make.registers, 2)
        words = self.dice.randint(1, 6) * max(1, (self.core.lanes or 0) // (2 * _COLUMNS))
        if (luck := self.dice.random()) < 0.1:
            lines, words = ["tile.clear"], _SLOTS
        elif luck < 0.4:
            lines, words = [self.make.ours(self.dice.choice(self.commands))], 0
        else:
            lines = list(self._job(run, words))
        steps = words * 2 * _COLUMNS // (self.core.lanes or 1) // (self.core.engine_clock or 1)
        lines += _delay(steps - self.dice.randint(-3, 5))
        insn = self.dice.choice(self.present)
        if insn in self.runners and self.dice.random() < 0.5:
            return [f"li {empty}, 0", *lines, self.make.ours(insn, rs1=empty)]
        times = 1 if insn.effects.occupies else 5
        return [*lines, *(self.make.ours(insn) for _ in range(times))]

    def beside(self) -> list[str]:
        """The window during a job, at the last slot that the job reaches and at those around it."""
        run, address, result = self.dice.sample(self.make.registers, 3)
        words = self.dice.randint(1, self.slots - 4) % (4 * _WORDS)
        first, view = self.dice.randrange(64), self.dice.choice((0, 0, 1, 2))
        reach = (words, _SLOTS, words * 2 // _COLUMNS)[view]
        bits = first | (first + words) << 6 | view << 28 | self.dice.randrange(4) << 30
        lines = [f"li {address}, {WINDOW_BASE}", f"li {run}, {bits:#x}"]
        lines[0] += f" + {min(max(reach, 2), self.slots - 3) * _GEOMETRY.tile_slot_bytes}"
        lines += [self.make.ours(self.named[self.dice.choice(_ON_A_STREAM)], rd=result, rs1=run)]
        for _ in range(self.dice.randint(1, 6)):
            offset = self.dice.randrange(-_GEOMETRY.tile_slot_bytes, 2 * _GEOMETRY.tile_slot_bytes)
            access = self.dice.choice((*LOADS, *STORES))
            lines += [
                *_delay(self.dice.choice((0, 0, 1, 2, 7))),
                f"{access} {result}, {offset}({address})",
            ]
        return lines

    def crowd(self) -> list[str]:
        """Every way to one slot at once, since the SRAM takes a write late and a read early."""
        place, run, address, result = self.dice.sample(self.make.registers, 4)
        slot = self.dice.choice((0, _SLOTS - 1, self.slots - 1))
        lines = [
            f"li {place}, {slot * _COLUMNS}",
            self._load_run(run, self.dice.randint(1, 2), slot),
        ]
        lines += [f"li {address}, {WINDOW_BASE} + {slot * _GEOMETRY.tile_slot_bytes}"]

        def by_index() -> str:
            insn, index = self.dice.choice(self.indexed), self.dice.randrange(2)
            return self.make.ours(insn, rd=result, rs1=place, index=index)

        def by_job() -> str:
            insn = self.dice.choice([*self.runners, *(self.named[name] for name in _ON_A_SLOT)])
            if insn.mnemonic in _ON_A_SLOT:
                return self.make.ours(insn, rs1=ZERO, index=min(slot, 63))
            return self.make.ours(insn, rd=result, rs1=run)

        def at(base: str) -> str:
            offset = self.dice.choice((0, 4, self.dice.randrange(8), _GEOMETRY.tile_slot_bytes - 4))
            luck = self.dice.random()
            if luck < 0.25:
                access = self.named[self.dice.choice(("keccak.sw", "keccak.lw"))]
                return self.make.ours(access, rs1=base, offset=offset & ~3)
            if luck < 0.55:
                return f"{self.dice.choice(STORES)} {self.make.source()}, {offset}({base})"
            return f"{self.dice.choice(LOADS)} {result}, {offset}({base})"

        def by_address() -> str:
            return at(address)

        def other() -> str:
            if self.dice.random() < 0.3:
                return at(DATA)
            return self.make.ours(self.dice.choice(self.present), rd=result)

        makers = self.dice.choices(
            (by_index, by_job, by_address, other),
            (4, 1, 5 * self.core.has_window, 3),
            k=self.dice.randint(3, 10),
        )
        return lines + [maker() for maker in makers]
