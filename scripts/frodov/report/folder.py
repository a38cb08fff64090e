"""Writes the figures and the page into a result folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from frodov import files
from frodov.report.figures import breakdown, canvas, families, memory, parameter
from frodov.report.page import document
from frodov.results import Result

FIGURES: dict[str, canvas.Draw] = {
    "cycles-vs-t_k": partial(parameter.draw, "t_k"),
    "cycles-vs-t_ed": partial(parameter.draw, "t_ed"),
    "cycles-vs-memory": memory.draw,
    "breakdown": breakdown.draw,
    "instruction-families": families.draw,
}


def write(folder: Path, results: Sequence[Result]) -> list[Path]:
    """Returns what it wrote. Figures that these results do not call for are removed."""
    contents: dict[Path, bytes] = {}
    stale: list[Path] = []
    for name, draw in FIGURES.items():
        if images := canvas.render(draw, results):
            contents |= {folder / f"{name}.{kind}": data for kind, data in images.items()}
        else:
            stale += [folder / f"{name}.{kind}" for kind in canvas.FORMATS]
    contents[folder / "report.html"] = document.render(results).encode()
    files.write_atomically(contents)
    for path in stale:
        if path.is_file():
            path.unlink()
    return list(contents)
