"""frodov leakage: the fixed-against-random test on simulated power."""

import argparse
import json
import math
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from tabulate import tabulate

from frodov.cli import options
from frodov.design import cores, entropy
from frodov.host import progress, writing
from frodov.host.errors import UsageError
from frodov.kem import schemes
from frodov.leakage import masked_step, own_program, tvla, whole_call

_BUILDS = ("unmasked", "masked")
_DEFAULT_TRACES = 1000
_Phases = dict[str, dict[str, Any]]


def register(commands: options.Commands) -> None:
    what = "test for first-order leakage, on the simulated power of a core's gates"
    examples = (
        "leakage --core pq-vault --op decaps",
        "leakage --core pq-vault --program mine.elf",
        "leakage --traces 10000 --only masked --out t.png",
    )
    parser = options.add_command(commands, "leakage", _run, what, *examples)
    parser.description = (
        f"{parser.description}\nOn pq and without --op or --program, it tests C − B′·S, unmasked "
        "and masked. Otherwise it tests whole calls."
    )
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument("--op", choices=schemes.OPS, help="test this call (default: all three)")
    meaning = f"test this ELF file, which has an array {own_program.SECRET}"
    subject.add_argument("--program", type=Path, metavar="FILE", help=meaning)
    subject.add_argument("--only", choices=_BUILDS, help="test one build of C − B′·S")
    options.add_core(parser)
    parser.add_argument(
        "--traces",
        type=options.positive,
        default=_DEFAULT_TRACES,
        metavar="N",
        help=f"in each of two sets, at least {tvla.LEAST_TRACES} (default: {_DEFAULT_TRACES})",
    )
    options.add_seed(parser, "the key, the ciphertext and all that is random")
    meaning = "give every trace the same noise, and so the vault the same masks"
    parser.add_argument("--frozen-masks", action="store_true", help=meaning)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_plot(parser, "t")
    options.add_scheduler(parser)


def _is_of_the_step(arguments: argparse.Namespace) -> bool:
    return options.core(arguments) == cores.PQ and not (arguments.op or arguments.program)


def _experiments(arguments: argparse.Namespace) -> dict[str, tvla.Experiment]:
    core, seed = options.core(arguments), arguments.seed
    if arguments.frozen_masks:
        entropy.check_source(core, "--frozen-masks")
    if _is_of_the_step(arguments):
        builds = [arguments.only] if arguments.only else _BUILDS
        return {build: masked_step.MaskedStep(build == "masked", seed) for build in builds}
    if arguments.only:
        raise UsageError("--only is for the masked step, on core pq")
    if arguments.program:
        return {"program": own_program.OwnProgram(core, arguments.program)}
    tests = whole_call.TESTS.items()
    return {name: test(core, seed) for name, test in tests if arguments.op in (None, test.op)}


def _assess(
    name: str, experiment: tvla.Experiment, arguments: argparse.Namespace
) -> tvla.Assessment:
    with closing(progress.Progress(math.ceil(arguments.traces / tvla.BATCH))) as bar:
        return tvla.assess(
            experiment,
            arguments.traces,
            arguments.seed,
            arguments.frozen_masks,
            lambda done: bar.finished(f"{name}: {done:,} traces in each set"),
            arguments.scheduler,
        )


def _phase(found: tvla.Assessment, name: str) -> dict[str, Any]:
    peak, points, each = found.peak(name), found.leaking_points(name), found.cycles_in_a_point
    pcs = Counter(found.pcs[points].tolist()).most_common(10)
    by_signal = (each * found.leaks(name).sum(axis=0)).tolist()
    return {
        "cycles": each * int(found.phases[name].sum()),
        "leaking_cycles": each * len(points),
        "peak_t": round(peak, 2) if math.isfinite(peak) else None,
        "by_signal": dict(zip(found.signals, by_signal, strict=True)),
        "by_place": {found.program.symbol_at(pc): each * count for pc, count in pcs},
    }


def _judged(phases: _Phases) -> dict[str, Any]:
    """The phase that decides."""
    return phases.get("step") or phases["call"]


def _print_table(results: dict[str, _Phases]) -> None:
    rows = [
        (test, name, phase["cycles"], phase["leaking_cycles"], phase["peak_t"])
        for test, phases in results.items()
        for name, phase in phases.items()
    ]
    titles = ("test", "phase", "cycles", "leaking", "peak |t|")
    print(tabulate(rows, titles, intfmt=",", floatfmt=".1f", missingval="infinite"), end="\n\n")
    for test, phases in results.items():
        places = _judged(phases)["by_place"]
        verdict = f"leaks, as at {next(iter(places))}" if places else "shows no leak"
        print(
            f"The {test} step {verdict}." if test in _BUILDS else f"The test of {test} {verdict}."
        )


def _run(arguments: argparse.Namespace) -> int:
    kind, core = options.plot_format(arguments), options.core(arguments)
    tvla.check_size(arguments.traces)
    found = {name: _assess(name, each, arguments) for name, each in _experiments(arguments).items()}
    results = {
        n: {phase: _phase(each, phase) for phase in each.phases} for n, each in found.items()
    }
    passed = all(
        bool(_judged(r)["leaking_cycles"]) == (n == "unmasked") for n, r in results.items()
    )

    if arguments.json:
        scheme = None if arguments.program else whole_call.SCHEME.name
        about = {"passed": passed, "scheme": scheme, "core": core.name, "traces": arguments.traces}
        about |= {"seed": arguments.seed, "threshold": tvla.THRESHOLD}
        print(json.dumps(about | {"frozen_masks": arguments.frozen_masks} | results, indent=1))
    else:
        print(f"Simulated power of core {core.label}, two sets of {arguments.traces:,} traces.\n")
        _print_table(results)
        rule = (
            "the step must leak unmasked, and only then"
            if _is_of_the_step(arguments)
            else "it leaks"
        )
        print("Passed." if passed else f"Failed: {rule}.")
    if kind:
        # Imported here, since matplotlib is slow to load.
        from frodov.leakage import plot

        image = plot.render(found, core, kind)
        writing.write([writing.Output(arguments.out, image)], backup=arguments.backup)
    return 0 if passed else 1
