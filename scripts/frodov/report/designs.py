"""Dedicated FPGA designs, quoted from Tables 3 to 5 of Howe et al. None was measured here."""

from dataclasses import dataclass

NOTE = (
    "Quoted from J. Howe, M. Martinoli, E. Oswald and F. Regazzoni, Exploring Parallelism to "
    "Improve the Performance of FrodoKEM in Hardware (2021), which also lists the design of 2018. "
    "They come from other tools (Vivado, on an Artix-7), and their cycles are MHz over operations "
    "a second. Each does one operation of an earlier FrodoKEM and has no CPU; "
    "ours is a whole CPU, without the system's RAM and flash."
)
_PARALLEL = "Howe et al. 2021 (Trivium)"
_PARALLEL_WITH_BRAM = "Howe et al. 2021 (Trivium, block RAM)"
_SERIAL = "Howe et al. 2018 (cSHAKE)"
NAMES = (_PARALLEL, _PARALLEL_WITH_BRAM, _SERIAL)


@dataclass(frozen=True)
class Design:
    name: str
    n: int
    op: str
    dsps: int
    """One for each multiplier."""
    luts: int
    brams: float
    mhz: int
    ops_per_second: int

    @property
    def cycles(self) -> float:
        return self.mhz * 1e6 / self.ops_per_second


DESIGNS = (
    Design(_PARALLEL, 640, "keygen", 1, 971, 0, 191, 59),
    Design(_PARALLEL, 640, "keygen", 4, 1174, 0, 185, 226),
    Design(_PARALLEL, 640, "keygen", 8, 1679, 0, 182, 445),
    Design(_PARALLEL, 640, "keygen", 16, 2587, 0, 172, 840),
    Design(_SERIAL, 640, "keygen", 1, 3771, 6, 167, 51),
    Design(_PARALLEL, 976, "keygen", 1, 1243, 0, 189, 25),
    Design(_PARALLEL, 976, "keygen", 4, 1458, 0, 184, 97),
    Design(_PARALLEL, 976, "keygen", 8, 1967, 0, 178, 187),
    Design(_PARALLEL, 976, "keygen", 16, 2869, 0, 169, 355),
    Design(_SERIAL, 976, "keygen", 1, 7139, 8, 167, 22),
    Design(_PARALLEL, 640, "encaps", 1, 4246, 0, 190, 58),
    Design(_PARALLEL, 640, "encaps", 4, 4620, 0, 183, 221),
    Design(_PARALLEL, 640, "encaps", 8, 5155, 0, 177, 427),
    Design(_PARALLEL, 640, "encaps", 16, 5796, 0, 171, 825),
    Design(_SERIAL, 640, "encaps", 1, 6745, 11, 167, 51),
    Design(_PARALLEL, 976, "encaps", 1, 4650, 0, 187, 25),
    Design(_PARALLEL, 976, "encaps", 4, 4996, 0, 180, 94),
    Design(_PARALLEL, 976, "encaps", 8, 5562, 0, 175, 183),
    Design(_PARALLEL, 976, "encaps", 16, 6188, 0, 168, 350),
    Design(_SERIAL, 976, "encaps", 1, 7209, 16, 167, 22),
    Design(_PARALLEL, 640, "decaps", 1, 10518, 0, 190, 57),
    Design(_PARALLEL, 640, "decaps", 4, 11581, 0, 174, 208),
    Design(_PARALLEL, 640, "decaps", 8, 13128, 0, 164, 391),
    Design(_PARALLEL, 640, "decaps", 16, 14528, 0, 160, 763),
    Design(_PARALLEL_WITH_BRAM, 640, "decaps", 1, 4466, 12.5, 162, 49),
    Design(_PARALLEL_WITH_BRAM, 640, "decaps", 4, 4841, 12.5, 161, 192),
    Design(_PARALLEL_WITH_BRAM, 640, "decaps", 8, 5476, 12.5, 156, 372),
    Design(_PARALLEL_WITH_BRAM, 640, "decaps", 16, 6881, 12.5, 149, 710),
    Design(_SERIAL, 640, "decaps", 1, 7220, 16, 162, 49),
    Design(_PARALLEL, 976, "decaps", 1, 14217, 0, 188, 25),
    Design(_PARALLEL, 976, "decaps", 4, 16234, 0, 170, 88),
    Design(_PARALLEL, 976, "decaps", 8, 17451, 0, 161, 167),
    Design(_PARALLEL, 976, "decaps", 16, 18960, 0, 157, 325),
    Design(_PARALLEL_WITH_BRAM, 976, "decaps", 1, 4888, 19, 162, 21),
    Design(_PARALLEL_WITH_BRAM, 976, "decaps", 4, 5259, 19, 160, 83),
    Design(_PARALLEL_WITH_BRAM, 976, "decaps", 8, 5888, 19, 155, 161),
    Design(_PARALLEL_WITH_BRAM, 976, "decaps", 16, 7213, 19, 148, 306),
    Design(_SERIAL, 976, "decaps", 1, 7773, 24, 162, 21),
)
