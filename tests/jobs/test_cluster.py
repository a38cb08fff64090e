"""The commands on a Dask cluster, which these tests start on the loopback address."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from newcomer import block

from commands import eventually, shell
from frodov.build import binutils, rtl
from frodov.design import cores
from frodov.host import paths
from frodov.results import sweep_file

LOOPBACK = "127.0.0.1"
SWEEP = ("sweep", "FrodoKEM-640-SHAKE", "--op", "keygen,encaps")


class Cluster:
    def __init__(self, folder, *flags):
        self.folder, self.processes = folder, []
        file = folder / "scheduler.json"
        self._start("scheduler", "--port=0", f"--scheduler-file={file}", *flags)
        eventually(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def _start(self, role, *arguments, **variables):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments]
        command += [f"--host={LOOPBACK}", "--no-dashboard", f"--dashboard-address={LOOPBACK}:0"]
        environment = os.environ | {"TMPDIR": str(self.folder)} | variables
        self.processes.append(
            psutil.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL)
        )
        return self.processes[-1]

    def add_worker(self, **variables):
        return self._start("worker", self.address, "--nthreads=1", "--no-nanny", **variables)

    def close(self):
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()


@pytest.fixture
def cluster(tmp_path_factory):
    started = Cluster(tmp_path_factory.mktemp("cluster"))
    yield started
    started.close()


@pytest.mark.long
def test_with_the_manual_s_tls_only_a_holder_of_the_key_gets_in(frodov, tmp_path, monkeypatch):
    without_key = dict(os.environ)
    script = block("cluster.md", "openssl") + block("cluster.md", "export") + "env | grep ^DASK_"
    for line in shell(script, tmp_path).stdout.splitlines():
        monkeypatch.setenv(*line.split("=", 1))
    cluster = Cluster(tmp_path, "--protocol=tls")
    try:
        cluster.add_worker()
        sweep = (*SWEEP, "--core=pq-wide", "--sim=spike", "--out=out", "--scheduler")
        frodov(*sweep, cluster.address)
        plain = cluster.address.replace("tls://", "tcp://")
        assert "no Dask scheduler" in frodov(*sweep, plain, status=1, env=without_key).stderr
    finally:
        cluster.close()


def cache_with(folder, *entries):
    """An environment whose cache has these builds and no point."""
    for entry in entries:
        shutil.copytree(entry, folder / entry.relative_to(paths.cache_dir()))
    return {"FRODOV_CACHE": str(folder)}


def simulators_of(worker):
    with suppress(psutil.NoSuchProcess):
        return [child for child in worker.children() if child.name() == "harness"]


@pytest.mark.long
def test_a_sweep_gives_the_same_results_even_if_a_worker_is_lost(frodov, cluster, tmp_path):
    theirs = cache_with(tmp_path / "theirs", binutils.folder(), rtl.model(cores.PQ))
    ours = os.environ | cache_with(tmp_path / "ours", binutils.folder())
    doomed = cluster.add_worker(**theirs)
    command = [sys.executable, "-m", "frodov", *SWEEP, "--scheduler", cluster.address]
    with subprocess.Popen([*command, "--out", "far"], cwd=tmp_path, env=ours) as sweep:
        # First it loses only its simulator, as when a batch system takes a node back.
        first = eventually(lambda: simulators_of(doomed))
        first[0].terminate()
        eventually(lambda: simulators_of(doomed) not in (first, [], None))
        doomed.kill()
        successor = cluster.add_worker(**theirs)
    assert sweep.returncode == 0
    frodov(*SWEEP, "--out", "near")
    assert sweep_file.load(tmp_path / "far") == sweep_file.load(tmp_path / "near")

    # The points came from the workers, and have stayed here.
    successor.kill()
    assert not (tmp_path / "ours" / "rtl").exists()
    assert len(list(tmp_path.glob("ours/points/*/result.json"))) == 2


@pytest.mark.parametrize(
    "command",
    [
        ("verify", "random", "--core", "pq", "--instructions", 1, "--seed", 5),
        pytest.param(
            ("verify", "kem", "random", "--core", "pq-wide", "--instructions", 1_000_000),
            marks=pytest.mark.long,
        ),
        pytest.param(
            ("faults", "FrodoKEM-176-SHAKE", "--core=pq-wide", "--model=flip", "--runs=60"),
            marks=pytest.mark.long,
        ),
        pytest.param(("leakage", "--traces", 250, "--json"), marks=pytest.mark.long),
    ],
    ids=lambda command: " ".join(map(str, command)),
)
def test_checks_print_the_same_as_on_one_machine(frodov, cluster, command):
    cluster.add_worker()
    cluster.add_worker()
    assert frodov(*command, "--scheduler", cluster.address).stdout == frodov(*command).stdout


@pytest.mark.parametrize("difference", ["sources", "verilator"])
def test_a_worker_that_differs_is_refused(frodov, cluster, tmp_path, difference):
    if difference == "sources":
        for folder in ("hw", "scripts", "sim", "sw", "toolchain-patches"):
            shutil.copytree(paths.ROOT / folder, tmp_path / folder)
        with (tmp_path / "sw" / "frodo" / "frodo.c").open("a") as source:
            source.write("/* Another. */\n")
        cluster.add_worker(PYTHONPATH=str(tmp_path / "scripts"))
    else:
        (tmp_path / "other").write_text("#!/bin/sh\necho Verilator 9.999\n")
        (tmp_path / "other").chmod(0o755)
        cluster.add_worker(FRODOV_VERILATOR=str(tmp_path / "other"))
    said = frodov(*SWEEP, "--out", "out", "--scheduler", cluster.address, status=1).stderr
    assert f"is refused, since it differs in {difference}" in said
    assert list((tmp_path / "out").iterdir()) == []


@pytest.mark.long
def test_a_bad_address_is_one_line(refused):
    assert "no scheduler's address" in refused(*SWEEP, "--out", "o", "--scheduler", "udp://x:y")
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        address = "tcp://{}:{}".format(*deaf.getsockname())
        assert "no Dask scheduler" in refused(
            *SWEEP, "--out", "o", "--scheduler", address, status=1
        )
