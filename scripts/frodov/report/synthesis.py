"""The table of the cores' area and clock."""

from collections.abc import Sequence

from frodov.report.table import Table
from frodov.results.synth_file import ASIC, FMAX, PLACEMENT, Record

_AREA_HEADERS = ("core", "LUTs", "over stock", "flip-flops", "DSPs", "block RAMs")
_FMAX_HEADERS = ("Fmax MHz", "of stock", "by seed", "Fmax after")
_ASIC_HEADERS = ("logic kGE", "SRAM bits", "path ns", "of stock")
_AREA_NOTE = (
    "Area: Yosys for Xilinx 7, the core with its engine's memory, without the system's RAM and "
    "flash. LUT RAM counts as LUTs."
)
_FMAX_NOTE = (
    "Fmax: nextpnr for an ECP5-85k of speed grade 6, the core between registers, "
    "the median of the seeds. Only figures from the same tools, stage and seeds are set "
    "against stock."
)
_PLACEMENT_NOTE = "After placement only, nothing is routed: the wires' delays are estimates."
_ASIC_NOTE = (
    "kGE, SRAM and path: Yosys and OpenSTA for the OSU 0.18 µm standard cells, or those of "
    "--liberty, without wires. kGE is thousands of NAND2 areas and leaves out the SRAM. "
    "The path is the CPU's shortest period, with the SRAM's access time."
)


def share_of_stock(record: Record, stock: Record | None) -> float | None:
    """Of its Fmax, if both come from the same flow."""
    if not (stock and stock.fmax_mhz and record.fmax_mhz):
        return None
    ours, theirs = (
        (r.tools_of(FMAX), r.fmax_stage, len(r.fmax_mhz_by_seed)) for r in (record, stock)
    )
    return record.fmax_mhz / stock.fmax_mhz if ours == theirs else None


def _area_cells(record: Record, stock: Record | None) -> list[str]:
    is_like = stock and stock.tools.get("yosys") == record.tools.get("yosys")
    over = f"{record.luts - stock.luts:+,}" if stock and is_like else "-"
    others = (f"{count:,}" for count in (record.ffs, record.dsps, record.brams))
    return [record.title, f"{record.luts:,}", over, *others]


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


def _asic_cells(record: Record, stock: Record | None) -> list[str]:
    if record.asic_ns is None:
        return ["-"] * len(_ASIC_HEADERS)
    share = "-"
    if stock and stock.asic_ns and stock.tools_of(ASIC) == record.tools_of(ASIC):
        share = f"{record.asic_ns / stock.asic_ns:.1%}"
    return [f"{record.kge:,.1f}", f"{record.sram_bits:,}", f"{record.asic_ns:.2f}", share]


def of(records: Sequence[Record]) -> Table:
    stocks = {record.label: record for record in records if not record.units}
    with_stock = [(r, stocks.get(r.label, stocks.get(""))) for r in records]
    stages = {record.fmax_stage for record in records} - {None}
    notes = [_AREA_NOTE, *[_FMAX_NOTE] * bool(stages), *[_PLACEMENT_NOTE] * (PLACEMENT in stages)]
    has_asic = any(record.has(ASIC) for record in records)
    notes += [_ASIC_NOTE] * has_asic
    tools = sorted({f"{name} {version}" for r in records for name, version in r.tools.items()})
    notes.append(f"Tools: {', '.join(tools) or 'not recorded'}.")
    if (versions := len({record.rtl_hash for record in records})) > 1:
        notes.append(f"These rows come from {versions} versions of the RTL.")
    headers = _AREA_HEADERS + _ASIC_HEADERS * has_asic + _FMAX_HEADERS * bool(stages)
    rows = [
        _area_cells(r, stock)
        + _asic_cells(r, stock) * has_asic
        + _fmax_cells(r, stock) * bool(stages)
        for r, stock in with_stock
    ]
    numeric = [i for i, header in enumerate(headers) if header not in ("core", "Fmax after")]
    return Table("Area and clock of each core", headers, rows, numeric, notes)
