"""The slowest path between registers, from nextpnr's SDF file.

nextpnr itself names that path only after routing.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path

ENGINE_CLOCK = "clk_engine"
"""The net of the faster clock has this in its name."""

Pin = tuple[str, str]
"""A cell and one of its ports."""

_SLOWEST = r"\(-?\d+:-?\d+:(-?\d+)\)"
_WIRE = re.compile(rf"\(INTERCONNECT (\S+)/(\S+) (\S+)/(\S+) {_SLOWEST}")
_CELL = re.compile(r"\(INSTANCE (\S*)\)$")
_GATE = re.compile(rf"\(IOPATH (\S+) (\S+) {_SLOWEST}")
_SETUP = re.compile(rf"\(SETUPHOLD \(\w+ (\S+)\) \(\w+ \S+\) {_SLOWEST}")
_RTL_LINE = re.compile(r"\w+\.sv:\d+")


def find(sdf: Iterable[str]) -> list[tuple[int, str]]:
    """The cells on the path, each with the picoseconds from the clock's edge to its end.

    A path that begins or ends on the faster clock counts twice.
    """
    sources: dict[Pin, dict[Pin, int]] = defaultdict(dict)
    arrivals: dict[Pin, int] = {}
    setups: dict[Pin, int] = {}
    cell = ""
    for line in map(str.strip, sdf):
        if found := _WIRE.match(line):
            sources[found[3], found[4]][found[1], found[2]] = int(found[5])
        elif found := _CELL.match(line):
            cell = found[1]
        elif (found := _GATE.match(line)) and "CLK" in found[1]:
            arrivals[cell, found[2]] = int(found[3])
        elif found:
            sources[cell, found[2]][cell, found[1]] = int(found[3])
        elif found := _SETUP.match(line):
            setups[cell, found[1]] = int(found[2])

    fast = {
        cell
        for (cell, port), drivers in sources.items()
        if "CLK" in port and any(ENGINE_CLOCK in driver for driver, _ in drivers)
    }
    order = list(TopologicalSorter(sources).static_order())

    def on_fast(times: dict[Pin, int]) -> dict[Pin, int]:
        return {pin: time for pin, time in times.items() if pin[0] in fast}

    paths = [
        (weight, _longest(order, sources, dict(starts), ends))
        for weight, starts, ends in (
            (1, arrivals, setups),
            (2, on_fast(arrivals), setups),
            (2, arrivals, on_fast(setups)),
        )
    ]
    return max(paths, key=lambda each: each[0] * each[1][-1][0] if each[1] else 0)[1]


def _longest(
    order: list[Pin],
    sources: dict[Pin, dict[Pin, int]],
    arrivals: dict[Pin, int],
    setups: dict[Pin, int],
) -> list[tuple[int, str]]:
    before: dict[Pin, Pin] = {}
    for pin in order:
        for source, delay in sources.get(pin, {}).items():
            if source in arrivals and arrivals[source] + delay > arrivals.get(pin, -1):
                arrivals[pin], before[pin] = arrivals[source] + delay, source

    ends = [(arrivals[pin] + setup, pin) for pin, setup in setups.items() if pin in arrivals]
    if not ends:
        return []
    period, pin = max(ends)
    path = [(period, pin[0])]
    while pin in before:
        pin = before[pin]
        if pin[0] != path[-1][1]:
            path.append((arrivals[pin], pin[0]))
    return [(time, re.sub(r"\\(.)", r"\1", name)) for time, name in reversed(path)]


def describe(sdf: Path, netlist: Path) -> str:
    """A line for each cell: nanoseconds, its kind, and its signal and line in the RTL if known."""
    cells = {
        name: cell
        for module in json.loads(netlist.read_text())["modules"].values()
        for name, cell in module["cells"].items()
    }
    lines = []
    with sdf.open() as text:
        for time, name in find(text):
            # nextpnr splits carry chains and LUT RAM into parts.
            cell = cells.get(re.sub(r"\$(CCU2|DPRAM|RAMW)\w+$", "", name), {})
            source = _RTL_LINE.search(cell.get("attributes", {}).get("src", ""))
            signal = "" if name.startswith("$") else name.partition("\\")[0]
            where = f"{source[0] if source else ''} {signal}".strip()
            lines.append(f"{time / 1000:6.2f} {cell.get('type', ''):12} {where}".rstrip())
    return "".join(f"{line}\n" for line in lines)
