"""Every intrinsic of xfrodo.h, with each compiler and assembler, and with the header broken."""

import re
import subprocess
from collections import Counter
from dataclasses import dataclass

import pytest
from elftools.elf.elffile import ELFFile

from frodov.build import binutils, firmware
from frodov.host import paths, tools
from frodov.host.errors import FrodovError
from frodov.isa import description
from frodov.measure import program, simulate
from planting import plant
from support import STOCK_SPIKE

pytestmark = pytest.mark.quick

INSTRUCTIONS = description.load().instructions
HEADER = (paths.LIBRARY / "isa" / "xfrodo.h").read_text()
CLANG = tools.Tool("clang", "clang")
STRICT = ("-Wall", "-Wextra", "-Werror", "-pedantic")


@dataclass(frozen=True)
class Toolchain:
    compiler: str
    assembler: str

    def command(self):
        command = [tools.RISCV_GCC.path()]
        if self.compiler == "clang":
            command = [CLANG.path(), "--target=riscv32-unknown-elf", "-ferror-limit=0"]
        return [*command, "-march=rv32imc", "-mabi=ilp32", "-ffreestanding", "-O2"]

    def compile(self, folder, name, text, header=HEADER, flags=()):
        """Leaves out.o in `folder`, and returns the complaints."""
        (folder / "xfrodo.h").write_text(header)
        (folder / name).write_text(f'#include "xfrodo.h"\n{text}\n')
        command = [*self.command(), *flags, "-c", name, "-o", "out.o"]
        if self.assembler != "integrated":
            stock = tools.run([tools.RISCV_GCC.path(), "-print-prog-name=as"], "finding as").strip()
            patched = self.assembler == "patched"
            (folder / "as").unlink(missing_ok=True)
            (folder / "as").symlink_to(binutils.folder() / "as" if patched else stock)
            command += [f"-B{folder}/", *["-DXFRODO_MNEMONICS"] * patched]
            # As a bare-metal target, clang would not call an assembler.
            linux = ["--target=riscv32-unknown-linux-gnu", "-fno-pic", "-fno-integrated-as"]
            command += linux * (self.compiler == "clang")
        finished = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert finished.returncode != 0 or finished.stderr == ""
        return finished.stderr

    def code(self, folder, name, text, header=HEADER, flags=()):
        """The bytes of each function, and under "" those outside of any."""
        assert self.compile(folder, name, text, header, ("-ffunction-sections", *flags)) == ""
        with (folder / "out.o").open("rb") as file:
            sections = [s for s in ELFFile(file).iter_sections() if s.name.startswith(".text")]
            return {section.name.removeprefix(".text")[1:]: section.data() for section in sections}


GCC, CLANG_ALONE = Toolchain("gcc", "stock"), Toolchain("clang", "integrated")
TOOLCHAINS = [GCC, Toolchain("gcc", "patched"), CLANG_ALONE]
TOOLCHAINS += [Toolchain("clang", "stock"), Toolchain("clang", "patched")]


def each(toolchains):
    return pytest.mark.parametrize(
        "toolchain", toolchains, ids=lambda chosen: f"{chosen.compiler}-{chosen.assembler}"
    )


def sources(insn):
    """The operands that the intrinsic takes, in its order."""
    written = [operand for operand in insn.operands if operand.key != "rd"]
    return [description.REGISTERS["rd"]] * insn.accumulates + written


def registers(insn):
    return [operand.key for operand in sources(insn) if operand.is_register]


def call(insn, register="value", **given):
    """With `register` for each register, and 0 for each immediate, that is not given."""
    arguments = (given.get(o.key, register if o.is_register else 0) for o in sources(insn))
    return f"xfrodo_{insn.identifier}({', '.join(map(str, arguments))})"


def statement(insn, register="value", **given):
    return f"{'*out = ' * insn.uses('rd')}{call(insn, register, **given)};"


def function(name, statements):
    head = f"void {name}(volatile uint32_t *out, uint32_t value)"
    return "\n".join([head, "{ (void)out; (void)value;", *statements, "}\n"])


def line_of(insn, **given):
    operands = {operand.key: "a0" if operand.is_register else 0 for operand in insn.operands}
    return f"{insn.mnemonic} {insn.syntax.format_map(operands | given)}"


# Conversion

NARROW = ("uint8_t", "int8_t", "uint16_t", "int16_t")
WIDE = ("uint64_t", "int64_t")


def converted_wrongly(toolchain, folder, types, header=HEADER):
    """The operands whose code differs from what it is if a function converts them first."""
    text = "static inline uint32_t parameter(uint32_t value) { return value; }\n"
    for insn in INSTRUCTIONS:
        for key in registers(insn):
            operands = [f"REGISTER(({kind})*(volatile int64_t *)out)" for kind in types]
            statements = [statement(insn, **{key: operand}) for operand in operands]
            text += function(f"{insn.identifier}_{key}", statements)
        for operand in insn.immediates:
            # With its top bit set, if the range reaches that far.
            number = max(value for value in operand.values if value < 256)
            narrow = statement(insn, **{operand.key: f"IMMEDIATE({number})"})
            text += function(f"{insn.identifier}_{operand.name}", [narrow])
    direct, expected = (
        toolchain.code(folder, "in.c", text, header, flags)
        for flags in (
            ("-DREGISTER(x)=x", "-DIMMEDIATE(x)=(uint8_t)x"),
            ("-DREGISTER(x)=parameter(x)", "-DIMMEDIATE(x)=x"),
        )
    )
    return {name for name in expected if direct[name] != expected[name]}


@each(TOOLCHAINS)
def test_operands_are_converted_as_parameters_are(toolchain, tmp_path):
    assert converted_wrongly(toolchain, tmp_path, NARROW + WIDE) == set()


@each([GCC, CLANG_ALONE])
def test_a_missing_conversion_is_caught(toolchain, tmp_path):
    header = plant(HEADER, '"rJ"((uint32_t)(value))', '"rJ"(value)')
    header = plant(header, "sizeof(value) > 4 ? (int64_t)(value) : (int32_t)(value)", "value")
    expected = {
        f"{i.identifier}_{key}" for i in INSTRUCTIONS for key in registers(i) if key != "rd"
    }
    expected |= {"keccak_sw_offset", "keccak_lw_offset"}
    assert converted_wrongly(toolchain, tmp_path, NARROW, header) == expected


def everyday_uses():
    text = 'void evaluated_wrongly(void) __attribute__((error("not evaluated once")));\n'
    for insn in INSTRUCTIONS:
        once = f"if (count != {len(registers(insn))}) evaluated_wrongly();"
        statements = ["uint32_t count = 0, array[1] = {0}; (void)array;"]
        statements += [statement(insn, "step(&count)"), once]
        statements += [statement(insn, operand) for operand in ("out", "array", "0", "-1", "7u")]
        statements += [statement(insn, call(insn))] * insn.uses("rd")
        for operand in insn.immediates:
            dead = statement(insn, **{operand.key: operand.values[-1] + 1})
            statements.append(f"if (count > 9) {{ {dead} }}")
        text += function(insn.identifier, statements)
    return "static inline uint32_t step(uint32_t *count) { return ++*count; }\n" + text


@each(TOOLCHAINS[:3])
@pytest.mark.parametrize(("name", "standard"), [("in.c", "c99"), ("in.cc", "c++11")])
def test_pointers_nesting_side_effects_and_dead_branches(toolchain, tmp_path, name, standard):
    flags = (f"-std={standard}", *STRICT)
    assert toolchain.compile(tmp_path, name, everyday_uses(), flags=flags) == ""


def test_a_second_evaluation_is_caught(tmp_path):
    header = plant(HEADER, '"rJ"((uint32_t)(value))', '"rJ"(((void)(value), (uint32_t)(value)))')
    assert "not evaluated once" in GCC.compile(tmp_path, "in.c", everyday_uses(), header)


# Guards


def run_guarded(toolchain, folder, header=HEADER):
    """On a core without units, runs a loop around each instruction that never asks for it."""
    text = "volatile uint32_t eight = 8, absent;\nuint32_t sums[8];\n"
    for insn in INSTRUCTIONS:
        text += f"""
            __attribute__((noinline))
            void {insn.identifier}(uint32_t count, uint32_t value, uint32_t present) {{
              for (uint32_t i = 0; i < count; i++) {{
                if (present) {"sums[i] += " * insn.uses("rd")}{call(insn)};
                else sums[i] += value * value;
              }}
            }}"""
    calls = "".join(f"{insn.identifier}(eight, eight, absent);" for insn in INSTRUCTIONS)
    text += f"int main(void) {{ {calls} return 0; }}"
    assert toolchain.compile(folder, "in.c", text, header) == ""
    firmware.link(folder / "guards.elf", [folder / "out.o"])
    simulate.run(program.load(folder / "guards.elf"), STOCK_SPIKE, 100_000)


@each(TOOLCHAINS)
def test_no_instruction_leaves_its_guard(toolchain, tmp_path):
    run_guarded(toolchain, tmp_path)


def test_a_hoisted_instruction_is_caught(tmp_path):
    with pytest.raises(FrodovError, match="illegal instruction"):
        run_guarded(GCC, tmp_path, plant(HEADER, "__asm__ __volatile__", "__asm__"))


# Immediates


def bad_immediates():
    for insn in INSTRUCTIONS:
        for operand in insn.immediates:
            first, last, step = operand.values[0], operand.values[-1], operand.values.step
            for value in (first - step, last + step, 1 << 32, *[first + 1] * (step > 1)):
                yield insn, {operand.key: value}, f"{operand.name} must be {first} to {last}"


def as_expressions(given):
    return {key: f"(.Lone+1)*{value} - ({value})" for key, value in given.items()}


def source_with(cases, language):
    if language == "c":
        return "in.c", function("all", [statement(insn, **given) for insn, given, *_ in cases])
    lines = [line_of(insn, **as_expressions(given)) for insn, given, *_ in cases]
    return "in.S", "\n".join([".set .Lone, 1", *[".altmacro"] * (language == "altmacro"), *lines])


def missed_complaints(toolchain, folder, language, header=HEADER):
    cases = list(bad_immediates())
    errors = toolchain.compile(folder, *source_with(cases, language), header)
    made = re.findall(r"[Ee]rror: (?:\S+ )?(\w+ must be -?\d+ to \d+)", errors)
    return Counter(complaint for *_, complaint in cases) - Counter(made)


each_language = pytest.mark.parametrize("language", ["c", "assembly", "altmacro"])


@each(TOOLCHAINS)
@each_language
def test_a_bad_immediate_is_refused_by_name(toolchain, tmp_path, language):
    assert missed_complaints(toolchain, tmp_path, language) == {}


@each_language
def test_a_loose_range_is_caught(tmp_path, language):
    header = HEADER.replace(")>63", ")>64").replace(")&3\\n", ")&0\\n").replace(")&3\n", ")&0\n")
    missed = missed_complaints(GCC, tmp_path, language, header)
    assert set(missed) == {"index must be 0 to 63", "offset must be -2048 to 2044"}


@each(TOOLCHAINS)
@each_language
def test_the_ends_of_each_range_are_encoded(toolchain, tmp_path, language):
    cases = [
        (insn, {operand.key: operand.values[end] for operand in insn.immediates})
        for insn in INSTRUCTIONS
        for end in (0, -1)
    ]
    code = b"".join(toolchain.code(tmp_path, *source_with(cases, language)).values())
    words = (int.from_bytes(code[at : at + 4], "little") for at in range(0, len(code), 2))
    for insn, given in cases:
        mask = insn.mask | sum(operand.mask for operand in insn.immediates)
        expected = insn.encode(dict.fromkeys(description.REGISTERS, 0) | given)
        assert any(word & mask == expected for word in words), (insn.mnemonic, given)


@each([GCC, CLANG_ALONE])
@pytest.mark.parametrize(("mode", "text"), [(".altmacro", b"2"), (".noaltmacro", b"%1+1")])
def test_a_macro_keeps_the_caller_s_mode(toolchain, tmp_path, mode, text):
    lines = [".macro spell what", '.ascii "\\what"', ".endm", mode, "keccak.read a0, 1(a1)"]
    code = toolchain.code(tmp_path, "in.S", "\n".join([*lines, "spell %1+1"]))
    assert code[""][4:].rstrip(b"\0") == text


@pytest.mark.parametrize("compiler", [tools.HOST_CC, CLANG], ids=lambda tool: tool.command)
def test_a_compiler_for_another_processor_gives_one_error(compiler, tmp_path):
    uses = function("all", [statement(insn) for insn in INSTRUCTIONS])
    (tmp_path / "in.c").write_text(f'#include "xfrodo_context.h"\n{uses}')
    command = [compiler.path(), f"-I{paths.LIBRARY / 'isa'}", "-c", "in.c"]
    errors = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    (error,) = re.findall("error: .*", errors)
    assert "needs a compiler for RISC-V" in error
