"""Finds and runs the external tools."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from frodov.errors import ToolError


@dataclass(frozen=True)
class Tool:
    command: str
    debian_package: str
    variable: str | None = None
    """The environment variable that names another copy."""

    def path(self) -> str:
        chosen = os.environ.get(self.variable) if self.variable else None
        if found := shutil.which(chosen or self.command):
            return found
        if chosen:
            raise ToolError(f"{self.variable} names {chosen}, which is not a program")
        raise ToolError(
            f"{self.command} is missing: run `make setup`, or install Debian's package "
            f"{self.debian_package} or its equivalent"
        )

    def version(self) -> str:
        return version_of(self.path())


RISCV_GCC = Tool("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf", "FRODOV_GCC")
VERILATOR = Tool("verilator", "verilator")
HOST_CXX = Tool("g++", "g++")
MAKE = Tool("make", "make")
PATCH = Tool("patch", "patch")
TAR = Tool("tar", "tar")

JOBS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def version_of(program: str) -> str:
    return run([program, "--version"], f"asking {program} for its version").partition("\n")[0]


def run(
    command: Sequence[str | Path],
    purpose: str,
    cwd: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Returns what the command printed. If it fails, the error carries the end of that."""
    # An outer make's flags and job server must not reach our builds.
    inherited = {
        k: v for k, v in os.environ.items() if k not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")
    }
    finished = subprocess.run(
        command,
        cwd=cwd,
        env=inherited | dict(environment or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if finished.returncode != 0:
        ending = "\n".join(finished.stdout.splitlines()[-30:])
        raise ToolError(f"{purpose} failed:\n{ending}")
    return finished.stdout


def apply_patches(folder: Path, tree: Path) -> None:
    for patch in sorted(folder.glob("*.patch")):
        command = [PATCH.path(), "-p1", "--batch", "--no-backup-if-mismatch", "-i", str(patch)]
        run(command, f"applying {patch.name}", cwd=tree)
