"""frodov list: what there is to choose from."""

import argparse

from tabulate import tabulate

from frodov import config, cores, schemes, strategies
from frodov.cli import options


def register(commands: options.Commands) -> None:
    what = "show the schemes and cores, or one scheme's strategies and parameters"
    parser = options.add_command(
        commands, "list", _run, what, "list", "list FrodoKEM-640-Blockwise"
    )
    parser.add_argument("scheme", nargs="?", metavar="SCHEME")


def _overview() -> str:
    rows = [
        [
            scheme.name,
            "yes" if scheme.family.is_standard else "no, with nothing else",
            *scheme.sizes.values(),
            ", ".join(strategy.name for strategy in strategies.for_scheme(scheme)),
        ]
        for scheme in schemes.SCHEMES.values()
    ]
    headers = ["scheme", "interoperates", "pk", "sk", "ct", "ss", "strategies (default first)"]
    units = [[name, ", ".join(units) or "none"] for name, units in cores.PRESETS.items()]
    return f"{tabulate(rows, headers)}\n\n{tabulate(units, ['core', 'units'])}"


def _parameters(scheme: schemes.Scheme) -> str:
    rows = []
    for strategy in strategies.for_scheme(scheme):
        for op, ops in (("keygen", "keygen"), ("encaps", "encaps, decaps")):
            defaults = dict(config.configure(scheme, op, strategy.name).params)
            largest: dict[str, int] = {}
            for parameter in strategy.parameters(op):
                values = parameter.values(strategies.Setting(scheme, False, largest))
                largest[parameter.name] = max(values)
                valid = strategies.describe_values(values)
                rows.append(
                    [
                        strategy.name,
                        ops,
                        parameter.name,
                        valid,
                        defaults[parameter.name],
                        parameter.meaning,
                    ]
                )
            if not defaults:
                rows.append([strategy.name, ops, "none", "", "", ""])
    headers = ["strategy", "operations", "parameter", "values", "default", "meaning"]
    return tabulate(rows, headers, disable_numparse=True)


def _run(arguments: argparse.Namespace) -> None:
    print(_parameters(schemes.by_name(arguments.scheme)) if arguments.scheme else _overview())
