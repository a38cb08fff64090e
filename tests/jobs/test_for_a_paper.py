"""From two labelled runs to figures at a column's width, and tables in LaTeX."""

import csv
import dataclasses
import json
import re
from functools import partial

import pytest

import frodov as api
from frodov.host import tools
from frodov.report import area_tables, latex, looks, published
from frodov.report.figures import by_area, memory, parameter
from frodov.results import sweep_file
from report_data import FULL, HEADLINE, RECORDS
from support import save_cores, save_results

PDFLATEX = tools.Tool("pdflatex", "texlive-latex-base")
PDFTOTEXT = tools.Tool("pdftotext", "poppler-utils")
ODD = r"[1] =a_b & 50% {\oops} $x^2$ #~ <|> λ≤Δ --fast"
SWEEP = (
    "sweep",
    "FrodoKEM-640-SHAKE",
    "--op=keygen",
    "--core=pq-wide",
    "--sim=spike",
    "--out=runs",
)


def two_runs(folder, results=HEADLINE[:3]):
    before = [result | {"label": "before"} for result in results]
    after = [result | {"label": ODD, "cycles": result["cycles"] * 3 // 4} for result in results]
    save_results(folder, before + after)
    return ("compare", ".", ".", "--old-label=before", f"--new-label={ODD}", "--out=paper")


def wide(label, **figures):
    return dataclasses.replace(RECORDS[-1], label=label, **figures)


def page_widths(pdf):
    return [
        float(width) / 72 for width in re.findall(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf.read_bytes())
    ]


def test_a_label_keeps_two_runs_of_a_point_apart(frodov, tmp_path):
    for label in ("before", "=after", " before "):
        frodov(*SWEEP, "--append", f"--label={label}")
    assert [r["label"] for r in sweep_file.load(tmp_path / "runs")] == ["before", "=after"]
    rows = csv.DictReader((tmp_path / "runs/results.csv").read_text().splitlines())
    assert [row["label"] for row in rows] == ["before", "'=after"]


@pytest.mark.parametrize("label", ["two\nlines", "x" * 81, "\x1b[1m"])
def test_a_bad_label_is_refused_before_anything_is_made(refused, tmp_path, label):
    assert "one line of up to 80" in refused(*SWEEP, f"--label={label}")
    assert list(tmp_path.iterdir()) == []


def test_compare_draws_and_tabulates_two_runs(frodov, tmp_path):
    found = json.loads(frodov(*two_runs(tmp_path), "--format=svg,pdf", "--json").stdout)
    assert [round(change["percent"]) for change in found["changes"]] == [-25] * 3
    assert found == api.compare_results(tmp_path, tmp_path, old_label="before", new_label=ODD)
    paper = tmp_path / "paper"
    assert {path.suffix for path in paper.iterdir()} == {".svg", ".pdf", ".tex"}
    assert page_widths(paper / "before-after.pdf") == [pytest.approx(3.33)] * 4
    assert (paper / "before-after.svg").read_text().count("−25.0%") == 3
    cycles = HEADLINE[0]["cycles"]
    row = rf"keygen & cycles & {cycles:,} & {cycles * 3 // 4:,} & $-$25.0\% \\"
    assert row in (paper / "before-after.tex").read_text()


def test_a_table_shows_the_swept_parameters_and_has_the_others_as_comments(frodov, tmp_path):
    swept = [HEADLINE[0] | {"params": {"t_k": t_k, "t_s": 4}} for t_k in (8, 16)]
    frodov(*two_runs(tmp_path, swept), "--format=svg")
    frodov("report", ".", "--format=svg", "--latex")
    for name in ("paper/before-after.tex", "results.tex"):
        comments, _, table = (tmp_path / name).read_text().partition(r"\begin")
        assert all(rf"t\_k={t_k} &" in table for t_k in (8, 16))
        assert r"t\_s" not in table
        assert ": t_s=4\n" in comments


def test_a_run_has_only_the_area_of_its_label():
    runs = [HEADLINE[0] | {"label": label} for label in ("before", "after", "-O3", "")]
    records = [wide("before", luts=1), wide("after", luts=2), wide("", luts=3)]
    found = {p.result["label"]: p.record.luts for p in area_tables.points(runs, records)}
    assert found == {"before": 1, "after": 2, "": 3}


def test_a_mistyped_label_is_named(frodov, tmp_path):
    two_runs(tmp_path)
    save_cores(tmp_path, [wide(""), wide("before"), wide("After")])
    printed = " ".join(frodov("report", ".", "--format=svg").stdout.split())
    assert "has not run with that label: pq-wide, 32 lanes ([1] =a_b" in printed
    unused = "no result has that label: pq-wide, 32 lanes (After)."
    assert unused in printed
    assert unused in (tmp_path / "report.html").read_text().partition('id="chooser"')[2][:2000]


def test_compare_takes_the_area_of_each_run_once_for_a_core(frodov, tmp_path):
    compare = (*two_runs(tmp_path), "--format=svg", "--metric=luts,kge,cycles")
    newer = {"luts": 24_240, "kge": 101.303, "sram_ns": 0.5, "tools": {"yosys": "newer"}}
    save_cores(tmp_path, [wide("before", kge=100.3), wide(ODD, **newer)])
    finished = frodov(*compare, status=1)
    printed = finished.stdout
    assert "2 of the figures grew" in finished.stderr
    assert re.search(r"core pq-wide, 32 lanes +luts +24,000 +24,240 +\+240 +\+1.00% +reg", printed)
    assert re.search(r"kge +100.3 +101.303 +\+1.003 +\+1.00% +regression", printed)
    assert re.search("yosys changed from .* to newer\n--sram-ns changed from 0 to 0.5", printed)
    table, chart = ((tmp_path / f"paper/before-after.{k}").read_text() for k in ("tex", "svg"))
    assert table.count(r"luts & 24,000 & 24,240 & +1.0\%") == chart.count("24,240 (+1.0%)") == 1
    assert table.count("& cycles &") == chart.count("−25.0%") == 3
    frodov(*compare, "--threshold=1")


def test_only_the_cores_in_common_need_an_area(tmp_path):
    on_another = HEADLINE[0] | {"lanes": 64}
    for name, luts, results in (("old", 200, [on_another]), ("new", 100, [])):
        (tmp_path / name).mkdir()
        save_results(tmp_path / name, [HEADLINE[0] | {"label": name}, *results])
        save_cores(tmp_path / name, [wide(name, luts=luts)])
    (change,) = api.compare_results(tmp_path / "old", tmp_path / "new", metrics="luts")["changes"]
    assert (change["point"]["lanes"], change["percent"]) == (32, -50)


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([], "no area of core pq-wide, 32 lanes for run 'before'"),
        ([wide("before")], "for run '[1] =a_b"),
        ([wide("")], "for run 'before'"),
        ([wide("before", kge=None, sram_bits=None, asic_ns=None), wide(ODD)], "without --asic"),
    ],
)
def test_compare_refuses_an_area_that_is_not_the_run_s(refused, tmp_path, records, cause):
    compare = two_runs(tmp_path)
    if records:
        save_cores(tmp_path, records)
    assert cause in refused(*compare, "--metric=kge")
    assert not (tmp_path / "paper").exists()


@pytest.mark.parametrize(
    "draw",
    [memory.draw, partial(parameter.draw, "t_k"), partial(by_area.draw, [*map(wide, "abc")])],
)
def test_equal_points_have_one_shape_and_the_larger_lies_beneath(draw):
    settings = [{"strategy": s, "params": {"t_k": t_k}} for s in ("wide", "tile") for t_k in (8, 9)]
    runs = [HEADLINE[0] | each | {"label": label} for each in settings for label in "abc"]
    (axes,) = draw(runs).axes
    ours = [line for line in axes.lines if line.get_markeredgecolor() == "white"]
    for marker in {line.get_marker() for line in ours}:
        alike = sorted((x for x in ours if x.get_marker() == marker), key=lambda x: x.get_zorder())
        large, middle, small = (line.get_markersize() for line in alike)
        assert large > middle > small
    assert ours


def test_no_run_has_the_colour_of_a_quoted_point():
    methods = (published.STANDARD, published.BOS, published.BLOCKWISE)
    quoted = {looks.BY_STRATEGY[method.strategy].colour for method in methods}
    assert not quoted & {look.colour for look in looks.of_runs(map(str, range(20))).values()}


def test_a_regression_is_drawn_too(frodov, tmp_path):
    two_runs(tmp_path)
    frodov("compare", ".", ".", f"--old-label={ODD}", "--new-label=before", "--out=.", status=1)
    assert (tmp_path / "before-after.png").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "choose with --old-label and --new-label"),
        (["--old-label=later"], "has no run 'later', only 'before'"),
        (["--format=pdf"], "--format needs --out"),
        (["--format=eps", "--out=."], "none of png, svg and pdf"),
    ],
)
def test_compare_says_what_it_lacks(refused, tmp_path, flags, cause):
    two_runs(tmp_path)
    assert cause in refused("compare", ".", ".", *flags)


def test_a_pdf_has_a_page_for_each_panel_and_leaves_other_formats_alone(frodov, tmp_path):
    two_runs(tmp_path)
    (tmp_path / "breakdown.png").write_text("kept")
    frodov("report", ".", "--format=pdf", "--latex")
    assert page_widths(tmp_path / "cycles-vs-memory.pdf") == [pytest.approx(3.33)] * 3
    assert b"/Type3" not in (tmp_path / "cycles-vs-memory.pdf").read_bytes()
    assert (tmp_path / "breakdown.png").read_text() == "kept"
    assert {path.name for path in tmp_path.glob("*.tex")} == {"results.tex"}
    assert "label & op & " in (tmp_path / "results.tex").read_text()


def test_a_small_change_and_the_ends_of_long_labels_show(frodov, tmp_path):
    for name, gain in (("before", 0), ("after", 7)):
        changed = {"label": f"{'long ' * 14}{name}", "cycles": 100_000 - gain}
        (tmp_path / name).mkdir()
        save_results(tmp_path / name, [HEADLINE[0] | changed])
    frodov("compare", "before", "after", "--out=.", "--format=svg")
    drawn = (tmp_path / "before-after.svg").read_text()
    assert all(text in drawn for text in ("−0.007%", "long before<", "long after<"))


def test_a_label_stays_text_in_latex():
    assert latex.text(ODD) == (
        r"{[}1] =a\_b \& 50\% \{\textbackslash{}oops\} \$x\textasciicircum{}2\$ "
        r"\#\textasciitilde{} \textless{}\textbar{}\textgreater{} $\lambda$$\leq$$\Delta$ -{}-fast"
    )


@pytest.mark.long
def test_every_table_and_figure_compiles(frodov, tmp_path):
    frodov(*two_runs(tmp_path, [r for r in FULL if r["cycles"]]), "--format=pdf")
    labelled = [dataclasses.replace(r, label=x) for r in RECORDS for x in ("before", ODD)]
    save_cores(tmp_path, labelled)
    frodov("report", ".", "--format=pdf", "--latex")
    tables, figures = (
        [p.relative_to(tmp_path) for p in tmp_path.rglob(f"*.{k}")] for k in ("tex", "pdf")
    )
    assert (len(tables), len(figures)) == (9, 8)
    body = [rf"\resizebox*{{\linewidth}}{{15cm}}{{\input{{{table}}}}}\newpage" for table in tables]
    body += [rf"\includegraphics[page=1]{{{figure}}}\newpage" for figure in figures]
    head = r"\documentclass{article}\usepackage{graphicx}\begin{document}"
    (tmp_path / "main.tex").write_text("\n".join([head, *body, r"\end{document}"]))
    tools.run([PDFLATEX.path(), "-halt-on-error", "main.tex"], "LaTeX", tmp_path)
    printed = tools.run([PDFTOTEXT.path(), "-raw", "main.pdf", "-"], "pdftotext", tmp_path)
    assert r"50%{\oops}$x" in "".join(printed.split())
