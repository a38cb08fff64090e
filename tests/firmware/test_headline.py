"""The main figures in the docs are those of this code. `make headline` stores new ones."""

import json

import pytest

import frodov as api
from frodov.host import paths, tools
from support import HERE

STORED = HERE / "data" / "headline"


def test_no_figure_has_moved(frodov, tmp_path):
    if (used := api.load_results(STORED)[0]["tools"]["gcc"]).split()[-1] != (
        tools.RISCV_GCC.version().split()[-1]
    ):
        pytest.skip(f"the stored figures are those of {used}")
    frodov("sweep", "--preset", "headline", "--out", "new")
    compared = json.loads(frodov("compare", STORED, "new", "--json").stdout)
    assert (compared["changes"], compared["added"]) == ([], [])

    slower = json.loads((tmp_path / "new" / "results.json").read_text())
    slower["results"][0]["cycles"] += 1
    (tmp_path / "new" / "results.json").write_text(json.dumps(slower))
    frodov("compare", STORED, "new", status=1)


def test_the_manual_is_made_from_the_same_figures(frodov):
    compared = json.loads(
        frodov("compare", STORED, paths.ROOT / "docs" / "source", "--json").stdout
    )
    assert (compared["changes"], compared["missing"]) == ([], []), "run `make figures`"
