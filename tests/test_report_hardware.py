"""frodov report: lanes and masking, cycles against area, and the ways to generate A."""

import dataclasses
import re
import shutil
from xml.etree import ElementTree

import pytest

from frodov.design import cores
from frodov.kem.schemes import OPS, Family
from frodov.report import (
    area_tables,
    curves,
    designs,
    generator_tables,
    grouping,
    phases,
    risks,
    summary,
)
from frodov.report.figures import by_area as area_figure
from frodov.report.figures import by_generator as generators_figure
from frodov.report.figures import canvas, families
from frodov.results import synth_file
from support import save_cores, save_results
from test_report import MEASURED, ON_SPIKE, SAMPLE, names_in, result, texts_in


def on(core, **fields):
    return result(core=core.name, units=list(core.units), **core.sizes, **fields)


def record(core, luts, mhz=None, stage="placement"):
    timing = (mhz, stage, (mhz,)) if mhz else (None, None, ())
    sizes = {name: size for name, size in core.sizes.items() if name != "lanes"}
    return synth_file.Record(
        core.name, core.units, core.lanes, luts, 1, 1, 0, *timing, {}, "hash", **sizes
    )


def generator(family, core=cores.PQ, **fields):
    split = {"matrix": 500, "multiply": 300, "noise": 150, "other": 50}
    usual = {"strategy": "buffered", "params": {}, "cycles": 1000, "cycles_by_phase": split}
    return on(core, scheme=f"FrodoKEM-640-{family}", **usual | fields)


TILES = [cores.preset("pq-tile", lanes) for lanes in (4, 8, 16)]
ON_TILES = [on(core, strategy="tile", cycles=1_600_000 // core.lanes) for core in TILES]
WITH_TRIVIUM = cores.with_units(*cores.PQ.units, "trivium")
EXPERIMENTAL = [family for family in Family if family.is_experimental]


def test_each_lane_count_is_a_machine_of_its_own():
    labels = [view.machine.label for view in grouping.views(reversed(ON_TILES))]
    assert labels == ["pq-tile, 4 lanes", "pq-tile, 8 lanes", "pq-tile, 16 lanes"]
    assert all(label in summary.table(ON_TILES) for label in labels)
    assert curves.over_units(reversed(ON_TILES)) == [ON_TILES]
    texts = {text.get_text() for text in families.draw(ON_TILES).axes[0].texts}
    assert {"pq-tile, 16 lanes", "100k cycles, 4.00×"} <= texts


def test_rounds_memory_and_clock_tell_cores_apart_too():
    sizes = ({}, {"rounds": 2}, {"tile_memory": 10_368}, {"engine_clock": 1})
    wide = [cores.preset("pq-wide", **given) for given in sizes]
    assert [view.machine.label for view in grouping.views(map(on, wide))] == [
        "pq-wide, 32 lanes, 10368 bytes",
        "pq-wide, 32 lanes, engine at 1× clock",
        "pq-wide, 32 lanes",
        "pq-wide, 32 lanes, 2 rounds",
    ]
    (point,) = area_tables.points(map(on, wide), [record(wide[1], 1)])
    assert point.result["rounds"] == 2


def test_the_wide_engine_stands_beside_dedicated_designs():
    what = {"scheme": "FrodoKEM-640-SHAKE", "op": "decaps", "strategy": "wide"}
    ours = [on(cores.PQ_WIDE, **what, cycles=100_000)]
    table = area_tables.tables(ours, [record(cores.PQ_WIDE, 20_000, mhz=25)])["dedicated"]
    assert [row[2:] for row in table.rows] == [
        ["pq-wide, 32 lanes", "20,000", "1", "100,000", "4.00", "80.0"],
        ["quoted: LightSEC", "19,082", "0", "139,164", "2.23", "42.5"],
        ["quoted: Deshpande et al.", "37,600", "64", "-", "0.47", "17.5"],
    ]
    assert "dedicated" not in area_tables.tables(ON_TILES, [record(cores.PQ_TILE, 1)])


def test_the_main_cores_keep_their_rows_in_the_figures():
    crowd = [result(wait_states=n, cycles=c) for n in range(1, 9) for c in (1, 2)]
    larger = result(scheme="FrodoKEM-976-Blockwise")
    rows = canvas.rows_of(grouping.views([*crowd, *ON_TILES, larger]))
    assert [row[0].title for row in rows[-2:]] == [
        "FrodoKEM-640 keygen on pq-tile, 16 lanes",
        "FrodoKEM-976 keygen on pq",
    ]


def test_a_masked_result_is_never_taken_for_an_unmasked_one():
    both = [result(cycles=100), result(cycles=103, masked=True)]
    assert grouping.setting(both[1]) == "C (Blockwise, masked) t_k=640"
    assert "C masked" in summary.table(both)
    assert [point.result for point in area_tables.points(both, [record(cores.PQ, 1)])] == both
    assert curves.over_units([both[1], on(cores.STOCK)]) == []


def test_a_point_is_the_fastest_on_its_own_core_and_on_plain_rtl():
    known = [record(cores.PQ, 12_000), record(TILES[0], 14_000), record(TILES[2], 16_000)]
    unlike = [result(wait_states=1, cycles=1), result(**ON_SPIKE, instret=1), on(cores.STOCK)]
    found = area_tables.points([result(cycles=9), result(cycles=7), *ON_TILES, *unlike], known)
    assert [(point.record.luts, point.result["cycles"]) for point in found] == [
        (12_000, 7),
        (14_000, 400_000),
        (16_000, 100_000),
    ]


def test_time_is_cycles_over_fmax_where_both_are_known():
    assert area_tables.milliseconds(result(cycles=3_000_000), record(cores.PQ, 1, mhz=30)) == 100
    assert area_tables.milliseconds(result(), record(cores.PQ, 1)) is None
    assert area_tables.milliseconds(result(**ON_SPIKE), record(cores.PQ, 1, mhz=30)) is None


@pytest.mark.parametrize("design", designs.DESIGNS, ids=lambda d: f"{d.op}-{d.luts}")
def test_quoted_cycles_agree_with_the_papers_formula(design):
    products = 8 * design.n**2 + 64 * design.n * OPS.index(design.op)
    # The paper rounds the operations a second to a whole number.
    assert design.cycles == pytest.approx(products / design.dsps, rel=1 / design.ops_per_second)


def test_the_area_figure_draws_published_designs_as_crosses():
    figure = area_figure.draw([record(cores.PQ, 12_000)], [result(cycles=5_000)])
    drawn = {True: [], False: []}
    for line in figure.axes[0].lines:
        drawn[line.get_marker() in "x+"] += map(tuple, line.get_xydata())
    assert drawn[False] == [(12_000, 5_000)]
    assert [luts for luts, _ in drawn[True]] == [971, 1174, 1679, 2587, 3771]


def test_the_area_figure_shows_lightsec_beside_its_scheme_and_names_what_luts_leave_out():
    wide = dataclasses.replace(record(cores.PQ_WIDE, 22_000), brams=16, dsps=70)
    shown = [on(cores.PQ_WIDE, scheme="FrodoKEM-1344-SHAKE", op="decaps", cycles=400_000)]
    figure = area_figure.draw([wide], shown)
    drawn = [tuple(*line.get_xydata()) for line in figure.axes[0].lines]
    assert drawn == [(22_000, 400_000), (19_082, 552_189)]
    svg = canvas.render(lambda given: area_figure.draw([wide], given), shown)["svg"]
    texts = " ".join(text.text or "" for text in ElementTree.fromstring(svg).findall(".//{*}text"))
    assert "quoted, other tools: LightSEC" in texts and "16 and 70 for pq-wide" in texts


def test_the_report_gains_and_loses_area_with_the_synthesis_file(frodov, refused, tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "in")
    save_results(folder, [result(cycles=3_000_000, cycles_by_phase=None)])
    save_cores(folder, [record(cores.STOCK, 6000, mhz=40), record(cores.PQ, 12_000, mhz=30)])
    printed = " ".join(frodov("report", folder).stdout.split())
    assert "pq 12,000 +6,000 1 1 0 30.0 75.0% 30.0 placement only" in printed
    assert "pq 12,000 3,000,000 100.0 30.0 MHz after placement" in printed
    assert {
        "pq (30.0 MHz after placement)",
        "quoted, other tools: Howe et al. 2021 (Trivium)",
    } <= set(texts_in(folder / "cycles-vs-area.svg"))

    (folder / "synth.json").write_text("{")
    assert "synth.json is not valid JSON" in refused("report", folder)
    (folder / "synth.json").unlink()
    assert "LUTs" not in frodov("report", folder).stdout
    assert "cycles-vs-area.svg" not in names_in(folder)


def test_odd_cores_are_drawn_as_they_are():
    name = r"$\oops$<b>"
    odd = dataclasses.replace(record(cores.STOCK, 0), core=name)
    shown = [result(core=name, units=[], **cores.STOCK.sizes, scheme="x" * 500, cycles=0)]
    svg = canvas.render(lambda given: area_figure.draw([odd], given), shown)["svg"]
    assert name in [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_every_compared_generator_has_its_risks():
    assert set(risks.RISKS) == {f for f in Family if f.is_standard or f.is_experimental}
    marked = [row[0] for row in risks.table().rows if "experimental" in row[0]]
    assert marked == [f"{family} (experimental)" for family in EXPERIMENTAL]


def test_cycles_split_into_generating_multiplying_fused_and_the_rest():
    fused = generator("Xoshiro", cycles_by_phase={"fused": 900, "matrix": 0, "hash": 100})
    ((plain, joined),) = generator_tables.comparisons([fused, generator("SHAKE")])
    assert plain.split == {phases.MATRIX: 500, phases.MULTIPLY: 300, generator_tables.REST: 200}
    assert joined.split == {phases.FUSED: 900, generator_tables.REST: 100}
    assert phases.FUSED not in generator_tables.parts_in([plain]) + phases.present(MEASURED)


@pytest.mark.parametrize(
    "other",
    [{"strategy": "compact"}, {"wait_states": 1}, ON_SPIKE, {"scheme": "FrodoKEM-976-SHAKE"}],
    ids=str,
)
def test_generators_are_compared_like_for_like(other):
    (found,) = generator_tables.comparisons([generator("SHAKE") | other, generator("Fixed")])
    assert [entry.label for entry in found] == ["Fixed, experimental"]


def test_standard_schemes_alone_give_no_figure_of_generators():
    standard = [generator("SHAKE"), generator("AES")]
    assert (generators_figure.draw(standard), generator_tables.tables(standard)) == (None, {})


def test_the_generators_figure_gives_each_variant_its_own_bars():
    figure = generators_figure.draw(
        [
            generator("SHAKE", cores.STOCK, cycles=9000, ram_bytes=1, code_bytes=2),
            generator("Xoshiro", params={"fused": 0}, cycles=700, ram_bytes=3, code_bytes=4),
            generator("Xoshiro", params={"fused": 1}, cycles=600, ram_bytes=5, code_bytes=6),
            generator("Trivium", cycles=800, ram_bytes=7, code_bytes=8),
            generator("Trivium", WITH_TRIVIUM, cycles=400, ram_bytes=9, code_bytes=10),
        ]
    )
    stock, pq, ram, rom = figure.axes

    def ends(axes):
        return list({bar.get_y(): bar.get_x() + bar.get_width() for bar in axes.patches}.values())

    assert ends(stock) + ends(pq) == pytest.approx([9000, 700, 600, 800, 400])
    assert (ends(ram), ends(rom)) == ([1, 3, 5, 7, 9], [2, 4, 6, 8, 10])
    assert pq.get_yticklabels()[-1].get_text() == "Trivium, experimental, with unit trivium"


def test_every_figure_and_table_marks_an_experimental_scheme(frodov, tmp_path):
    shown = [generator("Fixed", params={"t_k": t_k}) for t_k in (1, 2)]
    shown.append(generator("Fixed", cores.STOCK, params={"t_k": 1}))
    save_results(tmp_path, shown)
    save_cores(tmp_path, [record(cores.PQ, 12_000)])
    printed = frodov("report", ".").stdout
    assert "precomputation" in printed
    figures = list(tmp_path.glob("*.svg"))
    assert len(figures) == 6
    tables = (tmp_path / "report.html").read_text().partition("<script")[0]
    texts = [printed, summary.table(shown), re.sub("<code>.*</code>", "", tables)]
    for text in (*texts, *("\n".join(filter(None, texts_in(svg))) for svg in figures)):
        lines = [line for line in text.splitlines() if "Fixed" in line]
        assert lines
        assert [line for line in lines if "experimental" not in line] == []
