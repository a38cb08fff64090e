"""The FPGA boards that the SoC is built for."""

from dataclasses import dataclass

from frodov.host.errors import UsageError

DEFAULT_BAUD = 115_200
_PLL_MHZ = 600
_SLOWEST_MHZ, _FASTEST_MHZ = 5, 50
# The loader needs about 75 cycles for a byte, which has 10 bits.
_FEWEST_CLOCKS_PER_BIT = 10
_BAUD_TOLERANCE = 0.02


@dataclass(frozen=True)
class Board:
    name: str
    flash_bytes: int
    ram_bytes: int
    default_mhz: int

    @property
    def system(self) -> str:
        """Its name in FuseSoC."""
        return f"frodov:board:{self.name}"

    @property
    def top(self) -> str:
        return f"frodov_{self.name}"


ULX3S = Board("ulx3s", 128 << 10, 128 << 10, 15)
BOARDS = {ULX3S.name: ULX3S}


def by_name(name: str) -> Board:
    if name.lower() not in BOARDS:
        raise UsageError(f"unknown board {name!r}; valid: {', '.join(BOARDS)}")
    return BOARDS[name.lower()]


def clocks(engine_clock: int = 1) -> list[int]:
    """The whole MHz that the PLL can make, along with that multiple of them."""
    every = range(_SLOWEST_MHZ, _FASTEST_MHZ + 1)
    return [mhz for mhz in every if _PLL_MHZ % (mhz * engine_clock) == 0]


def clock_parameters(mhz: int, baud: int, engine_clock: int = 1) -> dict[str, int]:
    if mhz not in (valid := clocks(engine_clock)):
        raise UsageError(f"the PLL cannot make {mhz} MHz; valid: {', '.join(map(str, valid))}")
    exact = mhz * 1e6 / baud
    if exact < _FEWEST_CLOCKS_PER_BIT:
        most = mhz * 1_000_000 // _FEWEST_CLOCKS_PER_BIT
        raise UsageError(f"at {mhz} MHz, the loader keeps up with at most {most} baud")
    if abs(round(exact) / exact - 1) > _BAUD_TOLERANCE:
        raise UsageError(
            f"{mhz} MHz gives no rate within {_BAUD_TOLERANCE:.0%} of {baud} baud; "
            f"the nearest is {round(mhz * 1e6 / round(exact))}"
        )
    return {"MHZ": mhz, "BAUD": baud}
