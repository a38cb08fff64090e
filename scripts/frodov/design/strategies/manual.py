"""Generates the tables of docs/strategies.md."""

from collections.abc import Iterator

from frodov.design.strategies.description import Description
from frodov.design.strategies.expression import Expression
from frodov.kem.schemes import SIZES, Family, Scheme


def _families(described: Description, suits: Expression) -> str:
    scopes = {family: described.scope(Scheme(SIZES[0], family)) for family in Family}
    return ", ".join(f for f in Family if suits(scopes[f]))


def _plans(described: Description, op: str) -> Iterator[str]:
    secret = "S" if op == "keygen" else "S′"
    yield f"| Strategy | Held in RAM | Parameters | Passes of A | Of {secret} |"
    yield "|---|---|---|---|---|"
    for entry in described.entries:
        plan = entry.plans[op]
        parameters = "; ".join(f"`{p.name}`: {p.meaning}" for p in plan.parameters)
        of_s = f"{'at most ' * plan.passes_are_bounds}`{plan.passes_of_s.text}`"
        of_a = f"`{plan.passes_of_a.text}`"
        yield f"| `{entry.name}` | {plan.held} | {parameters} | {of_a} | {of_s} |"


def tables(described: Description) -> list[str]:
    """One text for each of the page's generated parts."""
    overview = ["| Strategy | Schedule | Families |\n|---|---|---|"]
    overview += [
        f"| `{e.name}` | {e.schedule} | {_families(described, e.suits)} |"
        for e in described.entries
    ]
    parts = (overview, _plans(described, "keygen"), _plans(described, "encaps"))
    return ["\n".join(lines) + "\n" for lines in parts]
