"""What each function of a program cost, from the call tree that the harness recorded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tabulate import tabulate

from frodov.measure.program import Program


@dataclass
class Frame:
    """A function, as reached by one chain of calls."""

    name: str
    calls: int
    own: int
    total: int
    """With its callees."""
    callees: list["Frame"] = field(default_factory=list)


def tree(program: Program, nodes: Sequence[dict[str, int]]) -> Frame:
    """Returns the root. In `nodes`, a caller comes before its callees."""
    frames = [
        Frame(program.symbol_at(node["function"]), node["calls"], node["cycles"], node["cycles"])
        for node in nodes
    ]
    frames[0].calls = 1
    for index in range(len(nodes) - 1, 0, -1):
        caller = frames[nodes[index]["parent"]]
        caller.total += frames[index].total
        caller.callees.append(frames[index])
    return frames[0]


def table(root: Frame, unit: str) -> str:
    own, total, calls = Counter[str](), Counter[str](), Counter[str]()
    pending = [(root, frozenset[str]())]
    while pending:
        frame, callers = pending.pop()
        own[frame.name] += frame.own
        calls[frame.name] += frame.calls
        # A recursive call is already in its caller's total.
        if frame.name not in callers:
            total[frame.name] += frame.total
            callers |= {frame.name}
        pending += [(callee, callers) for callee in frame.callees]
    rows = [
        (f"{count:,}", f"{count / (root.total or 1):.1%}", f"{total[n]:,}", f"{calls[n]:,}", n)
        for n, count in own.most_common()
    ]
    headers = (unit, "share", "with callees", "calls", "function")
    return tabulate(rows, headers, colalign=(*["right"] * 4, "left"), disable_numparse=True)
