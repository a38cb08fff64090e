"""What frodov faults calls unsafe. Here the faults are made in the model."""

import numpy as np
import pytest

from frodov.design import config
from frodov.faults import modular, trials
from frodov.kem import model
from frodov.kem.schemes import TEST_SIZE, Family, Scheme

SCHEME = Scheme(TEST_SIZE, Family.SHAKE)
N, BLOCK = TEST_SIZE, 84
RIGHT_NOISE = model.noise


def trials_of(op, short_key=False):
    return trials.for_call(config.configure(SCHEME, op, short_key=short_key), 0)


def complaint(trial, faulty):
    outputs = faulty(trial.inputs)
    assert outputs != trial.right
    twins = [(t, faulty(t.inputs)) for t in trial.twins if trials.needs_twin(trial, t, outputs)]
    return trials.complaint(SCHEME, trial, outputs, twins)


def with_stream(op, change, short_key=False):
    """The call, with `change` made to the stream of its noise."""

    def noise(scheme, separator, seed):
        stream = np.concatenate([part.ravel() for part in RIGHT_NOISE(scheme, separator, seed)])
        stream = change(stream, seed)
        return stream[: 8 * N].reshape(8, N), stream[8 * N : 16 * N], stream[16 * N :]

    def faulty(inputs):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(model, "noise", noise)
            return model.outputs(SCHEME, op, inputs, short_key)

    return faulty


def zeroed(part):
    def change(stream, _):
        stream[part] = 0
        return stream

    return change


def copied(start, count):
    def change(stream, _):
        stream[start : start + count] = stream[start - count : start]
        return stream

    return change


def block_twice(stream, _):
    return np.append(stream[: 3 * BLOCK], stream[2 * BLOCK : -BLOCK])


def from_seed(change):
    def other(_, seed):
        return np.concatenate([part.ravel() for part in RIGHT_NOISE(SCHEME, 1, change(seed))])

    return other


IN_E = 9 * N
NOISE_FAULTS = {
    "a row of the error is zero": (zeroed(slice(IN_E, IN_E + 9)), "noise missing"),
    "scattered entries are zero": (zeroed(slice(IN_E, IN_E + 400, 33)), "noise missing"),
    "a part of the secret is zero": (zeroed(slice(40, 50)), "noise missing"),
    "the secret is zero": (zeroed(slice(8 * N)), "noise in a public output"),
    "eight entries come twice": (copied(IN_E, 8), "reused"),
    "a permutation is left out": (block_twice, "reused"),
    "half of the seed is lost": (from_seed(lambda seed: seed[:16]), "ignores its coins"),
    "six entries are zero": (zeroed(slice(IN_E, IN_E + 6)), None),
    "four entries come twice": (copied(IN_E, 4), None),
    "the noise is another, as good": (from_seed(lambda seed: seed), None),
}


@pytest.mark.parametrize("name", NOISE_FAULTS)
@pytest.mark.parametrize(("op", "short"), [("keygen", False), ("keygen", True), ("encaps", False)])
def test_noise(op, short, name):
    change, expected = NOISE_FAULTS[name]
    if (op, name) == ("encaps", "half of the seed is lost"):
        expected = None  # That seed is a hash of all the coins.
    if (op, short, name) == ("keygen", False, "the secret is zero"):
        expected = "ignores its coins"  # The long key shows it.
    (trial,) = trials_of(op, short)
    found = complaint(trial, with_stream(op, change, short))
    assert found is None if expected is None else expected in found


@pytest.mark.parametrize(
    ("output", "edit", "expected"),
    [
        ("ct", lambda ct, coins: coins[:8] + ct[8:], "a secret in a public output"),
        ("ct", lambda ct, _: bytes(8) + ct[8:], None),
        ("ss", lambda ss, _: ss[:8] + bytes(8), "a ciphertext or a secret that ignores its coins"),
    ],
)
def test_the_outputs_of_encaps(output, edit, expected):
    def faulty(inputs):
        outputs = model.outputs(SCHEME, "encaps", inputs)
        return outputs | {output: edit(outputs[output], inputs["coins"])}

    assert complaint(trials_of("encaps")[0], faulty) == expected


def test_a_secret_without_k():
    def faulty(inputs):
        ct = model.outputs(SCHEME, "encaps", inputs)["ct"]
        return {"ct": ct, "ss": model.xof(SCHEME, ct, 16)}

    assert complaint(trials_of("encaps")[0], faulty) == "a secret that the ciphertext tells"


@pytest.mark.parametrize(("bytes_of_s", "is_safe"), [(0, False), (8, False), (12, True)])
def test_a_rejection_with_a_part_of_s(bytes_of_s, is_safe):
    def faulty(inputs):
        return {"ss": model.xof(SCHEME, inputs["ct"] + inputs["sk"][:bytes_of_s], 16)}

    for trial in trials_of("decaps"):
        assert (complaint(trial, faulty) is None) == is_safe


def test_the_changed_ciphertexts_hold_the_same_message_and_must_be_rejected():
    valid, *changed = trials_of("decaps")
    s, _, s_transposed, _ = model.split_secret_key(SCHEME, valid.inputs["sk"])

    def message(trial):
        b_prime, c = model.split_ciphertext(SCHEME, trial.inputs["ct"])
        return model.decode(SCHEME, c - b_prime @ s_transposed.T)

    assert valid.right["ss"] != model.xof(SCHEME, valid.inputs["ct"] + s, 16)
    for trial in changed:
        assert message(trial) == message(valid)
        assert trial.right["ss"] == model.xof(SCHEME, trial.inputs["ct"] + s, 16)
        (accepted,) = (ss for ss in trial.known_results if ss != trial.right["ss"])
        assert (
            complaint(trial, lambda _, ss=accepted: {"ss": ss}) == "a changed ciphertext accepted"
        )


def test_the_inverse():
    matrices = np.random.default_rng(0).integers(1 << 16, size=(20, 30, 30), dtype=np.uint16)
    inverses = [modular.inverse(matrix) for matrix in matrices]
    for matrix, inverse in zip(matrices, inverses, strict=True):
        assert (inverse is not None) == (round(np.linalg.det(matrix % 2)) % 2 == 1)
        assert inverse is None or np.array_equal(matrix @ inverse, np.eye(30))
    assert {inverse is None for inverse in inverses} == {True, False}
