"""Catching a regression, as docs/regressions.md tells."""

import json
import os
import re

import pytest
from newcomer import block

import frodov as api
from commands import shell
from frodov.host import tools
from frodov.results import sweep_file
from support import HERE, save_results

STORED = sweep_file.load(HERE / "data" / "results")
POINT = STORED[0] | {"cycles": 1000, "static_bytes": 0}
OTHER = POINT | {"op": "encaps"}
ON_SPIKE = POINT | {"sim": "spike", "cycles": None, "cycles_by_phase": None}


@pytest.fixture
def folders(tmp_path):
    def write(before, after):
        for name, points in (("before", before), ("after", after)):
            (tmp_path / name).mkdir(exist_ok=True)
            save_results(tmp_path / name, points)
        return tmp_path / "before", tmp_path / "after"

    return write


def test_the_manuals_commands_pass_on_the_same_figures_in_any_order(folders, tmp_path):
    folders(STORED, STORED[::-1])
    printed = shell(block("regressions.md", "frodov compare before"), tmp_path).stdout
    assert printed == f"points compared: {len(STORED)}; figures changed: 0\n" * 2


def test_a_slower_build_is_caught(frodov, tmp_path):
    sweep = ("sweep", "FrodoKEM-640-Blockwise", "--op=keygen", "--sim=spike")
    frodov(*sweep, "--out=before")
    compiler = tmp_path / "gcc"
    compiler.write_text(
        f'#!/bin/sh\n[ "$1" != --version ] || exec echo "GCC at -O0"\n'
        f'exec {tools.RISCV_GCC.path()} "$@" -O0\n'
    )
    compiler.chmod(0o755)
    frodov(*sweep, "--out=after", env=os.environ | {"FRODOV_GCC": "./gcc"})
    printed = frodov("compare", "before", "after", status=1).stdout
    assert re.search(r"instret .* \+\S+% +regression", printed)
    assert re.search("gcc changed from .* to GCC at -O0", printed)
    assert "1 on Spike, without cycles" in printed


@pytest.mark.parametrize(
    ("cycles", "threshold", "passed"),
    [(1001, 0, False), (999, 0, True), (1003, 0.3, True), (1004, 0.3, False), (10, 0.3, True)],
)
def test_only_growth_past_the_threshold_fails(folders, cycles, threshold, passed):
    found = api.compare_results(
        *folders([POINT], [POINT | {"cycles": cycles}]), threshold=threshold
    )
    (change,) = found["changes"]
    assert (found["passed"], change["regression"]) == (passed, not passed)
    assert (change["old"], change["new"], change["percent"]) == (1000, cycles, (cycles - 1000) / 10)


def test_the_command_shows_a_change_and_prints_it_as_json(folders, frodov):
    pair = folders([POINT], [POINT | {"cycles": 1020}])
    finished = frodov("compare", *pair, "--threshold=1%", status=1)
    assert finished.stdout.splitlines()[2].split()[-6:] == [
        *("cycles", "1,000", "1,020", "+20", "+2.00%", "regression")
    ]
    assert "1 of the figures grew by more than 1%" in finished.stderr
    found = json.loads(frodov("compare", *pair, "--json", status=1).stdout)
    assert found == api.compare_results(*pair)
    frodov("compare", *pair, "--metric=ram_bytes")


def test_growth_from_zero_is_past_any_threshold(folders, frodov):
    pair = folders([POINT], [POINT | {"static_bytes": 4}])
    finished = frodov("compare", *pair, "--metric=static_bytes", "--threshold=900", status=1)
    assert "+4" in finished.stdout


@pytest.mark.parametrize(
    "difference",
    [
        {"scheme": "FrodoKEM-976-SHAKE"},
        {"op": "decaps"},
        {"strategy": "B"},
        {"params": {"t_k": 1}},
        {"streamed": True},
        {"masked": True},
        {"core": "pq-tile"},
        {"units": ["mac"]},
        {"lanes": 4},
        {"sim": "lockstep"},
        {"wait_states": 1},
    ],
    ids=lambda difference: next(iter(difference)),
)
def test_each_field_of_the_configuration_makes_another_point(folders, difference):
    found = api.compare_results(*folders([POINT], [POINT, POINT | difference | {"cycles": 5000}]))
    assert (found["passed"], found["changes"], len(found["added"])) == (True, [], 1)
    assert found["added"][0].items() >= difference.items()


def test_an_absent_field_has_its_default(folders):
    older = {name: value for name, value in POINT.items() if name not in ("lanes", "masked")}
    found = api.compare_results(*folders([older], [POINT | {"lanes": None, "masked": False}]))
    assert (found["passed"], found["compared"]) == (True, 1)


def test_a_point_is_the_same_after_another_program_rewrote_it(folders):
    before = POINT | {"params": {"t_k": 8, "t_c": 2}}
    after = POINT | {"params": {"t_c": 2.0, "t_k": 8.0}, "units": POINT["units"][::-1]}
    assert api.compare_results(*folders([before], [after]))["compared"] == 1


def test_a_point_that_is_gone_fails_unless_that_is_allowed(folders, frodov):
    pair = folders([POINT, OTHER], [POINT, ON_SPIKE])
    finished = frodov("compare", *pair, status=1)
    assert re.match(r"only in OLD: \S+ encaps.*\nonly in NEW: .*\(spike\)\n", finished.stdout)
    assert "--allow-missing" in finished.stderr
    frodov("compare", *pair, "--allow-missing")


@pytest.mark.parametrize(
    ("before", "after", "options", "complaint"),
    [
        ([POINT], [], {}, "holds no results"),
        ([POINT], [ON_SPIKE], {"allow_missing": True}, "no point in common"),
        ([ON_SPIKE], [ON_SPIKE], {"metrics": "cycles"}, "Spike counts no cycles"),
        ([POINT], [POINT | {"cycles": None}], {}, "has no cycles"),
        ([POINT], [POINT | {"cycles": "1000"}], {}, "no valid field 'cycles'"),
        ([POINT], [POINT, POINT | {"cycles": 1}], {}, "twice, with different figures"),
        ([POINT], [POINT | {"device_bytes": 9}], {"metrics": "device_bytes"}, "do not record"),
        ([POINT], [POINT], {"metrics": "speed"}, "unknown metric 'speed'"),
        ([POINT], [POINT], {"metrics": []}, "unknown metric"),
        ([POINT], [POINT], {"threshold": -1}, "0 or more"),
        ([POINT], [POINT], {"threshold": float("nan")}, "0 or more"),
    ],
)
def test_what_cannot_be_compared_is_refused(folders, before, after, options, complaint):
    with pytest.raises(api.FrodovError, match=complaint):
        api.compare_results(*folders(before, after), **options)


def test_a_bad_folder_or_threshold_is_one_line(folders, refused):
    before, after = folders([POINT], [POINT])
    assert "nowhere/results.json: No such file" in refused("compare", before, "nowhere")
    assert "no percentage" in refused("compare", before, after, "--threshold=0,5")
    (after / "results.json").write_text('{"format": 1, "resu')
    assert "not valid JSON" in refused("compare", before, after)
