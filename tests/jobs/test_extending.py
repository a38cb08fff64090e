"""Carries out the examples of docs/extending.md, as written, on a copy of the tree."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from frodov.host import paths
from frodov.isa import description
from frodov.verify import steering

GUIDE = (paths.ROOT / "docs" / "extending.md").read_text()
COMMANDS = {
    "frodov": [sys.executable, "-m", "frodov"],
    "make generate": [sys.executable, "-m", "frodov.generate"],
}


def listings(heading, kind):
    section = GUIDE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [text.splitlines() for text in re.findall(rf"```{kind}\n(.*?)```", section, re.DOTALL)]


def apply(listing, tree):
    file = tree / listing[0].removeprefix("--- ")
    old, new = ("\n".join(x[1:] for x in listing[1:] if x[0] != sign) for sign in "+-")
    text = file.read_text() if old else ""
    assert not old or text.count(old) == 1, f"the guide's lines must stand once in {file.name}"
    file.write_text(text.replace(old, new) if old else new + "\n")


def run(line, tree):
    name = next(name for name in COMMANDS if line.startswith(name))
    command = [*COMMANDS[name], *shlex.split(line.removeprefix(name))]
    environment = os.environ | {"PYTHONPATH": str(tree / "scripts")}
    return subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True)


def follow(heading, tree):
    for listing in listings(heading, "diff"):
        apply(listing, tree)
    (lines,) = listings(heading, "sh")
    for line in lines:
        finished = run(line, tree)
        assert finished.returncode == 0, f"{line}: {finished.stderr}"
    return finished.stdout


@pytest.fixture
def tree(tmp_path):
    for folder in ("docs", "hw", "scripts", "sim", "sw", "toolchain-patches"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(paths.ROOT / folder, tmp_path / folder, ignore=ignore)
    return tmp_path


def results(folder):
    return json.loads((folder / "results.json").read_text())["results"]


def test_the_instruction_s_listings_apply_and_generate(tree):
    for listing in listings("Add an instruction", "diff"):
        apply(listing, tree)
    assert run("make generate", tree).returncode == 0
    assert "xfrodo_pq_msub2" in (tree / "sw" / "frodo" / "isa" / "xfrodo.h").read_text()


def describe(tree, old, new):
    """The example's description alone, with a change."""
    apply([line.replace(old, new) for line in listings("Add an instruction", "diff")[0]], tree)
    return run("make generate", tree)


def test_an_immediate_on_used_bits_is_refused_in_one_line(tree):
    finished = describe(tree, "rd, rs1, rs2", "rd, rs1, rs2, byte")
    assert finished.stderr == "error: pq.msub2: operand byte lies on bits already in use\n"
    assert finished.returncode == 1


def test_a_bar_in_an_operation_stays_in_its_cell(tree):
    describe(tree, "] * rs2", "] | rs2")
    assert r"-= rs1.h[i] \| rs2.h[i]` |" in (tree / "docs" / "instruction-set.md").read_text()


def test_a_new_instruction_inherits_no_recipe_that_may_not_fit_it():
    steered = [insn for insn in description.load().instructions if steering.recipe(insn)]
    assert {"mac", "zkne", "trivium"} <= {insn.unit.name for insn in steered}
    others = [replace(insn, mnemonic="pq.new") for insn in steered if not insn.effects.counts]
    assert not any(map(steering.recipe, others))


@pytest.mark.long
def test_an_instruction_from_its_description_to_lock_step(tree):
    printed = follow("Add an instruction", tree)
    assert "no difference" in printed
    assert "not covered" not in printed
    assert "`pq.msub2 rd, rs1, rs2`" in (tree / "docs" / "instruction-set.md").read_text()
    assert run("frodov run msub.c --trace trace.txt", tree).returncode == 0
    assert "pq.msub2" in (tree / "trace.txt").read_text()

    apply(["--- sim/spike/xfrodo_extension.cc", "-hart.add(-half_of", "+hart.add(half_of"], tree)
    assert re.search("differs.*pq.msub2", run("frodov run msub.c --sim lockstep", tree).stderr)


def test_a_strategy(tree):
    follow("Add a strategy", tree)
    encaps = results(tree / "stripes")[1]
    assert (encaps["strategy"], encaps["s_passes"]) == ("stripes", 1)
    assert encaps["ram_bytes"] < 10_000


def test_a_generator(tree):
    follow("Add a generator", tree)
    measured = results(tree / "counter")
    assert [(r["scheme"], r["experimental"]) for r in measured] == [
        ("FrodoKEM-640-Counter", True)
    ] * 3
    assert not any(r["permutations_by_phase"]["matrix"] for r in measured)
