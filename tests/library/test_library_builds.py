"""sw/frodo as users take it: copied out, and built without Python."""

import shutil
import subprocess
from itertools import product

import pytest

from frodov import config, model, paths, schemes, strategies, tools
from frodov.build import firmware
from frodov.measure import program, simulate
from frodov.schemes import Family, Scheme
from support import HOST_FLAGS, PROGRAMS, SPIKE, TILE_SPIKE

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


@pytest.mark.parametrize(
    ("tool", "platform"),
    [("make", SPIKE), ("cmake", SPIKE), ("make", TILE_SPIKE), ("cmake", TILE_SPIKE)],
    ids=["make-pq", "cmake-pq", "make-pq-tile", "cmake-pq-tile"],
)
def test_an_unpatched_toolchain_builds_it_for_the_units(copy, tool, platform):
    core = platform.core.name
    compiler, flags = (
        tools.RISCV_GCC.path(),
        "-Os -march=rv32imc -mabi=ilp32 --specs=picolibc.specs",
    )
    if tool == "make":
        options = [
            f"CC={compiler}",
            f"CFLAGS={flags}",
            f"CORE={core}",
            f"SCHEMES={' '.join(C_NAMES)}",
        ]
        tools.run(["make", *options], "make", copy)
    else:
        options = ["-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
        options += [
            f"-DCMAKE_C_COMPILER={compiler}",
            f"-DCMAKE_C_FLAGS={flags}",
            f"-DCMAKE_ASM_FLAGS={flags}",
        ]
        options += [f"-DFRODO_CORE={core}", f"-DFRODO_SCHEMES={';'.join(C_NAMES)}"]
        tools.run(["cmake", "-B", "build", *options], "configuring", copy)
        tools.run(["cmake", "--build", "build"], "building", copy)
    firmware.link(copy / "user.elf", [TWO_SCHEMES, copy / "build" / "libfrodo.a"])
    run = simulate.run(
        program.load(copy / "user.elf"), platform, 10**9, watch=simulate.Watch(nothing=True)
    )
    assert (run.status, run.console) == (0, expected_lines())
    assert run.cycles < 150_000_000, "the units were not used"


def preprocess(flags, text):
    command = ["gcc", "-E", "-P", f"-I{paths.LIBRARY}", *flags, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def default_cases():
    for platform in (SPIKE, TILE_SPIKE):
        for scheme, streamed in product(schemes.SCHEMES.values(), (False, True)):
            for index, strategy in enumerate(
                strategies.for_scheme(scheme, platform.core, streamed)
            ):
                if scheme.salted and (platform is SPIKE or index == 0):
                    yield config.configure_all(scheme, strategy.name, {}, platform, streamed), index


def test_the_library_and_the_command_have_the_same_defaults():
    for configs, index in default_cases():
        check_defaults(configs, is_default_strategy=index == 0)


def check_defaults(configs, is_default_strategy):
    scheme = configs["keygen"].scheme
    wanted = {f"PARAM_{k.upper()}": v for chosen in configs.values() for k, v in chosen.params}
    titles = {"pk": "PUBLIC_KEY", "sk": "SECRET_KEY", "ct": "CIPHERTEXT", "ss": "SHARED_SECRET"}
    wanted |= {f"{title}_BYTES": scheme.sizes[name] for name, title in titles.items()}
    text = '#include "include/frodo.h"\n' + "".join(
        f"#if FRODO_{macro}({scheme.c_name}) != {value}\n#error {macro}\n#endif\n"
        for macro, value in wanted.items()
    )
    strategy = configs["keygen"].strategy
    left_out = tuple(f"-DFRODO_{name.removeprefix('PARAM_')}=" for name in wanted)
    left_out += ("-DFRODO_STRATEGY=",) * is_default_strategy
    flags = [flag for flag in config.library_flags(configs) if not flag.startswith(left_out)]
    finished = preprocess(flags, f"{text}is FRODO_STRATEGY_OF({scheme.c_name})\n")
    assert (finished.stderr, finished.stdout.split()[-1]) == ("", strategy), configs["keygen"].label


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("SCHEME=frodokem640shake STRATEGY=C", "FRODO_STRATEGY"),
        ("SCHEME=frodokem640shake KEYGEN_STRATEGY=bos", "FRODO_STRATEGY"),
        ("SCHEME=frodokem640blockwise T_K=641", "FRODO_T_K must be 1 to n"),
        ("SCHEME=frodokem640blockwise T_ED=0", "FRODO_T_ED must be 1"),
        ("SCHEME=frodokem640shake T_K=6", "multiple of 4"),
        ("SCHEME=frodokem640shake STREAMED=1 T_RP=8 W=1", "row by row"),
        ("SCHEME=frodokem640shake STRATEGY=tile", "needs FRODO_USE_TILE"),
        ("SCHEME=frodokem640aes STRATEGY=tile USE_TILE=1 USE_KECCAK=1", "does not suit"),
        (
            "SCHEME=frodokem640shake STRATEGY=tile USE_TILE=1 USE_KECCAK=1 STREAMED=1",
            "cannot stream",
        ),
        ("SCHEME=frodokem640xoshiro", "need FRODO_EXPERIMENTAL=1"),
        ("SCHEME=frodokem640fixed EXPERIMENTAL=0", "need FRODO_EXPERIMENTAL=1"),
        ("SCHEME=frodokem640shake T_RP=5", "1, 2, 4 or 8"),
        ("SCHEME=frodokem640trivium EXPERIMENTAL STRATEGY=compact", "does not suit"),
        ("T_K=1", "Name a scheme"),
    ],
)
def test_a_bad_option_stops_the_build(options, complaint):
    finished = preprocess(
        [f"-DFRODO_{option}" for option in options.split()], '#include "frodo.c"\n'
    )
    assert finished.returncode != 0
    assert complaint in finished.stderr
