"""The manual's tables and pictures are those of its stored results, and those of this code."""

import json
import shutil

import pytest

from frodov.benchmarks import ports
from frodov.generate.figures import pages, pictures
from frodov.generate.figures.lookup import Lookup
from frodov.host import cache, paths
from frodov.host.errors import FrodovError
from frodov.measure import point
from frodov.results import sweep_file, synth_file
from frodov.synth import netlist

ADVICE = "run `python -m frodov.generate.figures --stored`"


def stale_pages(folder):
    wanted = pages.wanted(Lookup(folder))
    return [name for name, text in wanted.items() if (paths.ROOT / name).read_text() != text]


def test_the_pages():
    assert stale_pages(pages.SOURCE) == [], ADVICE


def test_the_pictures():
    wanted = pictures.wanted(Lookup(pages.SOURCE))
    assert {paths.ROOT / name for name in wanted} == set(paths.ROOT.glob("docs/*.png"))
    assert [name for name in wanted if (paths.ROOT / name).read_bytes() != wanted[name]] == [], (
        ADVICE
    )


def test_a_changed_or_missing_result_is_noticed(tmp_path):
    folder = shutil.copytree(pages.SOURCE, tmp_path / "source")
    stored = json.loads((folder / sweep_file.FILE).read_text())
    for result in stored["results"]:
        result["cycles"] += 1000 * (result["core"] == "pq-wide")
    (folder / sweep_file.FILE).write_text(json.dumps(stored))
    assert stale_pages(folder) == ["docs/results.md", "README.md"]

    del stored["results"][0]
    (folder / sweep_file.FILE).write_text(json.dumps(stored))
    with pytest.raises(FrodovError, match="no result is stored for FrodoKEM-"):
        stale_pages(folder)


@pytest.mark.long
def test_the_stored_results_are_from_these_sources():
    results, records = sweep_file.load(pages.SOURCE), synth_file.load(pages.SOURCE)
    assert {result["source_hash"] for result in results} == {cache.fingerprint(point.SOURCES)}
    assert {record.rtl_hash for record in records} == {cache.fingerprint(netlist.core_sources())}


@pytest.mark.long
@pytest.mark.parametrize("core", ["stock", "pq", "pq-wide"])
def test_the_stored_cycles_of_the_hashes(frodov, core):
    printed = frodov("run", paths.BENCH / "hashes.c", "--core", core).stdout
    assert printed == (pages.SOURCE / f"hashes-{core}.txt").read_text()


@pytest.mark.long
def test_the_times_at_the_ports():
    assert ports.table() in (paths.ROOT / "docs" / "integration.md").read_text()
