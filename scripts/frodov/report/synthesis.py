"""The table of the cores' area and Fmax."""

from collections.abc import Sequence

from frodov.report.table import Table
from frodov.synth.records import PLACEMENT, Record

_AREA_HEADERS = ("core", "LUTs", "over stock", "flip-flops", "DSPs", "block RAMs")
_FMAX_HEADERS = ("Fmax MHz", "of stock", "by seed", "Fmax after")
_AREA_NOTE = "Area: Yosys for Xilinx 7, the core without memories. LUT RAM counts as LUTs."
_FMAX_NOTE = (
    "Fmax: nextpnr for an ECP5-85k of speed grade 6, the core between registers, "
    "the median of the seeds. Only figures from the same tools, stage and seeds are set "
    "against stock."
)
_PLACEMENT_NOTE = "After placement only, nothing is routed: the wires' delays are estimates."


def share_of_stock(record: Record, stock: Record | None) -> float | None:
    """Of its Fmax, if both come from the same flow."""
    if not (stock and stock.fmax_mhz and record.fmax_mhz):
        return None
    ours, theirs = ((r.tools, r.fmax_stage, len(r.fmax_mhz_by_seed)) for r in (record, stock))
    return record.fmax_mhz / stock.fmax_mhz if ours == theirs else None


def _area_cells(record: Record, stock: Record | None) -> list[str]:
    is_like = stock and stock.tools.get("yosys") == record.tools.get("yosys")
    over = f"{record.luts - stock.luts:+,}" if stock and is_like else "-"
    others = (f"{count:,}" for count in (record.ffs, record.dsps, record.brams))
    return [record.label, f"{record.luts:,}", over, *others]


def _fmax_cells(record: Record, stock: Record | None) -> list[str]:
    if record.fmax_mhz is None:
        return ["-"] * len(_FMAX_HEADERS)
    share = share_of_stock(record, stock)
    return [
        f"{record.fmax_mhz:.1f}",
        "-" if share is None else f"{share:.1%}",
        " ".join(f"{mhz:.1f}" for mhz in record.fmax_mhz_by_seed),
        f"{record.fmax_stage}{' only' * (record.fmax_stage == PLACEMENT)}",
    ]


def of(records: Sequence[Record]) -> Table:
    stock = next((record for record in records if not record.units), None)
    stages = {record.fmax_stage for record in records} - {None}
    notes = [_AREA_NOTE, *[_FMAX_NOTE] * bool(stages), *[_PLACEMENT_NOTE] * (PLACEMENT in stages)]
    tools = sorted({f"{name} {version}" for r in records for name, version in r.tools.items()})
    notes.append(f"Tools: {', '.join(tools) or 'not recorded'}.")
    if (versions := len({record.rtl_hash for record in records})) > 1:
        notes.append(f"These rows come from {versions} versions of the RTL.")
    headers = _AREA_HEADERS + _FMAX_HEADERS * bool(stages)
    rows = [_area_cells(r, stock) + _fmax_cells(r, stock) * bool(stages) for r in records]
    return Table(headers, rows, range(1, 9), notes)
