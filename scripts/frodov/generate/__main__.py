"""Rewrites those that are out of date (`make generate`)."""

import sys

from frodov.host import paths, writing
from frodov.host.errors import FrodovError

try:
    # Importing reads the descriptions, and so meets their mistakes.
    from frodov.generate.described import stale_files

    for path, text in stale_files(paths.ROOT).items():
        writing.write([writing.Output(path, text.encode())], backup=False)
        print(f"wrote {path.relative_to(paths.ROOT)}")
except FrodovError as error:
    sys.exit(f"error: {error}")
