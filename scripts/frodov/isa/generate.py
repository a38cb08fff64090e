"""Rewrites every file that derives from the instruction set's description (`make generate`)."""

import sys
from pathlib import Path

from frodov import paths
from frodov.errors import FrodovError, UsageError
from frodov.files import write_atomically
from frodov.isa import binutils, c_header, description, manual, overlap, spike, systemverilog

_NOTICE = "Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit."


def stale_files(root: Path) -> dict[Path, str]:
    """The generated files under `root` that are out of date, each with its right content."""
    extension = description.load(root / paths.ISA_DESCRIPTION.relative_to(paths.ROOT))
    if problems := overlap.collisions(extension):
        raise UsageError("; ".join(problems))
    page = "docs/instruction-set.md"
    wanted = {
        "hw/cv32e40p-ext/rtl/xfrodo_isa_pkg.sv": systemverilog.package(extension, _NOTICE),
        "toolchain-patches/0001-add-xfrodo-tables.patch": binutils.patch(extension, _NOTICE),
        "sim/common/xfrodo_encoding.h": spike.header(extension, _NOTICE),
        "sw/frodo/isa/xfrodo.h": c_header.header(extension, _NOTICE),
        page: manual.page(extension, (root / page).read_text(encoding="utf-8")),
    }
    return {
        root / name: text
        for name, text in wanted.items()
        if not (root / name).exists() or (root / name).read_text(encoding="utf-8") != text
    }


def main() -> None:
    try:
        for path, text in stale_files(paths.ROOT).items():
            write_atomically({path: text.encode()})
            print(f"wrote {path.relative_to(paths.ROOT)}")
    except FrodovError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
