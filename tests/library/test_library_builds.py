"""sw/frodo as users take it: copied out, and built without Python."""

import shutil
import subprocess

import pytest

from frodov import config, model, paths, schemes, tools
from frodov.build import firmware
from frodov.measure import program, simulate
from support import HOST_FLAGS, PROGRAMS, SPIKE, strategies_at

PAIR = ("FrodoKEM-640-SHAKE", "eFrodoKEM-976-AES")
C_NAMES = [schemes.by_name(name).c_name for name in PAIR]
TWO_SCHEMES = PROGRAMS / "two_schemes.c"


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


def test_make_builds_all_twelve_for_c_and_cpp(copy):
    tools.run(["make", "CFLAGS=-O1 -pedantic -Werror"], "make", copy)
    for compiler in (["gcc", *HOST_FLAGS], ["g++", *HOST_FLAGS[1:], "-std=c++11", "-xc++"]):
        tools.run([*compiler, "-Iinclude", TWO_SCHEMES, "-Lbuild", "-lfrodo"], "linking", copy)
        assert tools.run([copy / "a.out"], "running") == expected_lines()

    symbols = [
        line.split()[-2:] for line in tools.run(["nm", "build/libfrodo.a"], "nm", copy).splitlines()
    ]
    symbols = [entry for entry in symbols if len(entry) == 2]
    assert not [name for kind, name in symbols if kind in "BbDdCGgSs"], "writable globals"
    exported = {name for kind, name in symbols if kind in "TR"}
    standard = {s.c_name for s in schemes.SCHEMES.values() if s.family.is_standard}
    assert {name.partition("_")[0] for name in exported} == standard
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
    (root / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.15)\nproject(user C)\nadd_subdirectory(frodo)\n"
        f'add_executable(user "{TWO_SCHEMES}")\ntarget_link_libraries(user frodo::frodo)\n'
    )
    options = [f"-DFRODO_SCHEMES={';'.join(C_NAMES)}", "-DFRODO_OPTIONS=FRODO_STRATEGY=buffered"]
    tools.run(["cmake", "-B", "build", *options], "configuring", root)
    tools.run(["cmake", "--build", "build"], "building", root)
    assert tools.run([root / "build" / "user"], "running") == expected_lines()


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_an_unpatched_toolchain_builds_it_for_pq(copy, tool):
    compiler, flags = (
        tools.RISCV_GCC.path(),
        "-Os -march=rv32imc -mabi=ilp32 --specs=picolibc.specs",
    )
    if tool == "make":
        options = [f"CC={compiler}", f"CFLAGS={flags}", "CORE=pq", f"SCHEMES={' '.join(C_NAMES)}"]
        tools.run(["make", *options], "make", copy)
    else:
        options = ["-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
        options += [
            f"-DCMAKE_C_COMPILER={compiler}",
            f"-DCMAKE_C_FLAGS={flags}",
            f"-DCMAKE_ASM_FLAGS={flags}",
        ]
        options += ["-DFRODO_CORE=pq", f"-DFRODO_SCHEMES={';'.join(C_NAMES)}"]
        tools.run(["cmake", "-B", "build", *options], "configuring", copy)
        tools.run(["cmake", "--build", "build"], "building", copy)
    firmware.link(copy / "user.elf", [TWO_SCHEMES, copy / "build" / "libfrodo.a"])
    run = simulate.run(
        program.load(copy / "user.elf"), SPIKE, 10**9, watch=simulate.Watch(nothing=True)
    )
    assert (run.status, run.console) == (0, expected_lines())
    assert run.cycles < 150_000_000, "the units were not used"


def preprocess(flags, text):
    command = ["gcc", "-E", "-P", f"-I{paths.LIBRARY}", *flags, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True)


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize(("scheme", "strategy"), strategies_at(*schemes.SIZES))
def test_the_library_and_the_command_have_the_same_defaults(scheme, strategy, streamed):
    configs = config.configure_all(scheme, strategy, streamed=streamed)
    wanted = {f"PARAM_{k.upper()}": v for chosen in configs.values() for k, v in chosen.params}
    titles = {"pk": "PUBLIC_KEY", "sk": "SECRET_KEY", "ct": "CIPHERTEXT", "ss": "SHARED_SECRET"}
    wanted |= {f"{title}_BYTES": scheme.sizes[name] for name, title in titles.items()}
    text = '#include "include/frodo.h"\n' + "".join(
        f"#if FRODO_{macro}({scheme.c_name}) != {value}\n#error {macro}\n#endif\n"
        for macro, value in wanted.items()
    )
    flags = [f"-DFRODO_STREAMED={int(streamed)}"]
    if strategy != config.configure(scheme, "keygen").strategy:
        flags.append(f"-DFRODO_STRATEGY={strategy}")
    assert preprocess(flags, text).stderr == ""


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("SCHEME=frodokem640shake STRATEGY=C", "FRODO_STRATEGY"),
        ("SCHEME=frodokem640shake KEYGEN_STRATEGY=bos", "FRODO_STRATEGY"),
        ("SCHEME=frodokem640blockwise T_K=641", "FRODO_T_K must be 1 to n"),
        ("SCHEME=frodokem640blockwise T_ED=0", "FRODO_T_ED must be 1"),
        ("SCHEME=frodokem640shake T_K=6", "multiple of 4"),
        ("SCHEME=frodokem640shake STREAMED=1 T_RP=8 W=1", "row by row"),
        ("T_K=1", "Name a scheme"),
    ],
)
def test_a_bad_option_stops_the_build(options, complaint):
    finished = preprocess(
        [f"-DFRODO_{option}" for option in options.split()], '#include "frodo.c"\n'
    )
    assert finished.returncode != 0
    assert complaint in finished.stderr
