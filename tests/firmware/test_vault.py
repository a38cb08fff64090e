"""The library on the vault, and the vault under it."""

import numpy as np
import pytest
from observing import is_constant_time, residue

from frodov.build import firmware, own_compiler
from frodov.debug import gdb
from frodov.design import config, cores, entropy, unit_state
from frodov.faults import campaign, plan
from frodov.faults.harness import Fault, Kind, Subject
from frodov.host.errors import FrodovError
from frodov.kem import model, schemes
from frodov.kem.schemes import TEST_SIZE, Family, Scheme
from frodov.measure import bench, point, program, simulate
from frodov.verify import campaign as lock_step
from frodov.verify import constant_time
from library_faults import faulty_library
from support import PROGRAMS, VAULT_RTL, VAULT_SPIKE, cases, long_unless, outputs_of, rv32_objects

TOY = Scheme(TEST_SIZE, Family.SHAKE)
DEVICE = {"streamed": True, "short_key": True, "streamed_input": True}
FORMS = {"long": {}, "short": {"short_key": True}, "device": DEVICE, "streamed": {"streamed": True}}
each_form = pytest.mark.parametrize("form", FORMS)
ONE_OF_EACH_SIZE = ("FrodoKEM-640-AES", "FrodoKEM-976-SHAKE", "eFrodoKEM-1344-SHAKE")
ERROR_RANDOM = -1
RA, SP, RET = 1, 2, bytes.fromhex("8280")


def three(form, platform=VAULT_SPIKE, scheme=TOY):
    return config.configure_all(scheme, platform=platform, **FORMS[form])


def inputs_for(chosen):
    return model.sample_inputs(chosen.scheme, chosen.op, is_short=chosen.switches.short_key)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=long_unless(name in ONE_OF_EACH_SIZE))
        for name, scheme in schemes.SCHEMES.items()
        if scheme.family.is_standard
    ],
)
def test_a_small_device_gives_the_model_s_bytes(name):
    for chosen in three("device", scheme=name).values():
        point.measure(chosen, inputs_for(chosen))


@each_form
def test_it_is_constant_time_on_the_rtl_and_leaves_nothing(form):
    for chosen in three(form, VAULT_RTL).values():
        assert is_constant_time(chosen)
        assert residue(chosen) == []
    found = constant_time.check(three(form), own_compiler.command(None, "-O2"))
    assert [each.leaks for each in found] == [[], [], []]


@pytest.mark.long
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2", "-Os", "-O3"])
def test_so_it_is_with_any_compiler(compiler, level):
    for chosen in three("device").values():
        objects = rv32_objects(compiler, [*chosen.build_flags, level])
        assert is_constant_time(chosen, firmware.bench(chosen, objects))
        assert residue(chosen, objects) == []


@pytest.mark.parametrize(
    ("lanes", "rounds", "family"),
    cases(
        (64, 2, Family.SHAKE),
        (64, 2, Family.AES),
        (32, 1, Family.SHAKE),
        (16, 2, Family.AES),
        short=[(64, 2, Family.SHAKE), (64, 2, Family.AES)],
    ),
)
def test_in_lock_step_under_hostile_timing(lanes, rounds, family):
    core = cores.preset("pq-vault", lanes, rounds=rounds)
    for seed, op in enumerate(schemes.OPS, 1):
        assert lock_step.run_kem(Scheme(TEST_SIZE, family), op, core, seed, seed % 2).compared


def test_a_random_program_in_lock_step():
    assert lock_step.run_program(1, cores.PQ_VAULT, rounds=1).compared > 10_000


@pytest.mark.parametrize("form", ["long", "short"])
def test_a_change_in_any_corner_is_rejected_on_the_rtl(form):
    chosen = three(form, VAULT_RTL)["decaps"]
    inputs = inputs_for(chosen)
    for which, place, change in [
        (0, 0, 1),
        (0, -1, 1 << 14),
        (0, TEST_SIZE, 256),
        (1, 0, 1 << 14),
        (1, -1, 1),
    ]:
        matrices = model.split_ciphertext(TOY, inputs["ct"])
        matrices[which].reshape(-1)[[place]] += change
        packed = b"".join(model.pack(TOY, matrix) for matrix in matrices)
        changed = inputs | {"ct": packed + inputs["ct"][len(packed) :]}
        assert outputs_of(chosen, changed) == {
            "ss": model.xof(TOY, changed["ct"] + inputs["sk"][:16], 16)
        }


@pytest.mark.parametrize(
    ("scheme", "sim"),
    cases(
        ("FrodoKEM-640-SHAKE", "spike"),
        ("eFrodoKEM-976-AES", "spike"),
        ("FrodoKEM-1344-SHAKE", "spike"),
        ("eFrodoKEM-640-SHAKE", "lockstep"),
        short=[("FrodoKEM-640-SHAKE", "spike"), ("eFrodoKEM-976-AES", "spike")],
    ),
)
def test_split_keys_and_secrets(frodov, scheme, sim):
    options = ("--core=pq-vault", f"--sim={sim}", "--short-key", "--streamed", "--streamed-input")
    assert frodov("run", PROGRAMS / "split_keys.c", "--scheme", scheme, *options).stdout == ""


@pytest.mark.parametrize(
    ("noise", "platform"),
    [
        *((noise, VAULT_SPIKE) for noise in ("stuck", "biased", "absent")),
        ("stuck", VAULT_RTL),
        pytest.param("absent", VAULT_RTL, marks=pytest.mark.long),
    ],
)
def test_without_entropy_it_refuses_and_writes_nothing(noise, platform):
    for chosen in three("long", platform).values():
        loaded = program.load(firmware.bench(chosen))
        memory, buffers = bench.lay_out(chosen, loaded, inputs_for(chosen))
        ran = simulate.attempt(loaded, platform, 10_000_000, memory, noise=entropy.Noise(noise))
        assert not ran.failure
        job = memory.read(loaded.symbols["bench_job"], 48)
        assert np.frombuffer(job, "<i4")[-1] == ERROR_RANDOM
        for name in schemes.OUTPUTS[chosen.op]:
            assert set(memory.read(buffers[name].start, len(buffers[name]))) == {
                bench.Placement.fill
            }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("FrodoKEM-640-Blockwise --core pq-vault", "only the standard schemes"),
        ("FrodoKEM-640-SHAKE --core pq-vault --strategy compact", "every operation is masked"),
        ("FrodoKEM-640-SHAKE --core pq --strategy vault", "needs --core pq-vault"),
        ("FrodoKEM-640-SHAKE --core pq-vault --masked", "core pq"),
        ("FrodoKEM-640-SHAKE --core pq-vault --lanes 8", "valid: 16, 32, 64"),
        ("FrodoKEM-640-SHAKE --core pq-vault --engine-clock 2", "valid: 1"),
        ("FrodoKEM-640-SHAKE --units vault,tile", "cannot go with the tile engine"),
    ],
)
def test_the_command_runs_nothing_unmasked_there(refused, words, cause):
    assert cause in refused("sweep", *words.split(), "--out", "out")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("-DFRODO_STRATEGY=compact", "every operation is masked"),
        ("-DFRODO_SCHEME=frodokem640blockwise", "only the standard schemes"),
    ],
)
def test_nor_does_the_library(flag, cause):
    flags = [f"-DFRODO_USE_{unit.upper()}=1" for unit in cores.PQ_VAULT.units]
    with pytest.raises(FrodovError, match=cause):
        firmware.library(
            [*flags, flag, *["-DFRODO_SCHEME=frodokem640shake"] * ("SCHEME" not in flag)]
        )


# ---- Faults ----


def faults_in(op, choice, form="short", platform=VAULT_SPIKE, **options):
    return campaign.run(
        three(form, platform), op, own_compiler.command(None, "-O2"), choice, **options
    )


def complaints(found):
    return {
        (found.subject.program.symbol_at(run.pc), run.complaint)
        for run in found.runs
        if run.complaint
    }


@pytest.mark.parametrize("op", schemes.OPS)
@pytest.mark.parametrize(
    ("runs", "form"),
    [
        (300, "short"),
        *(pytest.param(100_000, form, marks=pytest.mark.long) for form in ("short", "long")),
    ],
)
def test_no_flip_is_unsafe(op, runs, form):
    found = faults_in(op, plan.Choice("flip", runs=runs), form)
    assert not complaints(found)
    assert found.outcomes["error"] > runs // 20


@pytest.fixture
def flipped_returns(monkeypatch):
    """A campaign then flips each bit of each return's address, unless that leads to the caller."""
    take_census, faults = Subject.census, []

    def census(subject, inputs, spared, seed):
        found, flash = take_census(subject, inputs, spared, seed), subject.program.memory()
        before, after = (
            subject.endings([Fault(moment + step) for moment in found.few], inputs, limit=1)
            for step in (0, 1)
        )
        faults[:] = [
            Fault(moment, Kind.REGISTER, RA, bit)
            for moment, at, target in zip(found.few, before, after, strict=True)
            for bit in range(1, 17)
            if flash.read(at.pc, 2) == RET and target.pc ^ 1 << bit not in spared
        ]
        return found

    monkeypatch.setattr(Subject, "census", census)
    monkeypatch.setattr(plan, "faults", lambda choice, census, core, trials: [faults] * trials)


@pytest.mark.long
@pytest.mark.parametrize("op", schemes.OPS)
@pytest.mark.parametrize("form", ["long", "short", "device"])
def test_no_flipped_return_address_is_unsafe(flipped_returns, op, form):
    found = faults_in(op, plan.Choice("flip"), form)
    assert len(found.runs) > 500
    assert not complaints(found)


@pytest.mark.long
def test_without_the_seal_one_is(flipped_returns, tmp_path):
    library = faulty_library(tmp_path, "the seal is not asked for")
    assert complaints(faults_in("keygen", plan.Choice("flip"), library=library))


@pytest.fixture
def flipped_stack_pointers(monkeypatch):
    """A campaign then flips, at each instruction, the bits that lead to a frame nearby."""

    def faults(choice, census, core, trials):
        flips = [Fault(at, Kind.REGISTER, SP, bit) for at in census.few for bit in range(4, 10)]
        return [flips] * trials

    monkeypatch.setattr(plan, "faults", faults)


# As docs/faults.md has them.
KNOWN_PLACES = {
    ("device", "encaps"): {"stream_to_sink"},
    ("device", "decaps"): {"frodokem176shake_decaps_feed"},
}


@pytest.mark.long
@pytest.mark.parametrize("op", schemes.OPS)
@pytest.mark.parametrize("form", ["long", "short", "device"])
def test_a_flipped_stack_pointer_is_unsafe_only_where_known(flipped_stack_pointers, op, form):
    found = faults_in(op, plan.Choice("flip"), form)
    assert len(found.runs) > 10_000
    functions = {place.partition("+")[0] for place, _ in complaints(found)}
    assert functions <= KNOWN_PLACES.get((form, op), set())


@pytest.mark.long
def test_with_a_zero_left_behind_it_is(flipped_stack_pointers, tmp_path):
    library = faulty_library(tmp_path, "the random source's zero stays")
    assert complaints(faults_in("encaps", plan.Choice("flip"), "long", library=library))


@pytest.mark.long
def test_on_the_rtl_parity_finds_flips_in_the_memories_and_the_control():
    found = faults_in("encaps", plan.Choice("flip", runs=600), platform=VAULT_RTL)
    assert not complaints(found)
    for piece, (name, _, _) in enumerate(unit_state.pieces(cores.PQ_VAULT)):
        runs = [run for run in found.runs if run.fault[1:3] == (Kind.STATE, piece)]
        outcomes = {run.outcome for run in runs}
        if name in ("vault_x", "vault_y", "vault_control"):
            assert outcomes <= {"right", "error"}
        if name == "vault_control":
            assert "error" in outcomes
            assert not any(run.is_unlike_spike for run in runs)


def test_a_key_that_is_made_only_once_can_be_wrong(tmp_path):
    library = faulty_library(tmp_path, "the two keys are not compared")
    found = faults_in("keygen", plan.Choice(runs=300), library=library)
    assert {why for _, why in complaints(found)} == {"a wrong key"}


def test_the_debugger_is_offered_nothing_of_the_vault():
    offered = gdb.target(cores.PQ_VAULT)
    assert "keccak" in offered
    assert "vault" not in offered
