"""frodov verify constant-time: the library as the user's compiler and flags make it."""

import argparse

from frodov.cli import options
from frodov.design import config, switches
from frodov.host import tools
from frodov.host.errors import FrodovError, UsageError
from frodov.verify import constant_time

DEFAULT_SCHEME = "FrodoKEM-640-SHAKE"
_OPTIONS = ("cc", "cflags", "scheme", "strategy", "param", *switches.NAMES)


def add_options(parser: options.Parser) -> None:
    group = parser.add_argument_group("for constant-time")
    options.add_compiler(group)
    group.add_argument("--scheme", help=f"default: {DEFAULT_SCHEME}")
    options.add_library(group)


def _choice(arguments: argparse.Namespace) -> tuple[dict[str, config.Config], list[str]]:
    configs = config.configure_all(
        arguments.scheme or DEFAULT_SCHEME,
        arguments.strategy,
        options.parameters(arguments.param),
        config.Platform(options.core(arguments), "spike"),
        *options.switches(arguments),
    )
    return configs, options.compiler(arguments)


def check_options(arguments: argparse.Namespace, is_chosen: bool) -> None:
    """Before any part has run."""
    if is_chosen:
        _choice(arguments)
    elif given := [name for name in _OPTIONS if getattr(arguments, name)]:
        raise UsageError(f"{switches.flag(given[0])} is for the part constant-time")


def run(arguments: argparse.Namespace) -> None:
    configs, compiler = _choice(arguments)
    print(f"secrets followed through the code of {tools.version_of(compiler[0])}")
    print(f"  {' '.join(compiler[1:])}")
    found = constant_time.check(configs, compiler)
    for chosen, findings in zip(configs.values(), found, strict=True):
        count = f"{len(findings.leaks) or 'no'} leak{'s' * (len(findings.leaks) > 1)}"
        print(f"  {chosen.label}: {count} in {findings.instructions:,} instructions")
        for leak in findings.leaks:
            print(f"    {leak}")
    if any(findings.leaks for findings in found):
        raise FrodovError("this build does not run in constant time")
