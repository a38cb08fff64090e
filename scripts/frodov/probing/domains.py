"""Checks in a whole core's gates that the two shares meet only in gadgets, and are not merged.

Each flip-flop and SRAM is in a domain, by its name: share 0, share 1, or none. The logic before it
may depend only on its own domain and on what has none, unless it is a gadget's, and listed here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from enum import IntFlag

from frodov.design.cores import Core
from frodov.host.errors import FrodovError
from frodov.synth import gates
from frodov.synth.gates import Gates, Net


class Domain(IntFlag):
    NONE = 0
    SHARE_0 = 1
    SHARE_1 = 2
    SIGNS = 4
    """Share 0 of a number, within the gadget that turns it into a sum."""


_BOTH = Domain.SHARE_0 | Domain.SHARE_1
_OF_A_SHARE = re.compile(r"u_vault\..*gen_share\[([01])\]")
# What each is, if not of its share, and what it may depend on beside its share.
_GADGETS: dict[str, tuple[Domain | None, Domain]] = {
    r"\.across_q$": (None, _BOTH),
    r"u_to_sum\.signs_q$": (Domain.SIGNS, Domain.SHARE_0),
    r"u_to_sum\.gen_share\[.\]\.sum_q$": (None, Domain.SIGNS),
    r"u_spread\.scalar_q$": (Domain.NONE, _BOTH),
    r"u_exit\.(public|share)_q$": (Domain.NONE, _BOTH),
    # Neither of these depends on a secret: the one stays zero, and the other follows the program.
    r"u_[xy]\.alarm_q$": (Domain.NONE, Domain.NONE),
    r"\.was_written_q$": (Domain.NONE, Domain.NONE),
}
# It takes share 1 of a number, under a mask, over to share 0.
_CROSSING = re.compile(r"u_to_sum\.gen_share\[0\]\.terms_q$")


def _rule(name: str) -> tuple[Domain, Domain]:
    """Its domain, and those that it may depend on."""
    share = Domain(1 << int(found[1])) if (found := _OF_A_SHARE.search(name)) else Domain.NONE
    if _CROSSING.search(name):
        return share, Domain.SHARE_1
    for pattern, (domain, others) in _GADGETS.items():
        if "u_vault." in name and re.search(pattern, name):
            return share if domain is None else domain, share | others
    return share, share


def _ends(core: Gates) -> Iterator[tuple[str, list[Net], list[Net]]]:
    """The name, the inputs and the outputs of all that is no gate."""
    yield from ((each.name, [each.input], [each.output]) for each in core.flip_flops)
    for sram in core.srams:
        yield sram.name, sram.input, sram.output
        yield (
            "the control of an SRAM",
            [sram.reads, *sram.read_row, *sram.writes, *sram.write_row],
            [],
        )
    yield from ((name, core.wires[name], []) for name in core.outputs)


def _merged(core: Gates) -> set[Net]:
    """The flip-flops that have names in two domains, since synthesis has made one of two."""
    outputs, domains = {each.output for each in core.flip_flops}, dict[Net, Domain]()
    named = ((_rule(name)[0], nets) for name, nets in core.wires.items() if name.endswith("_q"))
    return {
        net
        for domain, nets in named
        for net in outputs.intersection(nets)
        if domain and domains.setdefault(net, domain) != domain
    }


def check_gates(core: Gates) -> int:
    """Returns how many flip-flops hold a share."""
    # Two shares of a constant may be the same mask. That is harmless if nothing else reaches it.
    merged = _merged(core)
    ends = [
        (f"the merged {n.rpartition('.')[2]}" if merged & {*q} else n, d, q)
        for n, d, q in _ends(core)
    ]
    reached = {net: int(_rule(name)[0]) for name, _, outputs in ends for net in outputs}
    counts = Counter(reached[each.output] for each in core.flip_flops)
    if not counts[Domain.SHARE_0] or not counts[Domain.SHARE_1]:
        raise FrodovError("the core has no shares")

    def domains_before(net: Net) -> int:
        if net not in reached:
            reached[net] = 0
            for each in core.gates[net].inputs if net in core.gates else ():
                reached[net] |= domains_before(each)
        return reached[net]

    for name, inputs, _ in ends:
        allowed = int(_rule(name)[1])
        for net in inputs:
            if foreign := domains_before(net) & ~allowed:
                raise FrodovError(f"{name} depends on {Domain(foreign).name}")
    return counts[Domain.SHARE_0] + counts[Domain.SHARE_1]


def check(core: Core) -> int:
    return check_gates(gates.read(gates.file_of(core)))
