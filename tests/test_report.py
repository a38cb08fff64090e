"""frodov report: its logic, and the files that it writes."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from frodov.host.errors import ToolError
from frodov.report import comparison, curves, grouping, pareto, phases, published, scale, summary
from frodov.report.figures import memory, parameter
from frodov.report.page import library
from frodov.report.page import points as page_points
from frodov.results import sweep_file
from support import save_results

SAMPLE = Path(__file__).parent / "data" / "results"
MEASURED = sweep_file.load(SAMPLE)
ON_SPIKE = {"sim": "spike", "cycles": None, "cycles_by_phase": None}
OTHER_MACHINES = [
    {"core": "stock", "units": []},
    {"core": "custom", "units": ["mac"]},
    {"core": "pq-tile", "lanes": 16},
    {"wait_states": 1},
    ON_SPIKE,
]
(C_KEYGEN,) = (quote for quote in published.FIGURE_4 if quote.cycles == 9_700_000)


def result(**fields):
    """Strategy C's keygen at 640 on pq, but for `fields`."""
    return MEASURED[0] | fields


def points(*pairs):
    return [result(ram_bytes=ram, cycles=cycles) for ram, cycles in pairs]


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {"results.json", "results.csv"}


def report_with(*figures):
    return {"report.html", *(f"{name}.{kind}" for name in figures for kind in ("png", "svg"))}


def texts_in(svg):
    return [element.text for element in ElementTree.parse(svg).findall(".//{*}text")]


def test_the_front_drops_what_is_beaten_and_keeps_exact_ties():
    (view,) = grouping.views(
        points((30, 5), (10, 9), (10, 8), (20, 8), (25, 9), (30, 5), (40, 6), (50, 1))
    )
    front = [(r["ram_bytes"], r["cycles"]) for r in pareto.front(view.results)]
    assert front == [(10, 8), (30, 5), (30, 5), (50, 1)]


def test_the_front_counts_the_extensions_state():
    in_ram = result(ram_bytes=1000, engine_bytes=200, cycles=5)
    in_engine = result(ram_bytes=300, engine_bytes=2000, cycles=6)
    (view,) = grouping.views([in_ram, in_engine])
    assert pareto.front(view.results) == [in_ram]
    assert pareto.staircase(view.results, 9999) == [(1200, 5), (9999, 5)]


def test_the_caption_says_if_that_state_is_unknown():
    known, unknown = result(engine_bytes=0), result(engine_bytes=None)
    assert "RAM alone" not in " ".join(grouping.memory_note([known]))
    assert "RAM alone" in " ".join(grouping.memory_note([known, unknown]))


def test_the_fronts_line_promises_nothing_between_its_points():
    (view,) = grouping.views(points((10, 8), (30, 5)))
    assert pareto.staircase(view.results, 99) == [(10, 8), (30, 8), (30, 5), (99, 5)]


@pytest.mark.parametrize(
    "other",
    [*OTHER_MACHINES, {"op": "encaps"}, {"scheme": "FrodoKEM-976-Blockwise"}, {"scheme": "Kyber"}],
    ids=str,
)
def test_a_front_does_not_mix_sizes_operations_or_machines(other):
    both = [result(), result(ram_bytes=1, cycles=1, instret=1) | other]
    assert [len(pareto.front(view.results)) for view in grouping.views(both)] == [1, 1]


def test_standard_schemes_have_a_front_of_their_own_in_the_figure():
    beaten = result(scheme="FrodoKEM-640-SHAKE", ram_bytes=3000, cycles=9000)
    figure = memory.draw([result(ram_bytes=2000, cycles=5000), beaten])
    fronts = (line for line in figure.axes[0].lines if line.get_marker() == "None")
    starts = {line.get_linestyle(): tuple(line.get_xydata()[0]) for line in fronts}
    assert starts == {"-": (3000, 9000), "--": (2000, 5000)}
    assert grouping.NOT_STANDARD_NOTE in figure.texts[0].get_text().replace("\n", " ")


def test_only_the_standards_schemes_count_as_standard():
    standard = ["FrodoKEM-640-SHAKE", "FrodoKEM-1344-AES", "eFrodoKEM-976-SHAKE"]
    others = ["FrodoKEM-640-Blockwise", "FrodoKEM-976-TiledA", "FrodoKEM-176-SHAKE", "SHAKE"]
    assert [name for name in standard + others if grouping.is_standard(result(scheme=name))] == (
        standard
    )


@pytest.mark.parametrize(
    "other",
    [
        *OTHER_MACHINES,
        {"scheme": "FrodoKEM-640-TiledA"},
        {"strategy": "B"},
        {"streamed": True},
        {"masked": True},
        {"params": {"t_k": 2, "t_c": 4}},
    ],
    ids=str,
)
def test_a_curve_varies_one_parameter_only(other):
    low, middle, high = (result(params={"t_k": t_k, "t_c": 8}) for t_k in (1, 2, 10))
    assert curves.over_parameter("t_k", [high, middle | other, low]) == [[low, high]]


def test_instruction_families_are_compared_on_one_configuration():
    stock, mac = (result(**machine) for machine in OTHER_MACHINES[:2])
    unlike = [stock | {"params": {"t_k": 1}}, stock | {"wait_states": 1}, stock | ON_SPIKE]
    assert curves.over_units([result(), mac, stock, *unlike]) == [[stock, mac, result()]]


def test_the_match_is_the_fastest_in_no_more_memory():
    found = comparison.match(
        C_KEYGEN, points((100, 9_000_000), (12_252, 4_850_000), (12_253, 1_000_000))
    )
    assert (found.ours["ram_bytes"], found.ratio) == (12_252, 2)


@pytest.mark.parametrize(
    "other",
    [
        *OTHER_MACHINES,
        {"streamed": True},
        {"masked": True},
        {"strategy": "B"},
        {"op": "encaps"},
        {"scheme": "FrodoKEM-976-Blockwise"},
    ],
    ids=str,
)
def test_the_match_is_like_for_like(other):
    assert comparison.match(C_KEYGEN, [result()]).ours == result()
    assert comparison.match(C_KEYGEN, [result(**other)]).cells[-1] == "not measured"


def test_figure_3s_point_is_matched_at_its_own_parameter():
    assert comparison.match(published.FIGURE_3[0], MEASURED).ours["params"] == {"t_k": 1}


def test_a_loss_is_shown_as_plainly_as_a_win():
    too_large = result(scheme="FrodoKEM-640-TiledA", strategy="bos", ram_bytes=2_001)
    lines = summary.beside_the_paper([too_large, result(cycles=19_400_000)]).splitlines()
    assert "none fits; the least is 2,001" in next(line for line in lines if "140M" in line)
    assert "0.50x" in next(line for line in lines if "9.7M" in line)


def test_unknown_phases_count_as_other():
    shares = phases.shares(result(cycles_by_phase={"matrix": 2, "other": 1, "tiles": 1}))
    assert {phase.name: share for phase, share in shares.items() if share} == {
        "matrix": 0.5,
        "other": 0.5,
    }


@pytest.mark.parametrize(
    "values", [[0], [1], [0, 7], [7_400], [840, 62_000], [1e-9, 1], [1, 2**53]]
)
def test_an_axis_holds_its_values_and_has_a_few_distinct_ticks(values):
    span = scale.logarithmic(values)
    assert all(span.low < value < span.high for value in values)
    assert 2 <= len(set(map(scale.short, span.ticks))) == len(span.ticks) <= 9


def test_the_labels_of_an_axis_do_not_touch_in_a_column():
    assert scale.logarithmic([2_000, 36_000]).ticks == (2_000, 5_000, 10_000, 20_000)


def test_as_on_the_page_quotes_are_crosses_and_hollow_points_do_not_interoperate():
    def look_of(line):
        if line.get_marker() == "x":
            return "cross"
        return "hollow" if line.get_markerfacecolor() == "none" else "filled"

    def drawn(figure, look):
        lines = (line for line in figure.axes[0].lines if line.get_marker() != "None")
        chosen = (line for line in lines if look_of(line) == look)
        return {tuple(point) for line in chosen for point in line.get_xydata()}

    keygen = [r for r in MEASURED if r["op"] == "keygen"]
    figure = memory.draw(keygen)
    for look, is_standard in (("filled", True), ("hollow", False)):
        own = [r for r in keygen if r["scheme"].endswith("SHAKE") == is_standard]
        assert drawn(figure, look) == {(r["ram_bytes"], r["cycles"]) for r in own} != set()
    assert drawn(figure, "cross") == {
        (36_000, 5.5e6),
        (2_000, 140e6),
        (12_000, 25e6),
        (12_252, 9.7e6),
    }
    assert drawn(parameter.draw("t_k", keygen), "cross") == {(1, 37.8e6), (640, 9.7e6)}


def test_the_report_is_the_same_each_time_and_drops_stale_figures(frodov, tmp_path):
    first, second = (shutil.copytree(SAMPLE, tmp_path / name) for name in ("first", "second"))
    printed = frodov("report", first).stdout
    frodov("report", "second")
    names = report_with("cycles-vs-t_k", "cycles-vs-t_ed", "cycles-vs-memory", "breakdown")
    assert names_in(first) == names
    for name in names:
        assert f"wrote {first / name}" in printed
        assert (first / name).read_bytes() == (second / name).read_bytes(), name
    assert f"{9_700_000 / MEASURED[0]['cycles']:.2f}x" in printed
    assert published.MIXED_GAIN in printed

    (first / "mine.png").write_text("not the report's")
    save_results(first, [result()])
    frodov("report", first, "--no-backup")
    assert names_in(first) == report_with("cycles-vs-memory", "breakdown") | {"mine.png"}


def test_instructions_are_not_passed_off_as_cycles(frodov, tmp_path):
    save_results(tmp_path, [r | ON_SPIKE for r in MEASURED if r["op"] == "keygen"])
    assert "No comparison with the paper" in frodov("report", ".").stdout
    assert names_in(tmp_path) == report_with("cycles-vs-t_k", "cycles-vs-memory")
    for svg in tmp_path.glob("*.svg"):
        texts = texts_in(svg)
        assert "instructions (log scale)" in texts
        assert not any("quoted" in text or text.startswith("cycles (") for text in texts)


def test_other_cores_give_the_figure_of_instruction_families(frodov, tmp_path):
    stock = result(core="stock", units=[], cycles=60_000_000, cycles_by_phase=None)
    save_results(tmp_path, [result(cycles=3_000_000, cycles_by_phase=None), stock])
    frodov("report", ".")
    texts = texts_in(tmp_path / "instruction-families.svg")
    assert {"none (stock)", "60M cycles", "3M cycles, 20.00×"} <= set(texts)


def test_odd_names_and_numbers_are_drawn_as_they_are(frodov, tmp_path):
    name = r"_$\oops$<b>&雪"
    odd = [
        result(scheme="x" * 500, strategy=name, params={"t_k": n}, cycles=n, ram_bytes=n)
        for n in (0, 0.5, 2**53)
    ]
    save_results(tmp_path, [*odd, odd[0] | {"units": [name], "cycles_by_phase": {name: 0}}])
    assert frodov("report", ".").stderr == ""
    for figure in ("cycles-vs-t_k", "cycles-vs-memory"):
        assert name in texts_in(tmp_path / f"{figure}.svg")


def test_hundreds_of_series_still_fit(frodov, tmp_path):
    many = [
        result(strategy=f"s{i % 50}", params={"t_k": i + 1}, ram_bytes=500 + i, cycles=10**7 - i)
        for i in range(400)
    ]
    save_results(tmp_path, many)
    assert frodov("report", ".").stderr == ""
    assert "legend omits 21 series" in " ".join(texts_in(tmp_path / "cycles-vs-t_k.svg"))


def test_each_command_of_the_page_has_its_own_folder():
    twice = [*MEASURED, MEASURED[0]]
    commands = [point.command.split(" --out ") for point in page_points.of(twice, [])]
    assert sorted(f"{start} --out point" for start, _ in commands) == sorted(
        r["command"] for r in twice
    )
    assert len({folder for _, folder in commands}) == len(twice)


def test_a_file_s_text_reaches_no_shell_through_a_command():
    def words(**fields):
        (point,) = page_points.of([MEASURED[0] | fields], [])
        return shlex.split(point.command)

    text = "a; echo 'b' $(c)"
    assert words(command=text) == words()
    assert text in words(strategy=text) and f"{text}=1" in words(params={text: 1})
    assert words(scheme="--help") == words(core=text) == words(sim=text) == []


def test_a_point_keeps_its_name_when_it_is_measured_again():
    (alone,) = page_points.of([result(cycles=1, source_hash="later")], [])
    assert alone.id == page_points.of(MEASURED, [])[0].id


def test_a_missing_charting_library_is_named(monkeypatch):
    monkeypatch.setattr(sys, "path", [])
    with pytest.raises(ToolError, match="needs the Python package plotly"):
        library.load()


def test_a_failed_write_leaves_no_part_of_the_report(refused, tmp_path):
    save_results(tmp_path, [result(cycles_by_phase=None)])
    (tmp_path / "report.html").mkdir()
    assert "cannot write report.html" in refused("report", ".", status=1)
    assert names_in(tmp_path) == {"report.html"}


def test_a_folder_without_results_is_refused(refused, tmp_path):
    assert "results.json" in refused("report", ".")
    save_results(tmp_path, [])
    assert "holds no results" in refused("report", ".")


def test_the_summary_does_not_load_matplotlib():
    code = "import sys, frodov.report.summary; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
