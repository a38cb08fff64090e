"""The one table of strategies: their schemes, parameters, ranges and defaults."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from frodov.cores import PQ, PQ_TILE, Core
from frodov.errors import UsageError
from frodov.schemes import Family, Scheme


@dataclass(frozen=True)
class Setting:
    """What a parameter's range and default may depend on."""

    scheme: Scheme
    streamed: bool
    earlier: Mapping[str, int]
    """The parameters that are listed before it."""

    @property
    def n(self) -> int:
        return self.scheme.n

    @property
    def tiles(self) -> int:
        return self.scheme.tiles


@dataclass(frozen=True)
class Parameter:
    name: str
    meaning: str
    values: Callable[[Setting], Sequence[int]]
    default: Callable[[Setting], int]


@dataclass(frozen=True)
class Strategy:
    name: str
    families: tuple[Family, ...]
    keygen: tuple[Parameter, ...] = ()
    encaps: tuple[Parameter, ...] = ()
    on_engine: bool = False
    """It needs the tile engine, and cannot stream."""

    def parameters(self, op: str) -> tuple[Parameter, ...]:
        return self.keygen if op == "keygen" else self.encaps


def _up_to(last: int) -> range:
    return range(1, last + 1)


def _t_k(default: Callable[[Setting], int]) -> Parameter:
    return Parameter("t_k", "rows of B for each pass of S", lambda s: _up_to(s.n), default)


def _t_rp(values: Callable[[Setting], Sequence[int]], default: int, streamed: int) -> Parameter:
    meaning = "rows of B′ for each pass of A"
    return Parameter("t_rp", meaning, values, lambda s: streamed if s.streamed else default)


# A ciphertext is row-major, so a stream of it can hold several rows only if they are whole.
_W = Parameter(
    "w",
    "tiles of B′ for each pass of S′",
    lambda s: (s.tiles,) if s.streamed and s.earlier["t_rp"] > 1 else _up_to(s.tiles),
    lambda s: s.tiles if s.streamed and s.earlier["t_rp"] > 1 else 1,
)
_T_ED_IN_WINDOW = Parameter(
    "t_ed", "tiles of A made at a time", lambda s: _up_to(s.earlier["w"]), lambda _: 1
)
_T_K_ON_ENGINE = Parameter(
    "t_k",
    "rows of B finished at a time",
    lambda s: range(8, s.n + 1, 4),
    lambda s: 128 if s.n <= 640 else 152,
)
_T_SP_ON_ENGINE = Parameter(
    "t_sp",
    "entries of S′ kept for each seek",
    lambda s: range(8, s.n + 1, 8),
    lambda s: 160 if s.n <= 640 else 152,
)
_FUSED = Parameter("fused", "1 makes A inside the kernels", lambda _: (0, 1), lambda _: 1)
_SEEKING = (Family.SHAKE, Family.AES, Family.ROTATED, Family.WINDOWED, Family.FIXED)

# A family's default is its first strategy that the core can run.
STRATEGIES = (
    Strategy(
        "tile",
        (Family.SHAKE, Family.TILED_A),
        keygen=(_T_K_ON_ENGINE,),
        encaps=(_T_SP_ON_ENGINE,),
        on_engine=True,
    ),
    Strategy("tile", (Family.BLOCKWISE,), keygen=(_T_K_ON_ENGINE,), on_engine=True),
    Strategy(
        "C",
        (Family.BLOCKWISE,),
        keygen=(_t_k(lambda s: s.n),),
        encaps=(Parameter("t_ed", _W.meaning, lambda s: _up_to(s.tiles), lambda s: s.tiles),),
    ),
    Strategy(
        "B",
        (Family.BLOCKWISE,),
        keygen=(
            _t_k(lambda _: 40),
            Parameter(
                "t_c", "columns of B for each pass of A", lambda _: (1, 2, 4, 8), lambda _: 8
            ),
        ),
        encaps=(_t_rp(lambda _: (2, 4, 8), 4, streamed=2), _W, _T_ED_IN_WINDOW),
    ),
    Strategy(
        "A",
        (Family.BLOCKWISE,),
        encaps=(
            _t_rp(lambda s: (1,) if s.streamed else (1, 2), 1, streamed=1),
            Parameter("t_ed", _W.meaning, lambda _: (1, 2), lambda _: 1),
        ),
    ),
    Strategy(
        "bos",
        (Family.TILED_A,),
        keygen=(_t_k(lambda _: 40),),
        encaps=(Parameter("t_ed", "further rows of S′ held", lambda _: range(8), lambda _: 7),),
    ),
    Strategy(
        "compact",
        _SEEKING,
        keygen=(
            Parameter(
                "t_k",
                "rows of B finished at a time",
                lambda s: range(4, s.n + 1, 4),
                lambda s: 32 if s.streamed else 16,
            ),
            Parameter(
                "t_s",
                "tiles of A kept for each seek",
                lambda s: _up_to(s.tiles),
                lambda s: 2 if s.streamed else min(4, s.tiles),
            ),
        ),
        encaps=(
            _t_rp(lambda _: (1, 2, 4, 8), 8, streamed=2),
            _W,
            _T_ED_IN_WINDOW,
            Parameter(
                "t_ip",
                "rows of A made at a time",
                lambda s: (4, 8) if s.earlier["t_rp"] == 1 else (2, 4, 8),
                lambda _: 8,
            ),
            Parameter(
                "t_sp",
                "entries of S′ kept for each seek",
                lambda s: range(8, s.n + 1, 8),
                lambda _: 80,
            ),
        ),
    ),
    Strategy("buffered", (*_SEEKING, Family.TRIVIUM)),
    Strategy("buffered", (Family.XOSHIRO,), keygen=(_FUSED,), encaps=(_FUSED,)),
)


def for_scheme(scheme: Scheme, core: Core = PQ, streamed: bool = False) -> list[Strategy]:
    return [
        strategy
        for strategy in STRATEGIES
        if scheme.family in strategy.families
        and (not strategy.on_engine or ("tile" in core.units and not streamed))
    ]


def by_name(scheme: Scheme, name: str | None, core: Core = PQ, streamed: bool = False) -> Strategy:
    fitting = for_scheme(scheme, core, streamed)
    for strategy in fitting:
        if name in (None, strategy.name):
            return strategy
    valid = ", ".join(strategy.name for strategy in fitting)
    if any(strategy.name == name for strategy in for_scheme(scheme, PQ_TILE)):
        lack = "cannot stream" if streamed else "needs --core pq-tile"
        raise UsageError(f"strategy {name} {lack}; valid here: {valid}")
    raise UsageError(f"{scheme.name} has no strategy {name!r}; valid: {valid}")


def describe_values(values: Sequence[int]) -> str:
    if not isinstance(values, range) or len(values) < 3:
        return ", ".join(map(str, values))
    return f"{values[0]}..{values[-1]}" + (f" in steps of {values.step}" if values.step > 1 else "")


def resolve(
    scheme: Scheme, strategy: Strategy, op: str, streamed: bool, given: Mapping[str, int]
) -> dict[str, int]:
    """All of the operation's parameters: those given, checked, and defaults for the rest."""
    where = f"{scheme.name} {'streamed ' if streamed else ''}{op} with strategy {strategy.name}"
    names = [parameter.name for parameter in strategy.parameters(op)]
    for name in given:
        if name not in names:
            raise UsageError(
                f"{where} has no parameter {name!r}; valid: {', '.join(names) or 'none'}"
            )
    chosen: dict[str, int] = {}
    for parameter in strategy.parameters(op):
        setting = Setting(scheme, streamed, dict(chosen))
        value, values = (
            given.get(parameter.name, parameter.default(setting)),
            parameter.values(setting),
        )
        if value not in values:
            others = "".join(f", {name}={number}" for name, number in chosen.items())
            raise UsageError(
                f"{parameter.name}={value} is out of range for {where}{others}; "
                f"valid: {describe_values(values)}"
            )
        chosen[parameter.name] = value
    return chosen
