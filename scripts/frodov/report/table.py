"""A table that reads the same on the terminal, on the page and in LaTeX."""

from collections.abc import Container, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Container[int]
    """The columns that are aligned to the right."""
    notes: Sequence[str]
    is_prose: bool = False
    """Its cells are sentences, which may wrap."""
