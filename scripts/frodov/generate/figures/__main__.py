"""Measures the points that the manual shows, stores them, and rewrites it (`make figures`)."""

import sys

from frodov.generate.figures import pages, pictures
from frodov.generate.figures.lookup import Lookup
from frodov.host import paths, writing
from frodov.host.errors import FrodovError
from frodov.results import sweep_file
from frodov.sweep import runner


def _measure() -> None:
    stand_ins = Lookup(None)
    pages.wanted(stand_ins)
    pictures.wanted(stand_ins)
    outcome = runner.run(stand_ins.asked)
    if outcome.failures:
        raise FrodovError(outcome.failures[0])
    stored = sweep_file.as_json(outcome.results).encode()
    writing.write([writing.Output(pages.SOURCE / sweep_file.FILE, stored)], backup=False)


def _rewrite() -> None:
    lookup = Lookup(pages.SOURCE)
    files = {name: text.encode() for name, text in pages.wanted(lookup).items()}
    files |= pictures.wanted(lookup)
    writing.write([writing.Output(paths.ROOT / n, data) for n, data in files.items()], backup=False)


try:
    if "--stored" not in sys.argv:
        _measure()
    _rewrite()
except FrodovError as error:
    sys.exit(f"error: {error}")
