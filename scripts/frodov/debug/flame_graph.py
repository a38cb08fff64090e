"""Draws a call tree as a flame graph in SVG."""

import zlib
from collections.abc import Iterator
from html import escape

from frodov.debug.functions import Frame

_WIDTH, _MARGIN, _HEADING, _ROW = 1200, 10, 34, 18
_LETTER_WIDTH = 7.3
_NARROWEST = 0.1


def _placed(root: Frame, scale: float) -> Iterator[tuple[Frame, float, int]]:
    """Each frame that is wide enough to see, with its left edge and its depth."""
    pending = [(root, float(_MARGIN), 0)]
    while pending:
        frame, left, depth = pending.pop()
        yield frame, left, depth
        for callee in sorted(frame.callees, key=lambda callee: callee.name):
            if callee.total * scale >= _NARROWEST:
                pending.append((callee, left, depth + 1))
            left += callee.total * scale


def _label(name: str, width: float) -> str:
    """Keeps the end of a long name, since the library's names all start with their scheme's."""
    room = int((width - 6) / _LETTER_WIDTH)
    if len(name) <= room:
        return name
    return f"…{name[1 - room :]}" if room >= 4 else ""


def svg(root: Frame, title: str, unit: str) -> str:
    whole = root.total or 1
    scale = (_WIDTH - 2 * _MARGIN) / whole
    placed = list(_placed(root, scale))
    base = _HEADING + _ROW * max(depth for _, _, depth in placed)
    height = base + _ROW + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="monospace" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{_MARGIN}" y="20" font-size="14">{escape(title)}: {root.total:,} {unit}</text>',
    ]
    for frame, left, depth in placed:
        width, top = frame.total * scale, base - _ROW * depth
        hue = 10 + zlib.crc32(frame.name.encode()) % 45
        tip = f"{frame.name}: {frame.total:,} {unit} ({frame.total / whole:.1%})"
        parts.append(
            f"<g><title>{escape(tip)}</title>"
            f'<rect x="{left:.2f}" y="{top}" width="{width:.2f}" height="{_ROW - 1}" '
            f'fill="hsl({hue},90%,68%)" stroke="white" stroke-width="0.3"/>'
            f'<text x="{left + 3:.2f}" y="{top + 13}">{escape(_label(frame.name, width))}</text>'
            "</g>"
        )
    return "\n".join([*parts, "</svg>\n"])
