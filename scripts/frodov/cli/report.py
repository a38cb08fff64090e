"""frodov report: figures and a page for a result folder."""

import argparse
from pathlib import Path

from frodov.cli import options
from frodov.host.errors import UsageError
from frodov.report import area_tables, generator_tables, summary
from frodov.results import sweep_file, synth_file


def register(commands: options.Commands) -> None:
    what = "write figures and an HTML page for a sweep, and compare it with the paper"
    parser = options.add_command(
        commands, "report", _run, what, "report results", "report results --format pdf --latex"
    )
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="what `frodov sweep` and `frodov synth` wrote"
    )
    options.add_formats(parser)
    parser.add_argument("--latex", action="store_true", help="also write the tables as .tex files")
    options.add_no_backup(parser)


def _run(arguments: argparse.Namespace) -> None:
    # Matplotlib takes a second to load, which the other subcommands need not pay.
    from frodov.report import folder

    loaded = sweep_file.load(arguments.folder)
    if not loaded:
        raise UsageError(f"{arguments.folder / 'results.json'} holds no results")
    cores = synth_file.load(arguments.folder)
    written = folder.write_report(
        arguments.folder,
        loaded,
        cores,
        options.formats(arguments),
        arguments.latex,
        arguments.backup,
    )
    print(f"{summary.beside_the_paper(loaded)}\n")
    for table in (area_tables.tables(loaded, cores) | generator_tables.tables(loaded)).values():
        print(f"{summary.text(table)}\n")
    for path in written:
        print(f"wrote {path}")
