"""How fast Verilator runs each core, side by side (`make sim-speed`). A benchmark, not a test."""

import os

from frodov import config, cores, model, schemes
from frodov.build import firmware
from frodov.measure import bench, simulate

_ROUNDS = 5
# Each core runs its own firmware, for about the same number of cycles.
_WORK = {
    cores.STOCK: schemes.Scheme(schemes.TEST_SIZE, schemes.Family.BLOCKWISE),
    cores.PQ: schemes.Scheme(976, schemes.Family.BLOCKWISE),
}


def _cycles_per_second(core: cores.Core) -> float:
    chosen = config.configure(_WORK[core], "keygen", platform=config.Platform(core))
    inputs = model.sample_inputs(chosen.scheme, "keygen")
    simulate.harness(chosen.platform)
    firmware.bench(chosen)
    before = os.times().children_user
    cycles = bench.call(chosen, inputs).run.cycles
    return cycles / (os.times().children_user - before)


def main() -> None:
    rounds = [{core: _cycles_per_second(core) for core in _WORK} for _ in range(_ROUNDS)]
    best = {core: max(speeds[core] for speeds in rounds) for core in _WORK}
    for core, speed in best.items():
        print(
            f"{core.name:6} {speed:12,.0f} cycles per CPU second {speed / best[cores.STOCK]:5.0%}"
        )


if __name__ == "__main__":
    main()
