"""The study of `--masked` on core pq: C − B′·S with a fixed S and with random ones."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from frodov.design import config, cores
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.kem.schemes import TEST_SIZE, Family, Scheme
from frodov.leakage import driver, scope
from frodov.leakage.tvla import Experiment, Inputs, Outputs, Points

SCHEME = Scheme(TEST_SIZE, Family.SHAKE)


class MaskedStep(Experiment):
    """It ends with Decode. The seed chooses the fixed key and the ciphertext."""

    cycles = 50_000

    def __init__(self, masked: bool, seed: int = 0, library: Path = paths.LIBRARY) -> None:
        program = driver.of(config.configure(SCHEME, "decaps", masked=masked), library)
        self.setup = scope.Setup(cores.PQ, program, {None: SCHEME.secret_bytes}, "decode")
        self._inputs = model.sample_inputs(SCHEME, "decaps", str(seed))

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        s, pk, matrix, pkh = model.split_secret_key(SCHEME, self._inputs["sk"])
        if not is_first_kind:
            matrix = model.sample(SCHEME, random.bytes(16 * SCHEME.n))
        return {
            "leakage_coins": random.bytes(SCHEME.coins_bytes("decaps")),
            "leakage_ct": self._inputs["ct"],
            "leakage_sk": s + pk + matrix.astype("<u2").tobytes() + pkh,
        }

    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        b_prime, c = model.split_ciphertext(SCHEME, inputs["leakage_ct"])
        s_transposed = model.split_secret_key(SCHEME, inputs["leakage_sk"])[2]
        if outputs[None] != model.decode(SCHEME, c - b_prime @ s_transposed.T):
            raise FrodovError("decaps decodes another message than the Python model")

    def phases(self, pcs: NDArray[np.uint32]) -> dict[str, Points]:
        program = self.setup.program

        def since(function: str) -> Points:
            return np.logical_or.accumulate(pcs == program.symbols[function])

        start, decode = program.symbols.get("share_piece"), since("decode")
        decrypt = since("decrypt_unmasked" if start is None else "decrypt_masked") & ~decode
        if start is None:
            return {"step": decrypt, "decode": decode}
        end = min(address for address in program.functions if address > start)
        sharing = (start <= pcs) & (pcs < end)
        return {"sharing": sharing, "step": decrypt & ~sharing, "decode": decode}
