"""The programs in sw/examples."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from frodov.kem import model, schemes
from frodov.measure import program
from support import EXAMPLES


def fields(printed):
    return dict(line.split(" = ") for line in printed.splitlines())


def test_hello(frodov):
    assert frodov("run", EXAMPLES / "hello.c").stdout == "Xfrodo 1.2, units 0xf\n"


@pytest.mark.parametrize("sim", [pytest.param("verilator", marks=pytest.mark.long), "spike"])
def test_an_interrupt_hashes_while_a_kem_runs(frodov, sim):
    scheme = schemes.by_name("FrodoKEM-640-SHAKE")
    printed = fields(
        frodov("run", EXAMPLES / "shared_unit.c", "--scheme", scheme.name, "--sim", sim).stdout
    )
    chain = bytes(32)
    for _ in range(int(printed["ticks"])):
        chain = hashlib.sha3_256(chain).digest()
    assert int(printed["ticks"]) > 400
    assert printed["chain"] == chain.hex()
    pk, _ = model.keygen(scheme, b"\1".ljust(scheme.coins_bytes("keygen"), b"\0"))
    assert (
        printed["ss"]
        == model.encaps(scheme, pk, b"\2".ljust(scheme.coins_bytes("encaps"), b"\0"))[1].hex()
    )


def test_without_the_restore_the_kem_fails(frodov, tmp_path):
    source = (
        (EXAMPLES / "shared_unit.c").read_text().replace("xfrodo_keccak_restore(&interrupted);", "")
    )
    for header in EXAMPLES.glob("*.h"):
        (tmp_path / header.name).write_text(header.read_text())
    (tmp_path / "careless.c").write_text(source)
    finished = frodov(
        "run", "careless.c", "--scheme", "FrodoKEM-640-SHAKE", "--sim", "spike", status=1
    )
    assert "status = -13" in finished.stdout


@pytest.mark.parametrize("sim", ["spike", pytest.param("verilator", marks=pytest.mark.long)])
def test_976_runs_in_8_kb(tmp_path, sim):
    environment = os.environ | {"FRODOV": str(Path(sys.executable).with_name("frodov"))}
    command = [EXAMPLES / "small_device" / "run.sh", "--sim", sim]
    finished = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert finished.returncode == 0, finished.stderr
    printed, scheme = fields(finished.stdout), schemes.by_name("FrodoKEM-976-SHAKE")
    coins = bytes(range(scheme.coins_bytes("encaps")))
    ct, ss = model.encaps(scheme, (tmp_path / "pk.bin").read_bytes(), coins)
    assert (printed["sent ct"], printed["sent ss"]) == (ct.hex(), ss.hex())
    assert printed["received ss"] == printed["expected ss"]


@pytest.mark.parametrize("sim", ["spike", pytest.param("verilator", marks=pytest.mark.long)])
@pytest.mark.parametrize("example", ["in_six_kb", "tests_itself"])
def test_976_exchanges_a_key_in_6_kb(tmp_path, example, sim):
    """A store to flash or past the RAM would end the run."""
    environment = os.environ | {"FRODOV": str(Path(sys.executable).with_name("frodov"))}
    command = [EXAMPLES / example / "run.sh", "--sim", sim, "--elf", "device.elf"]
    finished = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert finished.returncode == 0, finished.stderr
    assert "the device says: hello from 6 KB of RAM" in finished.stderr
    assert program.load(tmp_path / "device.elf").symbols["__heap_end"] == program.RAM.start + 6144
