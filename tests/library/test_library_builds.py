"""sw/frodo as users take it: copied out, and built without Python."""

import re
import shutil
import subprocess

import pytest

from frodov.build import firmware
from frodov.design import config, cores
from frodov.host import paths, tools
from frodov.host.errors import ToolError
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import program, simulate
from support import HOST_FLAGS, PROGRAMS, SPIKE, TILE_SPIKE, WIDE_SPIKE, cases, outputs_of

PAIR = ("FrodoKEM-640-SHAKE", "eFrodoKEM-976-AES")
C_NAMES = [schemes.by_name(name).c_name for name in PAIR]
TWO_SCHEMES = PROGRAMS / "two_schemes.c"
LOOKED_UP = PROGRAMS / "looked_up.c"
CROSS_FLAGS = "-Os -march=rv32imc -mabi=ilp32 --specs=picolibc.specs"
CROSS = (
    "-DCMAKE_SYSTEM_NAME=Generic",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    f"-DCMAKE_C_COMPILER={tools.RISCV_GCC.path()}",
    f"-DCMAKE_C_FLAGS={CROSS_FLAGS}",
    f"-DCMAKE_ASM_FLAGS={CROSS_FLAGS}",
)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(
        paths.LIBRARY, tmp_path / "frodo", ignore=shutil.ignore_patterns("build")
    )


def expected_lines():
    lines = ""
    for scheme in map(schemes.by_name, PAIR):
        pk, _ = model.keygen(scheme, b"\7" * scheme.coins_bytes("keygen"))
        _, ss = model.encaps(scheme, pk, b"\7" * scheme.coins_bytes("encaps"))
        lines += f"{scheme.name} {ss.hex()}\n"
    return lines


def looked_up(*names):
    lines = []
    for scheme in map(schemes.by_name, names):
        pk, _ = model.keygen(scheme, b"\7" * scheme.coins_bytes("keygen"))
        _, ss = model.encaps(scheme, pk, b"\7" * scheme.coins_bytes("encaps"))
        sizes = [str(scheme.sizes[name]) for name in ("pk", "sk", "ct", "ss")]
        lines.append(" ".join([scheme.name, *sizes, ss.hex()]))
    return sorted(lines)


def test_a_run_finds_its_one_scheme(frodov):
    printed = frodov("run", LOOKED_UP, "--scheme", PAIR[1], "--core=pq-wide", "--sim=spike").stdout
    assert printed.splitlines() == looked_up(PAIR[1])


def test_make_builds_all_twelve_for_c_and_cpp(copy):
    tools.run(["make", "CFLAGS=-O1 -pedantic -Werror"], "make", copy)
    for compiler in (["gcc", *HOST_FLAGS], ["g++", *HOST_FLAGS[1:], "-std=c++11", "-xc++"]):
        tools.run([*compiler, "-Iinclude", TWO_SCHEMES, "-Lbuild", "-lfrodo"], "linking", copy)
        assert tools.run([copy / "a.out"], "running") == expected_lines()
    tools.run(["gcc", *HOST_FLAGS, "-Iinclude", LOOKED_UP, "-Lbuild", "-lfrodo"], "linking", copy)
    names = [name for name, scheme in schemes.SCHEMES.items() if scheme.family.is_standard]
    assert sorted(tools.run([copy / "a.out"], "running").splitlines()) == looked_up(*names)

    symbols = [
        line.split()[-2:] for line in tools.run(["nm", "build/libfrodo.a"], "nm", copy).splitlines()
    ]
    symbols = [entry for entry in symbols if len(entry) == 2]
    assert not [name for kind, name in symbols if kind in "BbDdCGgSs"], "writable globals"
    exported = {name for kind, name in symbols if kind in "TR"}
    standard = {s.c_name for s in schemes.SCHEMES.values() if s.family.is_standard}
    assert {name.partition("_")[0] for name in exported} == {*standard, "frodo"}
    needed = {name for kind, name in symbols if kind == "U"} - exported
    assert needed <= {
        "randombytes",
        "memset",
        "memcpy",
        "__stack_chk_fail",
        "_GLOBAL_OFFSET_TABLE_",
    }


def test_cmake_builds_it_as_part_of_a_project(copy):
    root = copy.parent
    cmake_project(
        root,
        "add_subdirectory(frodo)",
        f'add_executable(user "{TWO_SCHEMES}")',
        "target_link_libraries(user frodo::frodo)",
        f'add_executable(server "{LOOKED_UP}")',
        "target_link_libraries(server frodo::frodo)",
    )
    options = [f"-DFRODO_SCHEMES={';'.join(C_NAMES)}", "-DFRODO_OPTIONS=FRODO_STRATEGY=buffered"]
    tools.run(["cmake", "-B", "build", *options], "configuring", root)
    tools.run(["cmake", "--build", "build"], "building", root)
    assert tools.run([root / "build" / "user"], "running") == expected_lines()
    assert tools.run([root / "build" / "server"], "running").splitlines() == looked_up(*PAIR)


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_a_master_matrix_is_built_on_the_way(copy, tool):
    scheme = Scheme(schemes.TEST_SIZE, Family.ROTATED)
    if tool == "make":
        options = [f"SCHEMES={scheme.c_name}", "OPTIONS=-DFRODO_INSECURE_TEST_SIZE"]
        tools.run(["make", *options], "make", copy)
    else:
        options = [f"-DFRODO_SCHEMES={scheme.c_name}", "-DFRODO_OPTIONS=FRODO_INSECURE_TEST_SIZE"]
        tools.run(["cmake", "-B", "build", *options], "configuring", copy)
        tools.run(["cmake", "--build", "build"], "building", copy)
    flags = ["-Iinclude", "-DFRODO_INSECURE_TEST_SIZE", f"-DFRODO_SCHEME={scheme.c_name}"]
    tools.run(["gcc", *flags, PROGRAMS / "exchange.c", "-Lbuild", "-lfrodo"], "linking", copy)
    coins = [model.sample_inputs(scheme, op)["coins"] for op in ("keygen", "encaps")]
    printed = subprocess.run([copy / "a.out"], input=b"".join(coins), capture_output=True).stdout
    assert printed.startswith(b"".join(model.keygen(scheme, coins[0])))


@pytest.mark.parametrize("tool", cases("make", "cmake", short=["cmake"]))
@pytest.mark.parametrize("platform", [SPIKE, TILE_SPIKE, WIDE_SPIKE], ids=lambda p: p.core.name)
def test_an_unpatched_toolchain_builds_it_for_the_units(copy, tool, platform):
    core = platform.core.name
    if tool == "make":
        options = [
            f"CC={tools.RISCV_GCC.path()}",
            f"CFLAGS={CROSS_FLAGS}",
            f"CORE={core}",
            f"SCHEMES={' '.join(C_NAMES)}",
        ]
        tools.run(["make", *options], "make", copy)
    else:
        options = [*CROSS, f"-DFRODO_CORE={core}", f"-DFRODO_SCHEMES={';'.join(C_NAMES)}"]
        tools.run(["cmake", "-B", "build", *options], "configuring", copy)
        tools.run(["cmake", "--build", "build"], "building", copy)
    firmware.link(copy / "user.elf", [TWO_SCHEMES, copy / "build" / "libfrodo.a"])
    run = simulate.run(
        program.load(copy / "user.elf"), platform, 10**9, watch=simulate.Watch(nothing=True)
    )
    assert (run.status, run.console) == (0, expected_lines())
    assert run.cycles < (5 if platform is WIDE_SPIKE else 150) * 1_000_000, (
        "the units were not used"
    )


def cmake_project(root, *lines):
    text = ["cmake_minimum_required(VERSION 3.15)", "project(user C)", *lines]
    (root / "CMakeLists.txt").write_text("\n".join(text) + "\n")


def test_cmake_takes_settings_from_variables_at_the_first_configure(copy):
    root = copy.parent
    (root / "user.c").write_text(
        '#include "frodo.h"\n#include "xfrodo_context.h"\n'
        "typedef char has_the_options[FRODO_USE_TILE && FRODO_MASKED ? 1 : -1];\n"
    )
    cmake_project(
        root,
        "set(FRODO_CORE pq-tile)",
        f"set(FRODO_SCHEMES {C_NAMES[0]})",
        "set(FRODO_OPTIONS FRODO_MASKED=1)",
        "set(FRODO_STREAMED ON)",
        "add_subdirectory(frodo)",
        "add_library(user STATIC user.c)",
        "target_link_libraries(user frodo::frodo)",
    )
    printed = tools.run(["cmake", "-B", "build", *CROSS], "configuring", root)
    assert "The variable FRODO_STREAMED has no effect" in printed
    assert printed.count("has no effect") == 1
    tools.run(["cmake", "--build", "build"], "building", root)
    symbols = tools.run(["nm", "build/frodo/libfrodo.a"], "nm", root)
    assert {
        line.split()[-1].partition("_")[0] for line in symbols.splitlines() if " T " in line
    } == {C_NAMES[0], "frodo"}
    assert "fused_as" in symbols, "the engine was not used"


def test_cmake_installs_a_package(copy):
    root, prefix = copy.parent, copy.parent / "prefix"
    options = [f"-DFRODO_SCHEMES={';'.join(C_NAMES)}", "-DFRODO_OPTIONS=FRODO_MASKED=1"]
    tools.run(["cmake", "-B", "build", *options], "configuring", copy)
    tools.run(["cmake", "--build", "build"], "building", copy)
    tools.run(["cmake", "--install", "build", "--prefix", prefix], "installing", copy)
    shutil.rmtree(copy)
    assert (prefix / "include" / "frodo" / "xfrodo.h").exists()
    cmake_project(
        root,
        "find_package(frodo REQUIRED)",
        f'add_executable(user "{TWO_SCHEMES}")',
        "target_link_libraries(user frodo::frodo)",
    )
    tools.run(["cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}"], "configuring", root)
    tools.run(["cmake", "--build", "build"], "building", root)
    assert tools.run([root / "build" / "user"], "running") == expected_lines()
    assert "_has_masking" in tools.run(["nm", "build/user"], "nm", root)


def test_the_units_with_this_computer_s_compiler_name_the_cause(copy):
    with pytest.raises(ToolError, match="need a compiler for 32-bit RISC-V") as caught:
        tools.run(["make", "CORE=pq"], "make", copy)
    assert "invalid operand" not in str(caught.value)


@pytest.mark.parametrize(
    ("family", "core", "options"),
    cases(
        (Family.SHAKE, "pq-tile", "-DFRODO_DECAPS_STRATEGY=compact"),
        (Family.SHAKE, "pq-wide", "-DFRODO_KEYGEN_STRATEGY=tile"),
        (Family.AES, "stock", "-DFRODO_STREAMED=1"),
        *((family, "pq", "-DFRODO_MASKED=1") for family in Family if family.is_experimental),
        short=[(Family.SHAKE, "pq-tile", "-DFRODO_DECAPS_STRATEGY=compact")],
    ),
)
def test_each_file_compiles_alone_and_they_link(tmp_path, family, core, options):
    scheme, platform = (
        Scheme(schemes.TEST_SIZE, family),
        config.Platform(cores.preset(core), "spike"),
    )
    is_streamed, is_masked = "STREAMED" in options, "MASKED" in options
    chosen = config.configure(scheme, "decaps", None, {}, platform, is_streamed, is_masked)
    sources = [*sorted((paths.LIBRARY / "src").rglob("*.c")), paths.LIBRARY / "frodo_kernels.S"]
    gatherers = "".join((paths.LIBRARY / name).read_text() for name in ("frodo.c", "frodo_hash.c"))
    gathered = {paths.LIBRARY / name for name in re.findall(r'#include "(.*)"', gatherers)}
    assert sorted(gathered) == sources[:-1]
    objects = [tmp_path / f"{index}.o" for index in range(len(sources))]
    for source, output in zip(sources, objects, strict=True):
        command = [
            tools.RISCV_GCC.path(),
            *CROSS_FLAGS.split(),
            *firmware.STRICT,
            "-Wmissing-prototypes",
            "-DFRODO_FILE_BY_FILE",
        ]
        tools.run([*command, *chosen.build_flags, options, "-c", source, "-o", output], "compiling")
    inputs = model.sample_inputs(scheme, "decaps")
    outputs = outputs_of(chosen, inputs, elf=firmware.bench(chosen, objects, [options]))
    assert outputs == model.outputs(scheme, "decaps", inputs)


@pytest.mark.quick
def test_compiling_every_file_says_which_to_leave_out():
    """As an IDE does with a folder."""
    command = ["gcc", "-fsyntax-only", "-DFRODO_SCHEME=frodokem640shake"]
    with pytest.raises(ToolError) as caught:
        tools.run([*command, *paths.LIBRARY.rglob("*.c")], "compiling")
    errors = re.findall(r"error: (.*)", str(caught.value))
    assert errors
    assert all("Leave src/ and master/ out" in error for error in errors)


@pytest.mark.quick
@pytest.mark.parametrize(
    "options", ["", "-DFRODO_STREAMED -DFRODO_SHORT_KEY -DFRODO_STREAMED_INPUT"]
)
def test_no_macro_expands_to_megabytes(tmp_path, options):
    """Sizes are nested macros. Each level repeats those below it, and the compiler reads it all."""
    (tmp_path / "caller.c").write_text('#include "frodo.h"\nFRODO_WORKSPACE_BYTES(FRODO_SCHEME)\n')
    command = ["gcc", "-E", "-P", "-DFRODO_SCHEME=frodokem976shake"]
    command += [f"-I{paths.LIBRARY / 'include'}"]
    for source in (tmp_path / "caller.c", paths.LIBRARY / "frodo.c"):
        assert len(tools.run([*command, *options.split(), source], "preprocessing")) < 400_000
