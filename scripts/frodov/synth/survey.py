"""Measures cores, each into a record."""

import dataclasses
import statistics

from frodov.build import yosys
from frodov.design import cores
from frodov.host import cache, progress
from frodov.results.synth_file import Record
from frodov.synth import asic, fmax, netlist, xilinx
from frodov.synth.cell_library import Library


def every_core() -> list[cores.Core]:
    """Stock, each unit with no more than it needs, pq, and the engines in the manual's sizes."""
    small = {size.name: size.small for size in cores.SIZES}
    alone = (cores.with_units(u, **small if u == "aes" else {}) for u in cores.UNITS)
    return [cores.STOCK, *alone, cores.PQ, *cores.ENGINES]


def measure(
    core: cores.Core,
    stage: str | None,
    seeds: int,
    library: Library | None = None,
    sram_ns: float | None = None,
    label: str = "",
) -> Record:
    """The area on an FPGA; with a stage also Fmax, and with a library also standard cells."""
    # First, so that a missing tool costs no wait.
    tools = {"yosys": yosys.version()} | (asic.versions(library) if library else {})
    rtl_hash = cache.fingerprint(netlist.core_sources())
    counts = xilinx.measure(core)
    by_seed = []
    if stage:
        tools["nextpnr"] = yosys.nextpnr_version()
        for seed in range(1, seeds + 1):
            timing = fmax.measure(core, stage, seed)
            progress.say(f"critical path of {core.label}, seed {seed}: {timing.critical_path}")
            by_seed.append(timing.mhz)
    record = Record(
        core.name,
        core.units,
        core.lanes,
        **counts,
        fmax_mhz=round(statistics.median(by_seed), 2) if by_seed else None,
        fmax_stage=stage,
        fmax_mhz_by_seed=tuple(by_seed),
        tools=tools,
        rtl_hash=rtl_hash,
        rounds=core.rounds,
        tile_memory=core.tile_memory,
        engine_clock=core.engine_clock,
        label=label,
    )
    if not library:
        return record
    cells = asic.measure(core, library, sram_ns)
    progress.say(f"critical path of {core.label} in standard cells: {cells.timing.critical_path}")
    return dataclasses.replace(
        record,
        kge=cells.kge,
        sram_bits=cells.sram_bits,
        asic_ns=cells.timing.ns,
        sram_ns=cells.sram_ns,
    )
