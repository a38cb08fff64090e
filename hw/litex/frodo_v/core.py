"""The core as a CPU of LiteX. It runs in the folder that `frodov export` writes."""

import json
from pathlib import Path
from typing import Any

from litex.soc.cores.cpu.cv32e40p.core import CV32E40P, GCC_FLAGS, OBI2Wishbone, obi_layout
from litex.soc.integration.soc import SoCRegion
from litex.soc.interconnect import wishbone
from migen import Cat, ClockSignal, Constant, Instance, Record, ResetSignal, Signal

_HERE = Path(__file__).resolve().parent
_EXPORT = _HERE.parents[1]
_PARAMETERS = json.loads((_HERE / "variants.json").read_text(encoding="utf-8"))
_WINDOW = 0x3000_0000


def _zero(bits: int) -> Constant:
    return Constant(0, bits)


class FrodoV(CV32E40P):
    # LiteX looks beside a CPU's module for start-up code and headers. Those of CV32E40P fit.
    __module__ = CV32E40P.__module__
    name = "frodo_v"
    human_name = "Frodo-V"
    variants = tuple(_PARAMETERS)
    gcc_flags = GCC_FLAGS["standard"] + "-D__cv32e40p__ "

    def __init__(self, platform: Any, variant: str = "standard") -> None:
        # The base class's own __init__ would add upstream's files without our patches.
        self.platform, self.variant = platform, variant
        self.reset, self.interrupt = Signal(), Signal(16)
        self.ibus, self.dbus = wishbone.Interface(), wishbone.Interface()
        self.periph_buses, self.memory_buses = [self.ibus, self.dbus], list[Any]()
        fetch, data = Record(obi_layout), Record(obi_layout)
        self.ibus_conv = OBI2Wishbone(fetch, self.ibus)
        self.dbus_conv = OBI2Wishbone(data, self.dbus)
        self.comb += fetch.be.eq(0b1111)

        self.cpu_params = {f"p_{name}": value for name, value in _PARAMETERS[variant].items()}
        for port, bus in (("instr", fetch), ("data", data)):
            driven = ("req", "addr", *(("we", "be", "wdata") if bus is data else ()))
            self.cpu_params |= {f"o_{port}_{name}_o": getattr(bus, name) for name in driven}
            answered = ("gnt", "rvalid", "rdata")
            self.cpu_params |= {f"i_{port}_{name}_i": getattr(bus, name) for name in answered}
        for port in ("mtvec_addr", "dm_halt_addr", "dm_exception_addr", "hart_id"):
            self.cpu_params[f"i_{port}_i"] = _zero(32)
        for port in ("pulp_clock_en", "scan_cg_en", "debug_req", "noise", "noise_valid"):
            self.cpu_params[f"i_{port}_i"] = _zero(1)
        self.cpu_params |= {
            "p_XFRODO_TILE_BASE": Constant(_WINDOW, 32),
            "i_clk_i": ClockSignal("sys"),
            "i_clk_engine_i": _zero(1),
            "i_rst_ni": ~(ResetSignal("sys") | self.reset),
            "i_fetch_enable_i": 1,
            "i_irq_i": Cat(_zero(16), self.interrupt),
        }

        for name in (_EXPORT / "cv32e40p-ext.f").read_text(encoding="utf-8").split():
            platform.add_source(str(_EXPORT / name))
        platform.add_source(str(_HERE / "clock_gate.sv"))

    def add_soc_components(self, soc: Any) -> None:
        """The core answers in the window itself, so no device may lie there."""
        if size := _PARAMETERS[self.variant].get("XFRODO_TILE_MEMORY"):
            soc.bus.add_region("tile_window", SoCRegion(origin=_WINDOW, size=size))

    def do_finalize(self) -> None:
        self.specials += Instance("cv32e40p_top", **self.cpu_params)
