"""Builds the patched assembler and objdump."""

import os
import shutil
import tempfile
from pathlib import Path

from frodov import cache, paths, tools
from frodov.errors import ToolError

_DEBIAN_SOURCE = Path("/usr/src/binutils/binutils-2.40.tar.xz")
_CONFIGURE = (
    "--target=riscv64-unknown-elf",
    "--disable-nls",
    "--disable-werror",
    "--disable-libctf",
    "--disable-gprofng",
    "--disable-plugins",
    "--without-debuginfod",
    "--without-msgpack",
    "--without-zstd",
    "CFLAGS=-O1",
)


def _source() -> Path:
    archive = Path(os.environ.get("FRODOV_BINUTILS_SOURCE") or _DEBIAN_SOURCE).resolve()
    if not archive.is_file():
        raise ToolError(
            f"{archive} is missing: run `make setup`, install Debian 12's package binutils-source, "
            "or name a binutils 2.40 archive in FRODOV_BINUTILS_SOURCE"
        )
    return archive


def _build(folder: Path) -> None:
    # Not in the cache, whose path may hold characters that configure cannot take.
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        source, work = Path(scratch, "source"), Path(scratch, "build")
        source.mkdir()
        work.mkdir()
        unpack = [tools.TAR.path(), "xf", str(_source()), "--strip-components=1"]
        tools.run(unpack, "unpacking binutils", cwd=source)
        tools.apply_patches(paths.TOOLCHAIN_PATCHES, source)
        tools.run([source / "configure", *_CONFIGURE], "configuring binutils", cwd=work)
        make = [tools.MAKE.path(), f"-j{tools.JOBS}", "MAKEINFO=true"]
        tools.run([*make, "all-gas", "configure-binutils"], "building gas", cwd=work)
        tools.run([*make, "-C", "binutils", "objdump"], "building objdump", cwd=work)
        shutil.copy(work / "gas" / "as-new", folder / "as")
        shutil.copy(work / "binutils" / "objdump", folder / "objdump")


def folder() -> Path:
    """Holds `as` and `objdump`. GCC takes it as `-B`."""
    inputs = (paths.TOOLCHAIN_PATCHES, _source().name, *_CONFIGURE)
    return cache.built("binutils", inputs, _build, "building the patched binutils")


def version() -> str:
    return tools.version_of(str(folder() / "as"))
