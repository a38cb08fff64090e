"""The sizes in xfrodo.yaml reach everything that depends on them."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from frodov.generate import described
from frodov.host import paths, tools
from frodov.host.errors import UsageError
from frodov.isa import description

DESCRIPTION = paths.ISA_DESCRIPTION.relative_to(paths.ROOT)
# So M has 320 words, Z starts at 328, and X has 332.
CHANGED = {"tile_slots": 40, "tile_run_words": 34, "tile_seed_words": 4}


def describe(root, **sizes):
    data = yaml.safe_load(paths.ISA_DESCRIPTION.read_text())
    data["geometry"] |= sizes
    (root / DESCRIPTION).parent.mkdir(parents=True, exist_ok=True)
    (root / DESCRIPTION).write_text(yaml.safe_dump(data, sort_keys=False))
    return root / DESCRIPTION


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    root = tmp_path_factory.mktemp("changed")
    for folder in ("docs", "hw", "scripts", "sim", "sw", "toolchain-patches"):
        shutil.copytree(paths.ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__py*"))
    describe(root, **CHANGED)
    for path, text in described.stale_files(root).items():
        path.write_text(text)
    return root


def in_c(root, folder):
    (folder / "in.c").write_text("""
        #include "xfrodo_context.h"
        #if XFRODO_TILE_SLOTS == 40 && XFRODO_TILE_SEED_INDEX == 328
        char reached[sizeof(xfrodo_tile_context) == 4 * 333 ? 1 : -1];
        #endif
    """)
    command = [tools.RISCV_GCC.path(), "-ffreestanding", f"-I{root}/sw/frodo/isa", "-S", "-o-"]
    return "reached" in tools.run([*command, "in.c"], "compiling", folder)


def in_assembly(root, folder):
    (folder / "in.S").write_text("""
        #include "xfrodo.h"
        .if XFRODO_TILE_VECTOR_INDEX == 320
        .print "reached"
        .endif
    """)
    command = [tools.RISCV_GCC.path(), f"-I{root}/sw/frodo/isa", "-c", "in.S"]
    return "reached" in tools.run(command, "assembling", folder)


def holds_in_cpp(root, folder, header, statements, *sources):
    (folder / "in.cc").write_text(f'#include "{root}/sim/{header}"\nint main() {{ {statements} }}')
    files = ["in.cc", *(root / "sim" / source for source in sources)]
    command = [tools.HOST_CXX.path(), "-std=c++20", f"-I{root}/sim/common", *files, "-o", "check"]
    tools.run(command, "compiling", folder)
    return subprocess.run([folder / "check"]).returncode == 1


def in_spike(root, folder):
    statements = """
        xfrodo::TileEngine x(1280, false);
        constexpr auto near = xfrodo::Reach::kNear;
        xfrodo::KeccakState k;
        x.write(331, 7, near);
        x.write(332, 7, near);
        x.seed(k, 0);
        return x.read(332, near) == 0 && k.read(3) == 7 && k.read(33) == 0x80000000;
    """
    sources = ("spike/tile_model.cc", "spike/xfrodo_model.cc")
    return holds_in_cpp(root, folder, "spike/tile_model.h", statements, *sources)


def in_lock_step(root, folder):
    statement = "return frodov::index_corners(328) == 4 && frodov::run_corners(34 << 8) == 4;"
    return holds_in_cpp(root, folder, "lockstep/tile_corners.h", statement)


def in_rtl(root, folder):
    (folder / "check.sv").write_text("""
        module check import xfrodo_tile_pkg::*; ();
          if (SeedSlot == 41 && TileWords == 34 && $bits(seed_t) == 128) $info("reached");
        endmodule
    """)
    packages = [
        (root / DESCRIPTION).with_name("rtl") / f"xfrodo_{p}_pkg.sv" for p in ("isa", "tile")
    ]
    command = [tools.VERILATOR.path(), "--lint-only", "-Wno-fatal", *packages, "check.sv"]
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return "reached" in finished.stdout + finished.stderr


def in_random_programs(root, folder):
    script = (
        "from frodov.verify import engine_pieces as p; print(p._WORDS, max(p._BUSY_SLOTS[:-1]))"
    )
    environment = os.environ | {"PYTHONPATH": str(root / "scripts")}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    return printed.split() == ["34", "41"]


def in_the_manual(root, folder):
    page = (root / "docs" / "instruction-set.md").read_text()
    return all(
        text in page for text in ("| 328 to 331 | `Z`", "K[33] = ", "`TILE_RUN_WORDS` is 34")
    )


@pytest.mark.parametrize(
    "reached",
    [in_c, in_assembly, in_spike, in_lock_step, in_rtl, in_random_programs, in_the_manual],
)
def test_a_changed_size_reaches(reached, changed, tmp_path):
    assert reached(changed, tmp_path)
    assert not reached(paths.ROOT, tmp_path)


def test_an_immediate_s_range_follows_its_size(tmp_path):
    instructions = description.load(describe(tmp_path, keccak_words=48)).instructions
    words = [imm for insn in instructions for imm in insn.immediates if imm.name == "word"]
    assert {word.values for word in words} == {range(48)}


@pytest.mark.parametrize(
    ("sizes", "complaint"),
    [
        ({"tile_slots": 63}, "must leave two slots"),
        ({"tile_slots": 0}, "tile_slots must be a positive"),
        ({"tile_seed_words": 9}, "must fit in one slot"),
        ({"tile_run_words": 52}, "must not exceed keccak_words"),
        ({"tile_columns": 16}, "the bits of column cannot hold 15"),
        ({"tile_slot": 40}, "unexpected keyword argument 'tile_slot'"),
    ],
)
def test_sizes_that_do_not_fit_are_refused(tmp_path, sizes, complaint):
    with pytest.raises(UsageError, match=complaint):
        description.load(describe(tmp_path, **sizes))
