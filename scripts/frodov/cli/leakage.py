"""frodov leakage: the fixed-against-random test on simulated power."""

import argparse
import json
import math
from collections import Counter
from contextlib import closing
from typing import Any

from tabulate import tabulate

from frodov.cli import options
from frodov.design import cores
from frodov.host import progress, writing
from frodov.leakage import tvla

_BUILDS = ("unmasked", "masked")
_DEFAULT_TRACES = 1000


def register(commands: options.Commands) -> None:
    what = "test C − B′·S for first-order leakage on simulated power, unmasked and masked"
    examples = ("leakage --traces 100", "leakage --traces 10000 --only masked --out t.png")
    parser = options.add_command(commands, "leakage", _run, what, *examples)
    parser.add_argument(
        "--traces",
        type=options.positive,
        default=_DEFAULT_TRACES,
        metavar="N",
        help=f"in each of two sets, at least {tvla.LEAST_TRACES} (default: {_DEFAULT_TRACES})",
    )
    options.add_seed(parser, "the key, the ciphertext and all that is random")
    parser.add_argument("--only", choices=_BUILDS, help="test one build (default: both)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_plot(parser, "t")
    options.add_scheduler(parser)


def _assess(build: str, arguments: argparse.Namespace) -> tvla.Assessment:
    with closing(progress.Progress(math.ceil(arguments.traces / tvla.BATCH))) as bar:
        return tvla.assess(
            build == "masked",
            arguments.traces,
            arguments.seed,
            on_batch=lambda done: bar.finished(f"{build}: {done:,} traces in each set"),
            scheduler=arguments.scheduler,
        )


def _phase(found: tvla.Assessment, name: str) -> dict[str, Any]:
    peak, cycles = found.peak(name), found.leaking_cycles(name)
    places = (found.program.symbol_at(int(found.pcs[cycle])) for cycle in cycles)
    return {
        "cycles": int(found.phases[name].sum()),
        "leaking_cycles": len(cycles),
        "peak_t": round(peak, 2) if math.isfinite(peak) else None,
        "by_signal": dict(zip(tvla.SIGNALS, found.leaks(name).sum(axis=0).tolist(), strict=True)),
        "by_place": dict(Counter(places).most_common(10)),
    }


def _print_table(results: dict[str, dict[str, dict[str, Any]]]) -> None:
    rows = [
        (build, name, phase["cycles"], phase["leaking_cycles"], phase["peak_t"])
        for build, phases in results.items()
        for name, phase in phases.items()
    ]
    titles = ("build", "phase", "cycles", "leaking", "peak |t|")
    print(tabulate(rows, titles, intfmt=",", floatfmt=".1f", missingval="infinite"), end="\n\n")
    for build, phases in results.items():
        places = phases["step"]["by_place"]
        verdict = f"leaks, as at {next(iter(places))}" if places else "shows no leak"
        print(f"The {build} step {verdict}.")


def _run(arguments: argparse.Namespace) -> int:
    kind = options.plot_format(arguments)
    builds = [arguments.only] if arguments.only else _BUILDS
    found = {build: _assess(build, arguments) for build in builds}
    passed = all(each.as_expected for each in found.values())

    results = {b: {name: _phase(each, name) for name in each.phases} for b, each in found.items()}
    if arguments.json:
        about = {"passed": passed, "scheme": tvla.SCHEME.name, "core": cores.PQ.name}
        about |= {"traces": arguments.traces, "seed": arguments.seed, "threshold": tvla.THRESHOLD}
        print(json.dumps(about | results, indent=1))
    else:
        print(f"Simulated power of core pq, two sets of {arguments.traces:,} traces.\n")
        _print_table(results)
        print("Passed." if passed else "Failed: the step must leak unmasked, and only then.")
    if kind:
        # Imported here, since matplotlib is slow to load.
        from frodov.leakage import plot

        image = plot.render(list(found.values()), kind)
        writing.write([writing.Output(arguments.out, image)], backup=arguments.backup)
    return 0 if passed else 1
