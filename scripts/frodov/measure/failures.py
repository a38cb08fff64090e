"""Explains a run that did not end with an exit."""

from typing import Any

from frodov.host.errors import FrodovError
from frodov.measure.disassembly import disassemble
from frodov.measure.program import FLASH, Memory, Program

_MTVEC_ALIGNMENT = 256
_BELOW_SP = 16
"""An instruction may store so far below sp, before sp moves."""
_TRAPS = {
    0: "misaligned instruction address",
    1: "instruction access fault",
    2: "illegal instruction",
    3: "breakpoint",
    11: "ecall",
    0x8000_0007: "timer interrupt without a handler",
    0x8000_000B: "external interrupt without a handler",
}


class FirmwareError(FrodovError):
    """The program trapped, left memory, overflowed its stack or hung."""

    exit_status = 125


class LockstepError(FrodovError):
    """The RTL and Spike differ."""

    exit_status = 125


def _difference(report: dict[str, Any], program: Program, memory: Memory) -> str:
    pc = report["pc"]
    return (
        f"lock step differs at pc {program.locate(pc)}, `{disassemble(memory, pc)}`: "
        f"{report['difference']} (instruction {report['compared']:,}, cycle {report['cycles']:,})"
    )


def _overflow(report: dict[str, Any], program: Program) -> tuple[int, int] | None:
    """How far sp is past the stack, and the stack's size, if that explains a bad access."""
    limit, sp = program.symbols.get("__stack_limit"), report["sp"]
    if limit is None or report["stop"] not in ("bad_load", "bad_store"):
        return None
    # No frame takes sp down to the flash, so there it is no stack pointer at all.
    if not (FLASH.stop <= sp < limit and sp - _BELOW_SP <= report["value"] < limit):
        return None
    return limit - sp, program.symbols.get("__stack_top", limit) - limit


def _about_mtvec(report: dict[str, Any], program: Program) -> str:
    asked = report["asked_mtvec"] & ~1
    if asked % _MTVEC_ALIGNMENT == 0:
        return ""
    return (
        f"; mtvec was given {program.locate(asked)}, but CV32E40P needs an alignment of "
        f"{_MTVEC_ALIGNMENT} bytes, so traps go to {asked - asked % _MTVEC_ALIGNMENT:#010x}; "
        "put `.align 8` before the handler"
    )


def _failure(report: dict[str, Any], program: Program, unit: str) -> str:
    stop, value, where = report["stop"], report["value"], f"at pc {program.locate(report['pc'])}"
    if overflow := _overflow(report, program):
        past, size = overflow
        return f"stack overflow {where}: sp is {past} bytes past the {size}-byte stack"
    if stop == "halted":
        return f"the debugger ended the run {where}"
    if stop == "host_call":
        return f"system call {where}: tohost got {value:#x}, but only an exit is served"
    if stop == "trap":
        return f"trap {where}: {_TRAPS.get(value, 'unexpected')} (mcause {value:#x})"
    if stop == "bad_store" and value in FLASH:
        return f"store to read-only flash {where}: address {value:#010x}"
    if stop.startswith("bad_"):
        access = {"bad_load": "load from", "bad_store": "store to", "bad_fetch": "jump to"}[stop]
        return f"access outside memory {where}: {access} {value:#010x}"
    if stop == "limit":
        return f"hang {where}: still running after {report['cycles']} {unit} (see --max-cycles)"
    reason = "a jump to itself" if stop == "spin" else "wfi"
    return f"hang {where}: {reason}, which no interrupt can end"


def of(
    report: dict[str, Any], program: Program, memory: Memory, unit_of_time: str
) -> FirmwareError | LockstepError | None:
    if report["stop"] == "exit":
        return None
    if report["stop"] == "difference":
        return LockstepError(_difference(report, program, memory))
    return FirmwareError(_failure(report, program, unit_of_time) + _about_mtvec(report, program))
