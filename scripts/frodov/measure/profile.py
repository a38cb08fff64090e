"""Reads counts and a breakdown from the call tree that the harness recorded."""

from dataclasses import dataclass

from frodov.measure.bench import Call

# A function's cost goes to the phase of the nearest function in its call chain that has one.
_PHASE_BY_PREFIX = {
    "matrix_": "matrix",
    "noise_": "noise",
    "multiply_": "multiply",
    "fused_": "fused",
    "tile_load_span": "multiply",
    "pack": "pack",
    "unpack": "pack",
    "sink_row": "pack",
    "difference": "pack",
    "shake_": "hash",
    "sink_stream": "hash",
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
    stack_bytes: int
    """How far sp moved, which is further than painting shows if a frame's end stays unwritten."""
    unwiped_stack_bytes: int
    """How much deeper than wipe_stack the other functions went. At most 0 if all is well."""


def of_call(call: Call, c_name: str) -> Profile:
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
        name = names[index].removeprefix(f"{c_name}_")
        own = (phase for prefix, phase in _PHASE_BY_PREFIX.items() if name.startswith(prefix))
        phase = phases[index] = next(own, phases.get(node["parent"], "other"))
        cycles[phase] += node["cycles"]
        permutations[phase] += node["keccak_rounds"] // _ROUNDS
        permutations[phase] += node["calls"] if name == "keccak_permute" else 0
        words_of_a += node["area"] if name.startswith(("matrix_fill_", "fused_")) else 0
        words_of_s += node["area"] if name == "noise_secret" else 0
    top = nodes[nodes[entry]["parent"]]["lowest_sp"]
    wiped = max(
        (top - nodes[i]["lowest_sp"] for i in phases if names[i] == "wipe_stack"), default=0
    )
    used = max(top - nodes[i]["lowest_sp"] for i in phases if names[i] != "wipe_stack")
    return Profile(cycles, permutations, words_of_a, words_of_s, max(used, wiped), used - wiped)
