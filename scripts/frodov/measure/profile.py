"""Reads counts and a breakdown from the call tree that the harness recorded."""

from dataclasses import dataclass

from frodov.kem.schemes import Scheme
from frodov.measure.bench import Call

# A function's cost goes to the phase of the nearest function in its call chain that has one.
_PHASE_BY_PREFIX = {
    "generator_start": "matrix",
    "generator_fill_": "matrix",
    "noise_": "noise",
    "multiply_": "multiply",
    "fused_": "fused",
    "engine_load_": "multiply",
    "pack": "pack",
    "unpack": "pack",
    "output_row": "pack",
    "shake_": "hash",
    "stream_public": "hash",
    "chain_": "hash",
}
PHASES = ("matrix", "noise", "multiply", "fused", "pack", "hash", "other")
"""In `fused`, A is made and multiplied at once."""
PERMUTING_PHASES = ("matrix", "noise", "fused", "hash")
_ROUNDS = 24


@dataclass(frozen=True)
class Profile:
    cycles: dict[str, int]
    permutations: dict[str, int]
    words_of_a: int
    words_of_s: int
    unwiped_stack_bytes: int
    """How far the stack that the call used reaches below what it left zero."""


def _words_of_a(name: str, node: dict[str, int], n: int) -> int:
    """These take two whole columns, or so many rows of so many words."""
    if name.startswith(("generator_fill_columns", "fused_columns_")):
        return node["calls"] * n
    return node["area"] if name.startswith(("generator_fill_", "fused_")) else 0


def of_call(call: Call, scheme: Scheme) -> Profile:
    """Covers the library's public function and everything below it."""
    nodes = call.run.call_tree
    names = [call.program.functions.get(node["function"], "") for node in nodes]
    entry = next(i for i, node in enumerate(nodes) if names[node["parent"]] == "bsp_measure")
    cycles, permutations = dict.fromkeys(PHASES, 0), dict.fromkeys(PHASES, 0)
    words_of_a = words_of_s = 0
    phases: dict[int, str] = {}
    for index, node in enumerate(nodes):
        if index != entry and node["parent"] not in phases:
            continue
        name = names[index].removeprefix(f"{scheme.c_name}_")
        own = (phase for prefix, phase in _PHASE_BY_PREFIX.items() if name.startswith(prefix))
        phase = phases[index] = next(own, phases.get(node["parent"], "other"))
        cycles[phase] += node["cycles"]
        permutations[phase] += node["keccak_rounds"] // _ROUNDS
        permutations[phase] += node["calls"] if name == "permute_in_c" else 0
        words_of_a += _words_of_a(name, node, scheme.n)
        words_of_s += node["area"] if name.startswith("noise_secret") else 0
    top = nodes[nodes[entry]["parent"]]["lowest_sp"]
    bottom = min(top - call.painted_stack_bytes, *(nodes[i]["lowest_sp"] for i in phases))
    # A public function wipes from its own frame down. Decaps in pieces is several of them.
    is_public = names[entry].startswith(scheme.c_name)
    public = [entry] if is_public else [i for i in phases if nodes[i]["parent"] == entry]
    # GCC may move all but the first checks of a function to a part of its own.
    # On the vault, the function is a shell around its work (vault/seal.h).
    parts = (*(f"{names[i]}.part." for i in public), "work_of_")
    public += [i for i in phases if names[i].startswith(parts)]
    below = call.run.memory.read(bottom, min(nodes[i]["lowest_sp"] for i in public) - bottom)
    unwiped = len(below.rstrip(b"\0"))
    return Profile(cycles, permutations, words_of_a, words_of_s, unwiped)
