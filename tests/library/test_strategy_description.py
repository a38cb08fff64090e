"""The library and the command draw the same from strategies.yaml."""

import random
import shutil
import subprocess
from itertools import product

import pytest

from frodov.design import config, cores, strategies
from frodov.design.strategies import c_expression
from frodov.design.strategies.expression import Expression
from frodov.design.switches import Switches
from frodov.generate import described
from frodov.host import paths, tools
from frodov.host.errors import UsageError
from frodov.kem import schemes
from support import SPIKE, STOCK_SPIKE, TILE_SPIKE, WIDE_SPIKE, cases

pytestmark = pytest.mark.quick


def complaints(flags, text):
    command = [tools.RISCV_GCC.path(), "-march=rv32imc", "-mabi=ilp32", "-ffreestanding"]
    command += ["-fsyntax-only", f"-I{paths.LIBRARY}", *flags, "-xc", "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True).stderr


def differences(configs, flags):
    """Has the preprocessor hold each of the library's values against the command's."""
    scheme = configs["keygen"].scheme
    titles = {"pk": "PUBLIC_KEY", "sk": "SECRET_KEY", "ct": "CIPHERTEXT", "ss": "SHARED_SECRET"}
    wanted = {f"{title}_BYTES": scheme.sizes[name] for name, title in titles.items()}
    for op, chosen in configs.items():
        params, plan = dict(chosen.params), chosen.described.entry.plans[op]
        sizes = chosen.described.sizes(op, params)
        wanted |= {f"{op}_param_{name}".upper(): value for name, value in params.items()}
        wanted |= {f"{op}_{name}".upper(): sizes[name] for name in (*plan.sizes, *plan.workspace)}
        wanted[f"{op}_workspace_bytes".upper()] = chosen.described.workspace_bytes(op, params)
    text = '#include "src/common/params.h"\n#include "include/frodo.h"\n' + "".join(
        f"#if FRODO_{macro}(FRODO_SCHEME) != {value}\n#error {macro}\n#endif\n"
        for macro, value in wanted.items()
    )
    return complaints(flags, text)


SWITCHES = (Switches(), Switches(True), Switches(short_key=True), Switches(True, False, True, True))
SMALL_MEMORY = config.Platform(cores.preset("pq-wide", tile_memory=cores.memory_for(640)), "spike")


@pytest.mark.parametrize("n", cases(*schemes.SIZES, short=[976]))
@pytest.mark.parametrize(
    "platform",
    [SPIKE, TILE_SPIKE, WIDE_SPIKE, SMALL_MEMORY],
    ids=lambda platform: platform.core.label,
)
def test_they_have_the_same_defaults(n, platform):
    for family, on in product(schemes.Family, SWITCHES):
        scheme = schemes.Scheme(n, family)
        if strategies.refusal(scheme, on):
            continue
        named = [s.name for s in strategies.for_scheme(scheme, platform.core, on)]
        for name in (None, *named[on.short_key :: 2 if on.one_pass else 1]):
            configs = config.configure_all(scheme, name, {}, platform, *on)
            flags = [f"-DFRODO_SCHEME={scheme.c_name}", *configs["keygen"].shared_flags]
            flags += [f"-DFRODO_STRATEGY={name}"] * bool(name)
            assert differences(configs, flags) == "", configs["keygen"].label


def test_they_agree_on_drawn_parameters():
    generator = random.Random(0)
    for scheme in schemes.SCHEMES.values():
        platform = generator.choice([SPIKE, TILE_SPIKE, WIDE_SPIKE, STOCK_SPIKE])
        streamed, masked, params = generator.random() < 0.3, generator.random() < 0.3, {}
        strategy = generator.choice(
            strategies.for_scheme(scheme, platform.core, Switches(streamed))
        )
        for op in ("keygen", "encaps"):
            for parameter in strategy.parameters(op):
                params[parameter.name] = generator.choice(strategy.values(op, parameter, params))
        configs = config.configure_all(scheme, strategy.name, params, platform, streamed, masked)
        assert differences(configs, config.library_flags(configs)) == "", configs["encaps"].label


def test_a_difference_is_caught():
    configs = config.configure_all("FrodoKEM-640-SHAKE")
    flags = [flag.replace("T_K=16", "T_K=20") for flag in config.library_flags(configs)]
    assert "KEYGEN_ROWS_HELD" in differences(configs, flags)


@pytest.mark.parametrize(
    ("options", "shares"),
    [
        ("", True),
        ("T_SP=16", True),
        ("DECAPS_STRATEGY=compact", True),
        ("STREAMED=1 STRATEGY=buffered", True),
        ("STREAMED=1", False),
        ("DECAPS_T_SP=16", False),
    ],
)
def test_decaps_shares_the_code_of_encaps_if_their_sizes_agree(options, shares):
    flags = [f"-DFRODO_{option}" for option in ("SCHEME=frodokem640shake", *options.split())]
    text = '#include "src/common/params.h"\n#if !DECAPS_FOLLOWS_ENCAPS\n#error\n#endif\n'
    assert (complaints(flags, text) == "") == shares


@pytest.mark.parametrize(
    ("source", "in_c"),
    [
        ("2 * x * nbar + 4 - (nbar - y)", "(16 * X + Y - 4)"),
        ("nbar - x", "(8 - X)"),
        ("x // (2 * y) % 3", "(X / (2 * Y) % 3)"),
        ("2 * (x // 4)", "(2 * (X / 4))"),
        ("x if nbar > 4 else y", "X"),
        ("not (1 <= x <= nbar and (y or nbar < 4))", "(X < 1 || X > 8 || !Y)"),
        ("x in (1, 2) and not y", "((X == 1 || X == 2) && !Y)"),
        ("min(nbar, 4) + 0 * x", 4),
    ],
)
def test_what_is_known_is_worked_out(source, in_c):
    assert c_expression.value(Expression(source), {"nbar": 8, "x": "X", "y": "Y"}) == in_c


@pytest.mark.parametrize("source", ["n ** 2", "ceil(n)", "n / 2"])
def test_an_expression_that_the_preprocessor_lacks_is_refused(source):
    with pytest.raises(ValueError, match="cannot work out"):
        c_expression.value(Expression(source), {"n": "N"})


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ("one_pass else 80", "one_pass else 88", {"frodo_strategies.h"}),
        ("held: one row of B", "held: a row of B", {"strategies.md"}),
        ("1 <= rows_served", "2 <= rows_served", {"rules.h"}),
        ("rows_held: n", "rows_held: m", "'m' is not defined"),
        ("columns: t_c", "colums: t_c", "'columns' is missing"),
    ],
)
def test_an_edit_of_the_description(tmp_path, old, new, outcome):
    for folder in ("hw", "sim", "sw", "docs", "toolchain-patches"):
        shutil.copytree(paths.ROOT / folder, tmp_path / folder)
    file = tmp_path / paths.STRATEGIES.relative_to(paths.ROOT)
    file.write_text(file.read_text().replace(old, new))
    if isinstance(outcome, set):
        assert {path.name for path in described.stale_files(tmp_path)} == outcome
    else:
        with pytest.raises(UsageError, match=outcome):
            described.stale_files(tmp_path)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("SCHEME=frodokem640shake STRATEGY=C", "Strategy C does not suit"),
        ("SCHEME=frodokem640shake KEYGEN_STRATEGY=bos", "Strategy bos does not suit"),
        ("SCHEME=frodokem640blockwise T_K=641", "FRODO_T_K must be 1 to n"),
        ("SCHEME=frodokem640blockwise T_ED=0", "FRODO_T_ED must be 1"),
        ("SCHEME=frodokem640shake T_K=6", "multiple of 4"),
        ("SCHEME=frodokem640shake STREAMED=1 T_RP=8 W=1", "row by row"),
        ("SCHEME=frodokem640shake STRATEGY=tile", "needs FRODO_USE_TILE"),
        ("SCHEME=frodokem640aes STRATEGY=tile USE_TILE=1 USE_KECCAK=1", "does not suit"),
        ("SCHEME=frodokem640xoshiro", "need FRODO_EXPERIMENTAL=1"),
        ("SCHEME=frodokem640fixed EXPERIMENTAL=0", "need FRODO_EXPERIMENTAL=1"),
        ("SCHEME=frodokem640shake T_RP=5", "1, 2, 4 or 8"),
        ("SCHEME=frodokem640trivium EXPERIMENTAL STRATEGY=compact", "does not suit"),
        ("T_K=1", "Name a scheme"),
        ("SCHEME=frodokem640shake STRATEGY=fast", "FRODO_STRATEGY is unknown"),
        ("SCHEME=frodokem640shake DECAPS_STRATEGY=C", "Strategy C does not suit"),
        ("SCHEME=frodokem640shake DECAPS_T_RP=3", "FRODO_DECAPS_T_RP must be 1, 2, 4 or 8"),
        ("SCHEME=frodokem640shake MASKED=1 SHORT_KEY=1", "FRODO_MASKED cannot go with"),
        ("SCHEME=frodokem640shake MASKED=1 STREAMED_INPUT=1", "FRODO_MASKED cannot go with"),
        ("SCHEME=frodokem640trivium EXPERIMENTAL SHORT_KEY=1", "takes neither FRODO_SHORT_KEY"),
        ("SCHEME=frodokem640xoshiro EXPERIMENTAL HOOK=feed", "takes no FRODO_HOOK"),
        ("SCHEME=frodokem640shake MASKED=2", "must be 0 or 1"),
        ("SCHEME=frodokem640shake MASKED=ON", "undeclared"),
        ("SCHEME=frodokem640shake STACK_WIPE_EXTRA_BYTES=-1", "must not be negative"),
        ("SCHEME=frodokem640shake STACK_WIPE_BYTES=1280", "Use FRODO_STACK_WIPE_EXTRA_BYTES"),
        ("SCHEME=frodokem640shake KEYGEN_STREAMED=1", "Use FRODO_STREAMED"),
        ("SCHEME=frodokem640shake USE_TILE=1", "and FRODO_USE_KECCAK=1"),
    ],
)
def test_a_bad_option_stops_the_build(options, complaint):
    flags = [f"-DFRODO_{option}" for option in options.split()]
    assert complaint in complaints(flags, '#include "src/common/params.h"\n')


@pytest.mark.parametrize("on", [SWITCHES[1], SWITCHES[-1]], ids=["streamed", "in one pass"])
def test_a_streamed_encaps_keeps_its_parameters_from_decaps(on):
    for platform, own in ((TILE_SPIKE, {"t_sp": 64}), (SPIKE, {"t_rp": 1, "t_ed": 1})):
        scheme, params = "FrodoKEM-976-SHAKE", own | {"t_k": 164}
        configs = config.configure_all(scheme, None, params, platform, *on)
        assert configs["decaps"] == config.configure(scheme, "decaps", None, {}, platform, *on)
        flags = ["-DFRODO_SCHEME=frodokem976shake", *configs["keygen"].shared_flags]
        flags += [f"-DFRODO_{name.upper()}={value}" for name, value in params.items()]
        assert differences(configs, flags) == ""
