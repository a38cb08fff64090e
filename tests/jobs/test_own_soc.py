"""Putting the core into another design, as docs/integration.md tells."""

import errno
import re
import shutil
from pathlib import Path

import pytest
from newcomer import block

from commands import shell
from frodov.build import export, firmware, rtl
from frodov.design import cores
from frodov.host import paths, tools
from frodov.host.errors import FrodovError

PAGE = "integration.md"
EXPORT = Path("vendor/cv32e40p-ext")


@pytest.fixture
def project(tmp_path):
    shell(block(PAGE, "frodov export"), tmp_path)
    shutil.copy(Path(__file__).with_name("soc.sv"), tmp_path)
    (tmp_path / "soc.core").write_text(block(PAGE, "CAPI=2"))
    return tmp_path


def fusesoc(project, command, status=0):
    # Without optimisation, the model compiles in a third of the time.
    environment = {"MAKEFLAGS": "OPT_FAST=-O0 OPT_GLOBAL=-O0", "XDG_CACHE_HOME": project / "cache"}
    finished = shell(command, project, status, environment)
    return finished.stdout + finished.stderr


def test_another_fusesoc_project_builds_and_runs_an_instruction(project):
    assert "stored 00090009" in fusesoc(project, block(PAGE, "fusesoc --cores-root"))


def test_a_project_can_bring_its_own_clock_gate(project):
    core = project / "soc.core"
    text = core.read_text().replace("flow: sim", "flags: {own_clock_gate: true}\n    flow: lint")
    text = text.replace("      mode: binary\n", "").replace("[--unroll", "[--timing, --unroll")
    text = text.replace("256]", "256, -Wno-fatal, -Wno-BLKANDNBLK]")
    command = block(PAGE, "fusesoc --cores-root")
    core.write_text(text)
    assert "'cv32e40p_clock_gate'" in fusesoc(project, command, status=1)
    shutil.copy(paths.HW / "rtl" / "frodov_fpga_clock_gate.sv", project / "gate.sv")
    core.write_text(text.replace("[soc.sv]", "[gate.sv, soc.sv]"))
    fusesoc(project, command)


def test_the_file_list_is_enough_for_every_unit(project):
    command = block(PAGE, "verilator --lint-only").strip()
    shell(command, project)

    parameters = cores.with_units(*cores.ALL_BUT_THE_VAULT).parameters
    every = ", ".join(f".{name}({value})" for name, value in parameters.items())
    soc = project / "soc.sv"
    soc.write_text(soc.read_text().replace(".XFRODO_MAC(1)", every))
    shell(command, project)
    listing = project / EXPORT / "cv32e40p-ext.f"
    listing.write_text(listing.read_text().replace("rtl/xfrodo_zkne.sv\n", ""))
    assert "xfrodo_zkne" in shell(command, project, status=1).stderr


def test_the_licences_come_along(project):
    assert (project / EXPORT / "LICENSE").read_text() == (paths.ROOT / "LICENSE").read_text()
    assert (project / EXPORT / "upstream/LICENSE").read_text().startswith("SOLDERPAD")
    assert "upstream/LICENSE" in (project / EXPORT / "NOTICE").read_text()


def ports(text):
    header = re.sub(r"//.*", "", text).partition("module cv32e40p_top")[2].partition(");")[0]
    return [" ".join(port.split()) for port in header.partition(") (")[2].split(",")]


def test_the_top_level_keeps_upstreams_ports(project):
    top = "upstream/rtl/cv32e40p_top.sv"
    rtl.stage(project / "plain", patched=False)
    upstream = (project / "plain" / paths.FORK.name / top).read_text()
    ours = (project / EXPORT / top).read_text()
    assert "XFRODO_KECCAK" in ours and "XFRODO" not in upstream
    expected = [*ports(upstream), "input logic clk_engine_i", "output logic noise_ready_o"]
    expected += ["input logic noise_valid_i", "input logic noise_i"]
    assert ports(ours) == expected and expected[0] == "input logic clk_i"
    assert ports(ours.replace("[ 4:0] irq_id_o", "[ 5:0] irq_id_o")) != expected


def test_the_manuals_handler_compiles(tmp_path):
    (tmp_path / "handler.c").write_text(block(PAGE, "xfrodo_context.h"))
    flags = ["-march=rv32imc", "-mabi=ilp32", "-O2", "-ffreestanding", *firmware.STRICT]
    command = [tools.RISCV_GCC.path(), *flags, f"-I{paths.LIBRARY / 'isa'}", "-c", "handler.c"]
    assert tools.run(command, "compiling", tmp_path) == ""


@pytest.mark.parametrize("target", ["mine", "mine/notes"])
def test_an_export_replaces_nothing(refused, tmp_path, target):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes").write_text("kept")
    assert "no empty folder" in refused("export", target)
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["kept"]


@pytest.mark.parametrize("exists", [False, True])
def test_an_export_that_fails_leaves_nothing(tmp_path, monkeypatch, exists):
    def write_until_full(path, data, write=Path.write_bytes):
        if path.name == "NOTICE":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    if exists:
        (tmp_path / "core").mkdir()
    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(FrodovError, match="No space left"):
        export.write(tmp_path / "core")
    assert list(tmp_path.rglob("*")) == [tmp_path / "core"] * exists
