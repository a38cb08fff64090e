"""A damaged entry is built anew, and `frodov cache` shows and prunes the cache."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from frodov.build import binutils
from frodov.host import cache, paths

SWEEP = ("sweep", "FrodoKEM-640-SHAKE", "--op", "keygen", "--sim", "spike", "--out", "out")
DAMAGES = {
    "emptied": lambda file: file.write_bytes(b""),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "removed": lambda file: file.unlink(),
    "no longer executable": lambda file: file.chmod(0o644),
    "a file for a folder": lambda file: (shutil.rmtree(file.parent), file.parent.touch()),
    "manifest cut short": lambda file: file.with_name(cache.MANIFEST).write_text("{"),
    "manifest emptied": lambda file: file.with_name(cache.MANIFEST).write_text(""),
}


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FRODOV_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def build(folder):
    (folder / "tool").write_text("content")
    (folder / "tool").chmod(0o755)


@pytest.mark.parametrize("damage", DAMAGES)
def test_any_damage_is_mended(own_cache, damage):
    folder = cache.built("tests", ["a"], build)
    assert cache.built("tests", ["a"], pytest.fail) == folder
    DAMAGES[damage](folder / "tool")
    assert not cache.has("tests", ["a"])
    assert (cache.built("tests", ["a"], build) / "tool").read_text() == "content"
    assert os.access(folder / "tool", os.X_OK)


@pytest.mark.long
def test_a_sweep_mends_each_stage_and_the_doctor_tells(frodov, tmp_path, monkeypatch):
    tools = binutils.folder()
    shutil.copytree(tools, tmp_path / "cache" / tools.relative_to(paths.cache_dir()))
    monkeypatch.setenv("FRODOV_CACHE", str(tmp_path / "cache"))
    first = frodov(*SWEEP).stdout
    for name in ("result.json", "bench.elf", "frodo.o", "harness"):
        (file,) = (tmp_path / "cache").glob(f"*/*/{name}")
        file.write_bytes(b"")
    assert "to be built anew: 4" in frodov("doctor").stdout
    again = frodov(*SWEEP)
    assert (again.stdout, again.stderr.count("is damaged")) == (first, 4)
    assert "damaged" not in frodov("doctor").stdout


def fill(own_cache):
    """In another process, since one that has used the cache keeps it from being pruned."""
    code = "from frodov.host import cache\nfor name in 'abc':\n"
    code += " cache.built('points', [name], lambda folder: (folder / 'x').write_text(name * 1000))"
    subprocess.run([sys.executable, "-c", code], check=True)
    return sorted(file.parent for file in own_cache.glob("points/*/x"))


def test_pruning_takes_the_old_and_the_damaged_and_nothing_foreign(frodov, own_cache):
    assert json.loads(frodov("cache", "--prune", "--json").stdout)["entries"] == 0
    old, damaged, fresh = fill(own_cache)
    os.utime(old, (0, 0))
    (damaged / "x").write_text("")
    foreign = [own_cache / "points" / "notes", own_cache / "photos" / old.name]
    for folder in foreign:
        folder.mkdir(parents=True)
    shown = json.loads(frodov("cache", "--json").stdout)
    assert (shown["entries"], shown["damaged"], shown["bytes"] // 1000) == (3, 1, 2)

    assert "removed 2 entries" in frodov("cache", "--prune", "--older-than", 30).stdout
    assert [folder.exists() for folder in (old, damaged, fresh)] == [False, False, True]
    assert "removed 1 " in frodov("cache", "--prune").stdout
    assert all(folder.exists() for folder in foreign)


def test_a_cache_in_use_is_not_pruned(refused, own_cache):
    folder = cache.built("tests", ["a"], build)
    assert "another command is using" in refused("cache", "--prune", status=1)
    assert cache.is_whole(folder)
