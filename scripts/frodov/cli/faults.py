"""frodov faults: what one skipped instruction or one flipped bit does to a KEM call."""

import argparse
import json
from collections import defaultdict
from typing import Any

from tabulate import tabulate

from frodov.cli import options
from frodov.design import config, unit_state
from frodov.faults import campaign, plan
from frodov.faults.campaign import Campaign, Judged, Outcome
from frodov.faults.harness import Kind
from frodov.host import writing
from frodov.kem import schemes

_SIMULATORS = ("spike", "verilator")
_MOST_LINES = 40


def register(commands: options.Commands) -> None:
    what = "make one fault in each of many runs of a call, and sort the outcomes"
    examples = (
        "faults FrodoKEM-176-SHAKE --core pq-wide --op decaps --out skips.png",
        "faults FrodoKEM-976-SHAKE --core pq-wide --op keygen --model flip --runs 1000",
        "faults FrodoKEM-176-SHAKE --core pq-tile --short-key --streamed --cflags=-Os",
    )
    parser = options.add_command(commands, "faults", _run, what, *examples)
    parser.add_argument(
        "scheme", help="as in FrodoKEM-976-SHAKE, or with 176 for a quick, toy size"
    )
    parser.add_argument("--op", choices=schemes.OPS, default="decaps", help="default: decaps")
    meaning = (
        "skip an instruction, or flip a bit of a register, of RAM or of a unit (default: skip)"
    )
    parser.add_argument("--model", choices=plan.MODELS, default="skip", help=meaning)
    parser.add_argument(
        "--skips",
        choices=plan.SKIPS,
        help="every execution of each instruction, or the first two, the last and a random one "
        "(default: all on a core with an engine, and with --runs)",
    )
    meaning = (
        f"a random sample of this size (default: no sample of skips, {plan.DEFAULT_FLIPS} flips)"
    )
    parser.add_argument("--runs", type=options.positive, metavar="N", help=meaning)
    options.add_seed(parser, "the inputs and the sample")
    meaning = "verilator runs the RTL, and compares each run with Spike's (default: spike)"
    parser.add_argument("--sim", choices=_SIMULATORS, default="spike", help=meaning)
    options.add_core(parser)
    options.add_library(parser)
    options.add_compiler(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_plot(parser, "where in the call the outcomes lie")
    options.add_scheduler(parser)


def _source(found: Campaign, pc: int) -> str:
    line = found.source_lines.get(pc)
    return f"{line[0]}:{line[1]}" if line else "no source"


def _target(found: Campaign, run: Judged) -> str | None:
    _, kind, target, bit = run.fault
    if kind is Kind.STATE:
        return f"bit {bit} of {unit_state.pieces(found.subject.config.platform.core)[target][0]}"
    names = {Kind.REGISTER: f"bit {bit} of x{target}", Kind.RAM: f"bit {bit} at {target:#x}"}
    return names.get(kind)


def _described(found: Campaign, run: Judged) -> dict[str, Any]:
    return {
        "input": run.trial,
        "instruction": run.fault.moment - found.moments.start,
        "pc": run.pc,
        "place": found.subject.program.symbol_at(run.pc),
        "source": _source(found, run.pc),
        "flipped": _target(found, run),
        "why": run.complaint,
    }


def _print_unsafe(found: Campaign, unsafe: list[Judged]) -> None:
    groups = defaultdict(list)
    for run in sorted(unsafe, key=lambda run: run.fault):
        groups[_source(found, run.pc), run.complaint].append(run)
    rows = []
    for (source, why), runs in groups.items():
        first, place = runs[0], found.subject.program.symbol_at(runs[0].pc)
        share = f"{found.share_of_call(first):.0%}"
        rows.append((share, len(runs), source, why, place, _target(found, first)))
    titles = ("first at", "runs", "source", "unsafe because of", "instruction", "flipped")
    columns = len(titles) - (rows[0][-1] is None)
    print(f"\n{tabulate([row[:columns] for row in rows[:_MOST_LINES]], titles[:columns])}")
    if len(rows) > _MOST_LINES:
        print(f"and {len(rows) - _MOST_LINES:,} more lines; --json has every unsafe run")


def _run(arguments: argparse.Namespace) -> int:
    kind = options.plot_format(arguments)
    configs = config.configure_all(
        schemes.by_name(arguments.scheme, with_test_size=True),
        arguments.strategy,
        options.parameters(arguments.param),
        config.Platform(options.core(arguments), arguments.sim),
        *options.switches(arguments),
    )
    chosen = configs[arguments.op]
    choice = plan.Choice(arguments.model, arguments.skips, arguments.runs, arguments.seed)
    found = campaign.run(
        configs, chosen.op, options.compiler(arguments), choice, arguments.scheduler
    )

    unsafe = [run for run in found.runs if run.outcome is Outcome.UNSAFE]
    unlike = sum(run.is_unlike_spike for run in found.runs) if arguments.sim != "spike" else None
    if arguments.json:
        about = {"scheme": chosen.scheme.name, "op": chosen.op, "core": chosen.platform.core.label}
        about |= {"model": choice.model, "sim": arguments.sim}
        counts = {"seed": choice.seed, "runs": len(found.runs), "outcomes": found.outcomes}
        listed = {"unlike_spike": unlike, "unsafe": [_described(found, run) for run in unsafe]}
        print(json.dumps(about | counts | listed, indent=1))
    else:
        print(f"{chosen.label}: {len(found.runs):,} runs with one {choice.model} each.\n")
        print(tabulate([found.outcomes], "keys", intfmt=","))
        if unlike is not None:
            print(f"\nRuns that end otherwise on Spike: {unlike:,}")
        if unsafe:
            _print_unsafe(found, unsafe)
    if kind:
        # Imported here, since matplotlib is slow to load.
        from frodov.faults import plot

        image = plot.render(found, choice.model, kind)
        writing.write([writing.Output(arguments.out, image)], backup=arguments.backup)
    return 1 if unsafe else 0
