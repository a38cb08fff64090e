"""frodov fit: the fastest configuration for the RAM at hand."""

import argparse

from frodov.cli import options
from frodov.design import config, strategies, switches
from frodov.fit import search
from frodov.host import progress
from frodov.host.errors import FrodovError, UsageError
from frodov.kem import schemes
from frodov.results import sweep_file


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "fit",
        _run,
        "name the fastest strategy and parameters within a memory budget, confirmed on the RTL",
        "fit FrodoKEM-640-Blockwise --ram 6k",
        "fit FrodoKEM-976-SHAKE --ram 6k --op encaps --streamed",
        "fit FrodoKEM-976-SHAKE --device 4k",
    )
    parser.add_argument("scheme", metavar="SCHEME", help=options.SCHEME_HELP)
    parser.add_argument(
        "--ram",
        type=options.byte_count,
        metavar="BYTES",
        help="the budget for ram_bytes, which leaves out the caller's buffers; k is 1024",
    )
    parser.add_argument(
        "--device",
        type=options.byte_count,
        metavar="BYTES",
        help="the budget for device_bytes, which counts those buffers and the state in the core. "
        "Adds --streamed, --short-key and --streamed-input where it must",
    )
    options.add_ops(parser)
    options.add_switches(parser)
    options.add_core(parser)
    options.add_wait_states(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the results as results.json has them"
    )


def _config_of(result: sweep_file.Result, build: search.Build) -> config.Config:
    choice = (result[field] for field in ("scheme", "op", "strategy", "params"))
    scheme, op, strategy, params = choice
    return config.configure(scheme, op, strategy, params, build.platform, *build.switches)


def _describe(chosen: config.Config, result: sweep_file.Result) -> str:
    setting = " ".join([chosen.strategy, *(f"{k}={v}" for k, v in chosen.params)])
    setting = ", ".join([setting, *map(switches.word, chosen.switches.names)])
    in_pieces = ("pk", "ct") * chosen.switches.streamed_input
    read = [name for name in schemes.INPUTS[chosen.op] if name not in ("coins", *in_pieces)]
    total = f"{result['total_bytes']:,} bytes with the buffers that it writes"
    if read:
        everything = result["total_bytes"] + sum(chosen.sizes[name] for name in read)
        total += f"; {everything:,} unless {' and '.join(read)} can lie in flash"
    return (
        f"{chosen.op}: strategy {setting}\n"
        f"  {result['cycles']:,} cycles in {result['ram_bytes']:,} bytes\n"
        f"  total: {total}\n"
        f"  device: {result['device_bytes']:,} bytes with all buffers and the state in the core\n"
        f"  flags: {result['build_flags']}"
    )


def _show(found: list[sweep_file.Result], build: search.Build) -> None:
    built = {result["op"]: _config_of(result, build) for result in found}
    print("\n".join(_describe(built[result["op"]], result) for result in found))
    if {"keygen", "encaps"} <= built.keys():
        like = "" if "decaps" in built else ", with decaps like encaps"
        print(f"one build for all{like}:\n  flags: {' '.join(config.library_flags(built))}")


def _shortfall(
    scheme: schemes.Scheme, ops: list[str], build: search.Build, field: str, most: int
) -> str:
    least = {op: search.least(scheme, op, build, field) for op in ops}
    unit = "bytes" if field == "ram_bytes" else "bytes for the whole device"
    listed = ", ".join(f"{size} for {op}" for op, size in least.items() if size > most)
    return f"nothing fits in {most} {unit}; the least is {listed}" if listed else ""


def _run(arguments: argparse.Namespace) -> None:
    given = {"ram_bytes": arguments.ram, "device_bytes": arguments.device}
    limits = {field: most for field, most in given.items() if most}
    if not limits:
        raise UsageError("give a budget with --ram or --device (see `frodov fit --help`)")
    scheme, budget = schemes.by_name(arguments.scheme), search.Budget(**limits)
    ops = [schemes.check_op(op) for op in dict.fromkeys(arguments.op or schemes.OPS)]
    build = search.Build(options.platform(arguments), options.switches(arguments))
    if reason := strategies.refusal(scheme, build.switches):
        raise UsageError(reason)
    options.warn_of_experimental([scheme])
    if arguments.device:
        build = search.with_switches_to_fit(scheme, ops, budget, build)
    best = {}
    for number, op in enumerate(ops, 1):
        progress.say(f"{op}, {number} of {len(ops)}: looking for settings that fit")
        best[op] = search.fastest(scheme, op, budget, build)
    found = [result for result in best.values() if result]
    if found and arguments.json:
        print(sweep_file.as_json(found), end="")
    elif found:
        _show(found, build)
    if too_large := [op for op in ops if not best[op]]:
        reasons = (_shortfall(scheme, too_large, build, *limit) for limit in limits.items())
        raise FrodovError("; ".join(filter(None, reasons)) or "nothing fits both budgets at once")
