"""Two dedicated designs for today's FrodoKEM, as their authors give them for an Artix-7."""

from dataclasses import dataclass

from frodov.kem.schemes import OPS

NOTE = (
    "Quoted, and from other tools: LightSEC 2025 (github.com/bi-tud-sds/lightsec_25_frodokem, "
    "branch update1), and Deshpande, Longa and Szefer, Accelerating FrodoKEM in Hardware "
    "(TCHES 2026), whose abstract has no cycles. Their times are on an Artix-7, ours on an ECP5, "
    "a slower FPGA. They have no CPU; our LUTs include one. Our cycles are the CPU's, and the "
    "engine of pq-wide takes two in each."
)


@dataclass(frozen=True)
class Rival:
    name: str
    scheme: str
    op: str
    luts: int
    dsps: int
    cycles: int | None
    milliseconds: float


_LIGHTSEC_KHZ = 62_500
_LIGHTSEC_CYCLES = {
    640: (133_397, 136_427, 139_164),
    976: (298_264, 303_504, 307_413),
    1344: (539_695, 546_865, 552_189),
}
_DESHPANDE_640_A_SECOND = (2599, 2338, 2147)

RIVALS = (
    *(
        Rival("LightSEC", f"FrodoKEM-{n}-SHAKE", op, 19_082, 0, cycles, cycles / _LIGHTSEC_KHZ)
        for n, each in _LIGHTSEC_CYCLES.items()
        for op, cycles in zip(OPS, each, strict=True)
    ),
    *(
        Rival("Deshpande et al.", "FrodoKEM-640-SHAKE", op, 37_600, 64, None, 1000 / rate)
        for op, rate in zip(OPS, _DESHPANDE_640_A_SECOND, strict=True)
    ),
)
