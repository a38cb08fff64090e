"""The inputs of a campaign, and what makes a wrong result of theirs unsafe.

A fault takes the same path whatever the secrets are. So it can be made again on a twin of the
inputs, which differs in one secret. An output that stays the same has ignored that secret.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

import numpy as np

from frodov.design.config import Config
from frodov.faults import modular, noise
from frodov.kem import model
from frodov.kem.generators import matrix_a
from frodov.kem.schemes import SEED_A_BYTES, Scheme

Bytes = Mapping[str, bytes]

_SECRET_PIECE = 8
# Far more than an entry of noise, and little enough to leave the message as it is.
_CHANGE_IN_B_PRIME, _CHANGE_IN_C = 75, 600
# Three in ten matrices are invertible, but those of some experimental schemes never are.
_TRIES_FOR_A = 40


@dataclass(frozen=True)
class Part:
    output: str
    start: int = 0
    stop: int | None = None

    def of(self, outputs: Bytes) -> bytes:
        return outputs[self.output][self.start : self.stop]


@dataclass(frozen=True)
class Twin:
    inputs: Bytes
    parts: tuple[Part, ...]
    """Each of these must change."""
    complaint: str
    inverted: bytes = b""
    """Words that change as the call stores them."""
    only_if_right: str | None = None
    """An output. If a fault has changed that, the words above need never have been made."""
    has_other_coins: bool = False


@dataclass(frozen=True)
class Trial:
    name: str
    inputs: Bytes
    right: Bytes
    twins: Sequence[Twin]
    secrets: Sequence[bytes] = ()
    """No piece of these may be in pk or ct."""
    known_results: Mapping[bytes, str | None] = field(default_factory=dict)
    """Wrong shared secrets that need no twin, each with its complaint if it is unsafe."""
    vouched_for: Config | None = None
    """A keygen of which every wrong key is unsafe."""


def _halves(start: int, length: int) -> list[slice]:
    return [slice(start, start + length // 2), slice(start + length // 2, start + length)]


def _changed(inputs: Bytes, name: str, part: slice) -> Bytes:
    data = bytearray(inputs[name])
    data[part] = bytes(byte ^ 0xFF for byte in data[part])
    return {**inputs, name: bytes(data)}


def _coins(scheme: Scheme, op: str, seed: int) -> Iterator[bytes]:
    for number in count():
        label = f"{scheme.name} {op} {seed} {number}".encode()
        yield hashlib.shake_128(label).digest(scheme.coins_bytes(op))


def _key_coins(scheme: Scheme, seed: int) -> Iterator[bytes]:
    """If A is invertible, a product tells which secret went into it."""
    stream = _coins(scheme, "keygen", seed)
    while True:
        for coins in islice(stream, _TRIES_FOR_A):
            seed_a = model.xof(scheme, coins[-SEED_A_BYTES:], SEED_A_BYTES)
            if modular.is_invertible(matrix_a(scheme, seed_a)):
                break
        yield coins


def _keygen(config: Config, seed: int) -> Trial:
    scheme, size = config.scheme, config.scheme.secret_bytes
    coins, *others = islice(_key_coins(scheme, seed), noise.coin_sets(scheme))
    inputs, complaint = {"coins": coins}, "a key that ignores its coins"
    b = Part("pk", SEED_A_BYTES)
    secret = Part("sk", size, -size - SEED_A_BYTES)
    if not config.switches.short_key:
        secret = Part("sk", size + scheme.sizes["pk"], -size)
    parts = (Part("sk", 0, size), secret, Part("pk", 0, SEED_A_BYTES), b)
    twins = [Twin({"coins": other}, parts, complaint, has_other_coins=True) for other in others]
    for half in _halves(size, scheme.noise_seed_bytes):
        twins.append(Twin(_changed(inputs, "coins", half), (b,), complaint))
    right = model.outputs(scheme, "keygen", inputs, config.switches.short_key)
    if "vault" in config.platform.core.units:
        return Trial("keygen", inputs, right, (), vouched_for=config)
    return Trial("keygen", inputs, right, twins, [coins[:-SEED_A_BYTES]])


def _is_of_other_coins(config: Config, coins: bytes, outputs: Bytes) -> bool:
    """A bit may flip as the random source hands its coins over. Nothing can tell that."""
    scheme, number = config.scheme, int.from_bytes(coins)
    others = ((number ^ 1 << bit).to_bytes(len(coins)) for bit in range(8 * len(coins)))
    alike = (other for other in others if outputs["sk"].startswith(other[: scheme.secret_bytes]))
    short = config.switches.short_key
    return any(model.outputs(scheme, "keygen", {"coins": c}, short) == outputs for c in alike)


def _k(scheme: Scheme, pk: bytes, coins: bytes) -> bytes:
    size = scheme.secret_bytes
    return model.k_and_noise(scheme, model.xof(scheme, pk, size), coins[:size], coins[size:])[0]


def _encaps(config: Config, seed: int) -> Trial:
    scheme, size = config.scheme, config.scheme.secret_bytes
    pk, _ = model.keygen(scheme, next(_key_coins(scheme, seed)))
    coins, *others = islice(_coins(scheme, "encaps", seed), noise.coin_sets(scheme))
    inputs, k = {"coins": coins, "pk": pk}, _k(scheme, pk, coins)
    c1, ss = Part("ct", 0, scheme.n * scheme.log_q), Part("ss")
    complaint = "a ciphertext or a secret that ignores its coins"
    twins = [
        Twin({**inputs, "coins": c}, (c1, ss), complaint, has_other_coins=True) for c in others
    ]
    for half in _halves(0, size):
        twins.append(Twin(_changed(inputs, "coins", half), (c1,), complaint))
        twins.append(Twin(inputs, (ss,), "a secret that the ciphertext tells", k[half], "ct"))
    right = model.outputs(scheme, "encaps", inputs)
    return Trial("encaps", inputs, right, twins, [coins[:size], k, right["ss"]])


def _with_an_entry_changed(scheme: Scheme, ct: bytes, which: int, change: int, seed: int) -> bytes:
    matrices = model.split_ciphertext(scheme, ct)
    chosen = matrices[which].reshape(-1)
    chosen[[np.random.default_rng(seed).integers(chosen.size)]] += change
    packed = b"".join(model.pack(scheme, matrix) for matrix in matrices)
    return packed + ct[len(packed) :]


def _decaps(config: Config, seed: int) -> list[Trial]:
    scheme, size = config.scheme, config.scheme.secret_bytes
    key_coins, coins = next(_coins(scheme, "keygen", seed)), next(_coins(scheme, "encaps", seed))
    keys = model.outputs(scheme, "keygen", {"coins": key_coins}, config.switches.short_key)
    valid, k = model.encaps(scheme, keys["pk"], coins)[0], _k(scheme, keys["pk"], coins)

    def trial(name: str, ct: bytes) -> Trial:
        inputs = {"coins": next(_coins(scheme, "decaps", seed)), "sk": keys["sk"], "ct": ct}
        twins = [
            Twin(
                _changed(inputs, "sk", half),
                (Part("ss"),),
                "a secret that ignores the secret key",
                k[half] if ct == valid else b"",
            )
            for half in _halves(0, size)
        ]
        known = {
            model.xof(scheme, ct + keys["sk"][:size], size): None,
            model.xof(scheme, ct + k, size): "a changed ciphertext accepted",
        }
        return Trial(name, inputs, model.outputs(scheme, "decaps", inputs), twins, (), known)

    return [
        trial("valid", valid),
        trial("changed B′", _with_an_entry_changed(scheme, valid, 0, _CHANGE_IN_B_PRIME, seed)),
        trial("changed C", _with_an_entry_changed(scheme, valid, 1, _CHANGE_IN_C, seed)),
    ]


def for_call(config: Config, seed: int) -> list[Trial]:
    if config.op == "decaps":
        return _decaps(config, seed)
    return [(_keygen if config.op == "keygen" else _encaps)(config, seed)]


def needs_twin(trial: Trial, twin: Twin, outputs: Bytes) -> bool:
    """To judge these wrong outputs."""
    if outputs.get("ss") in trial.known_results:
        return False
    if twin.only_if_right and outputs[twin.only_if_right] != trial.right[twin.only_if_right]:
        return False
    return any(part.of(outputs) != part.of(trial.right) for part in twin.parts)


def ignores(twin: Twin, outputs: Bytes, of_twin: Bytes) -> bool:
    """Whether half of a part, or more, is the same for both inputs."""
    pairs = (
        [np.frombuffer(p.of(each), np.uint8) for each in (outputs, of_twin)] for p in twin.parts
    )
    return any(2 * (ours == theirs).sum() >= len(ours) for ours, theirs in pairs)


def _noise_in(scheme: Scheme, inputs: Bytes, outputs: Bytes) -> noise.Seen:
    if "pk" in outputs:
        return noise.in_keys(scheme, inputs["coins"], outputs)
    return noise.in_ciphertext(scheme, inputs["pk"], inputs["coins"], outputs["ct"])


def complaint(
    scheme: Scheme, trial: Trial, outputs: Bytes, twins: Sequence[tuple[Twin, Bytes]]
) -> str | None:
    """Why wrong outputs are unsafe, if they are. `twins` has those of the twins that needed one."""
    if outputs.get("ss") in trial.known_results:
        return trial.known_results[outputs["ss"]]
    if config := trial.vouched_for:
        return None if _is_of_other_coins(config, trial.inputs["coins"], outputs) else "a wrong key"
    name = "pk" if "pk" in outputs else "ct"
    public = outputs.get(name, b"")
    pieces = (s[at : at + _SECRET_PIECE] for s in trial.secrets for at in range(0, len(s), 8))
    if any(piece in public for piece in pieces):
        return "a secret in a public output"
    for twin, of_twin in twins:
        if ignores(twin, outputs, of_twin):
            return twin.complaint
    runs = [(trial.inputs, outputs), *((t.inputs, of) for t, of in twins if t.has_other_coins)]
    if len(runs) < noise.coin_sets(scheme) or public == trial.right[name]:
        return None
    return noise.complaint([_noise_in(scheme, *run) for run in runs])
