"""What a newcomer meets after installing: the doctor, the help, and the Python interface."""

import argparse
import importlib.metadata
import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
from newcomer import block

import frodov as api
from commands import shell
from frodov.cli import main
from frodov.host import paths, tools
from frodov.sweep import runner

BLOCKWISE = "FrodoKEM-640-Blockwise"


def problems(frodov, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    report = json.loads(frodov("doctor", "--json", status=1, env=environment).stdout)
    assert not report["passed"]
    needed = (c for c in report["checks"] if c["problem"] and not c["only_for"])
    return {c["name"]: f"{c['problem']}: {c['fix']}" for c in needed}


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_the_doctor_shows_the_versions(frodov):
    printed = frodov("doctor").stdout
    assert all(line.startswith("ok ") for line in printed.splitlines())
    assert tools.VERILATOR.version() in printed and tools.RISCV_GCC.version() in printed


def test_the_doctor_names_only_packages_that_the_manual_and_the_set_up_install(frodov, tmp_path):
    script(tmp_path / "apt-get", "exit 9")
    unnamed = {"FRODOV_GCC": "", "FRODOV_VERILATOR": ""}
    found = problems(frodov, PATH=tmp_path, **unnamed)
    packages = set(re.findall(r"apt-get install (\S+)`", " ".join(found.values())))
    assert packages >= {"verilator", "gcc-riscv64-unknown-elf", "picolibc-riscv64-unknown-elf"}
    # Debian always has tar, and g++ brings gcc.
    packages -= {"tar", "gcc"}
    assert packages <= set(block("install.md", "apt-get install").split())
    installer = (paths.ROOT / "scripts" / "install-packages.sh").read_text()
    assert packages <= set(re.findall(r"([\w+-]+):", installer))


def test_the_doctor_finds_tools_that_are_there_but_unfit(frodov, tmp_path):
    (tmp_path / "binutils-2.38.tar.xz").touch()
    found = problems(
        frodov,
        FRODOV_VERILATOR=script(tmp_path / "old", "echo Verilator 4.228 2022-10-01"),
        FRODOV_GCC=shutil.which("gcc"),
        FRODOV_SPIKE=tmp_path,
        FRODOV_BINUTILS_SOURCE="binutils-2.38.tar.xz",
        FRODOV_CACHE=tmp_path / "old" / "cache",
    )
    variables = {name: re.findall(r"FRODOV_\w+", text)[-1] for name, text in found.items()}
    assert variables == {
        "verilator": "FRODOV_VERILATOR",
        "picolibc": "FRODOV_GCC",
        "spike": "FRODOV_SPIKE",
        "binutils source": "FRODOV_BINUTILS_SOURCE",
        "cache": "FRODOV_CACHE",
    }


def test_a_missing_python_package_is_named_with_its_pin(monkeypatch):
    def absent(name):
        raise importlib.metadata.PackageNotFoundError(name)

    pins = importlib.metadata.requires("frodov")
    monkeypatch.setattr(importlib.metadata, "requires", lambda _: pins)
    monkeypatch.setattr(importlib.metadata, "distribution", absent)
    with pytest.raises(api.FrodovError, match=r"-m pip install spike==\d"):
        tools.python_package("spike")


def parsers(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for child in action.choices.values():
                yield from parsers(child)


@pytest.mark.parametrize("parser", [*parsers(main._parser())], ids=lambda parser: parser.prog)
def test_each_help_has_examples_that_parse(parser):
    examples = re.findall(r"^  (frodov [^<>|\n]*)", parser.format_help(), re.MULTILINE)
    assert any(example.startswith(parser.prog) for example in examples)
    for example in examples:
        assert main._parser().parse_args(shlex.split(example)[1:]).handler


def test_importing_the_package_loads_nothing_else(tmp_path):
    program = "import sys, frodov; print(*(m for m in sys.modules if m.startswith('frodov')))"
    assert shell(shlex.join([sys.executable, "-c", program]), tmp_path).stdout == "frodov\n"


def test_the_manuals_python_sweep_gives_the_commands_figures(frodov, tmp_path):
    (tmp_path / "example.py").write_text(block("python.md", "run_sweep"))
    printed = shell("python example.py", tmp_path).stdout
    frodov("sweep", BLOCKWISE, "--op=keygen", "--param=t_k=40,640", "--out=command")
    expected = api.load_results(tmp_path / "command")
    assert api.load_results(tmp_path / "mine") == expected
    assert printed.splitlines() == [
        f"{r['params']} {r['cycles']} {r['ram_bytes']}" for r in expected
    ]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"params": {"t_k": 40.5}}, "params takes a dictionary of whole numbers"),
        ({"params": {"t_k": [0]}}, "t_k"),
        ({"core": "pq", "units": "mac"}, "either core or units"),
        ({"ops": "sign"}, "sign"),
        ({"ops": None}, "ops takes text: .* got `null`"),
        ({"params": {"t_k": range(10**9)}}, "more values than the limit"),
        ({"params": {"t_k": itertools.count()}}, "more values than the limit"),
        ({"params": ["t_k"]}, "params takes a dictionary"),
        ({"params": {1: 2}}, "params takes a dictionary"),
        ({"wait_states": 10**5000}, "wait_states takes whole numbers"),
        ({"masked": "maybe"}, "masked takes True or False"),
        ({"ops": [[10**5000]]}, "ops takes text"),
        ({"core": ["pq"]}, "core takes text"),
        ({"units": 3}, "units takes text"),
        ({"sim": None}, "sim takes text"),
        ({"scheduler": 8786}, "scheduler takes text"),
    ],
)
def test_a_bad_python_sweep_raises_and_writes_nothing(tmp_path, arguments, complaint):
    with pytest.raises(api.FrodovError, match=complaint):
        api.run_sweep(BLOCKWISE, **{"ops": "keygen"} | arguments, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: api.compare_results(".", ".", threshold="5%"), "threshold takes a number"),
        (lambda: api.compare_results(".", ".", metrics=None), "metrics takes text"),
        (lambda: api.compare_results(None, "."), "old takes a folder's path"),
        (lambda: api.load_results("a\0"), "folder takes a folder's path"),
        (lambda: api.load_results("\ud800"), "folder takes a folder's path"),
        (lambda: api.compare_results(".", ".", threshold=10**400), "threshold takes a number"),
        (lambda: api.run_sweep(None), "schemes takes text"),
        (lambda: api.run_sweep(BLOCKWISE, out=5), "out takes a folder's path"),
        (lambda: api.run_sweep(BLOCKWISE, out="x" * 999), "too long"),
        (lambda: api.run_sweep(BLOCKWISE, append=True), "append needs out"),
    ],
)
def test_a_wrong_type_is_our_own_error(call, complaint):
    with pytest.raises(api.FrodovError, match=complaint):
        call()


@pytest.mark.parametrize(("flag", "is_light"), [("--version", True), ("--help", False)])
def test_the_version_loads_no_heavy_library(flag, is_light):
    command = [sys.executable, "-X", "importtime", "-m", "frodov", flag]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert (not re.search(r"\b(numpy|yaml|elftools|tqdm)\b", loaded)) == is_light


def test_each_argument_of_a_python_sweep_reaches_the_configuration(monkeypatch):
    asked = []
    monkeypatch.setattr(
        runner, "run", lambda configs, **_: asked.extend(configs) or runner.Outcome([], [])
    )
    api.run_sweep(BLOCKWISE, ops="decaps", masked=True, sim="spike")
    api.run_sweep(BLOCKWISE, ops="decaps", units=["mac", "keccak"])
    api.run_sweep(
        BLOCKWISE, ops="keygen", strategies="B", streamed=True, masked="false", wait_states=2
    )
    first, custom, second = asked
    assert (first.switches.masked, first.switches.streamed, first.platform.sim) == (
        True,
        False,
        "spike",
    )
    assert custom.platform.core.units == ("keccak", "mac")
    assert (second.switches.masked, second.switches.streamed, second.strategy) == (False, True, "B")
    assert second.platform.wait_states == 2


def test_python_and_numpy_collections_are_lists(monkeypatch):
    monkeypatch.setattr(runner, "run", lambda configs, **_: runner.Outcome(configs, []))
    for t_k in (range(8, 17, 8), np.array([8, 16]), (np.int64(8), 16), iter([8, 16])):
        asked = api.run_sweep(
            np.array([BLOCKWISE]), ops={"keygen"}, params={"t_k": t_k}, streamed=np.False_
        )
        assert [dict(config.params)["t_k"] for config in asked] == [8, 16]


def test_a_failed_point_raises_and_the_others_are_kept(tmp_path, monkeypatch):
    def measured(config, real=runner.measured):
        if config.op == "encaps":
            raise api.FrodovError("a wrong ct")
        return real(config)

    monkeypatch.setattr(runner, "measured", measured)
    with pytest.raises(api.FrodovError, match=r"encaps .* a wrong ct"):
        api.run_sweep(BLOCKWISE, ops=["keygen", "encaps"], out=tmp_path)
    assert [result["op"] for result in api.load_results(tmp_path)] == ["keygen"]
