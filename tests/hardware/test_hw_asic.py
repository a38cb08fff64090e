"""frodov synth --asic: the flow on toy designs, and on the cores."""

import json
import os
import re
import shutil

import pytest

from frodov.build import yosys
from frodov.design import config, cores
from frodov.host import paths, tools
from frodov.host.errors import ToolError
from frodov.sweep import runner
from frodov.synth import asic, cell_library, sta

TOY = """module toy(
    input logic clk_i, clk_engine_i, rst_ni, en_i, we_i, input logic [3:0] be_i, a_i, b_i, c_i,
    input logic [15:0] d_i, output logic [15:0] q_o);
  logic [15:0] words[12], x, y;
  {}
endmodule"""
BITS = 12 * 16
WRITE = "always_ff @(posedge clk_i) if (we_i) words[a_i] <= d_i;"


def clocked(statement):
    return f"always_ff @(posedge clk_i) {statement}"


@pytest.fixture(scope="module")
def osu():
    return cell_library.load()


@pytest.fixture
def figures(tmp_path, osu):
    """Of a toy with these statements."""

    def measure(*statements, library=osu, sram_ns=0):
        (tmp_path / "toy.sv").write_text(TOY.format("\n".join(statements)))
        for name, file in asic.files(library).items():
            shutil.copy(file, tmp_path / name)
        yosys.run(
            "\n".join(["read_slang -j 1 toy.sv", *asic.commands(library)]), tmp_path, "the toy"
        )
        return asic.of_outputs(tmp_path, "the toy", library, sram_ns)

    return measure


def flip_flops(count):
    """Their kGE: the library gives one an area of 96, and a NAND2 one of 24."""
    return count * 96 / 24 / 1000


def test_kge_is_in_nand2_areas_and_the_path_names_its_registers(figures):
    found = figures(clocked("{q_o, y, x} <= {y, x, d_i};"))
    assert (found.kge, found.sram_bits) == (round(flip_flops(48), 2), 0)
    assert 0.2 < found.timing.ns < 0.5
    slow = figures(clocked("begin x <= d_i; q_o <= x[7:0] * x[15:8]; end"))
    assert slow.timing.ns > 4 * found.timing.ns
    report = slow.timing.critical_path.read_text()
    assert "Startpoint: x[" in report and "Endpoint: q_o[" in report


SRAMS = {
    "one port": [clocked("if (en_i) if (we_i) words[a_i] <= d_i; else q_o <= words[a_i];")],
    "a port each": [WRITE, clocked("q_o <= words[b_i];")],
    "write mask": [
        clocked("for (int i = 0; i < 4; i++) if (be_i[i]) words[a_i][4*i+:4] <= d_i[4*i+:4];"),
        clocked("if (en_i) q_o <= words[a_i];"),
    ],
    "two ports": [WRITE, clocked("{x, y} <= {words[a_i], words[b_i]};"), "assign q_o = x & y;"],
    "wide read": [
        WRITE,
        clocked("{x, y} <= {words[{b_i[2:0], 1'b0}], words[{b_i[2:0], 1'b1}]};"),
        "assign q_o = x & y;",
    ],
}
NO_SRAMS = {
    "no clock": [WRITE, "assign q_o = words[b_i];"],
    "only the address clocked": [WRITE, clocked("x <= d_i;"), "assign q_o = words[x[3:0]];"],
    "one port without a clock": [
        WRITE,
        clocked("x <= words[a_i];"),
        "assign q_o = x & words[b_i];",
    ],
    "three ports": [WRITE, clocked("{x, y} <= {words[b_i], words[c_i]};"), "assign q_o = x & y;"],
}


@pytest.mark.parametrize("kind", SRAMS)
def test_a_memory_that_a_macro_could_replace_is_sram_and_no_logic(figures, kind):
    found = figures(*SRAMS[kind])
    assert found.sram_bits == BITS
    assert found.kge < flip_flops(16)


@pytest.mark.parametrize("kind", NO_SRAMS)
def test_any_other_memory_is_flip_flops(figures, kind):
    found = figures(*NO_SRAMS[kind])
    assert found.sram_bits == 0
    assert found.kge > flip_flops(BITS)


def test_a_table_of_constants_is_logic(figures):
    table = "initial for (int i = 0; i < 12; i++) words[i] = 16'(40503 * i * i);"
    found = figures(table, clocked("q_o <= words[a_i];"))
    assert found.sram_bits == 0
    assert found.kge > flip_flops(16)


def test_a_register_with_many_readers_gets_buffers(figures):
    found = figures(
        "logic [31:0][15:0] many;",
        clocked("begin x <= d_i; if (x[0]) many <= {many[30:0], d_i}; end"),
        "assign q_o = many[31];",
    )
    assert found.timing.ns < 1.5


def test_memories_add_up(figures):
    found = figures(
        "logic [7:0] more[5];",
        WRITE,
        clocked("if (en_i) more[b_i] <= d_i[7:0];"),
        clocked("{x, y[7:0]} <= {words[b_i], more[a_i]};"),
        "assign q_o = x + y[7:0];",
    )
    assert found.sram_bits == BITS + 5 * 8


@pytest.mark.parametrize("pin", ["address", "data", "write", "read", "output"])
def test_each_pin_of_an_sram_is_timed_as_a_register(figures, pin):
    product = "assign y = x[7:0] * x[15:8];"
    register = figures(product, clocked("begin x <= d_i; q_o <= y; end")).timing.ns
    if pin == "output":
        access = [WRITE, clocked("begin x <= words[a_i]; q_o <= y; end")]
    else:
        plain = {"address": "a_i", "data": "d_i", "write": "we_i", "read": "en_i"}
        slow = {"address": "y[15:12]", "data": "y", "write": "y[15]", "read": "y[15]"}
        port = "if ({write}) words[{address}] <= {data}; if ({read}) q_o <= words[{address}];"
        access = [clocked(f"begin x <= d_i; {port.format_map(plain | {pin: slow[pin]})} end")]
    found = figures(product, *access)
    assert found.sram_bits == BITS
    assert found.timing.ns == pytest.approx(register, rel=0.2)


def test_an_sram_s_access_time_is_charged_to_the_paths_from_it(figures, osu):
    reading = [
        "assign y = x[7:0] * x[15:8];",
        WRITE,
        clocked("begin x <= words[a_i]; q_o <= y; end"),
    ]
    free, usual = figures(*reading), figures(*reading, sram_ns=None)
    assert usual.sram_ns == asic.usual_sram_ns(osu) == 1.28
    assert usual.timing.ns == pytest.approx(free.timing.ns + 1.28, abs=0.011)


@pytest.mark.parametrize(
    "clocks", [("clk_i", "clk_engine_i"), ("clk_engine_i", "clk_i"), ("clk_engine_i",) * 2]
)
def test_a_path_on_the_engine_s_clock_has_half_a_period(figures, clocks):
    def period(start, end):
        first, second = (f"always_ff @(posedge {clock})" for clock in (start, end))
        return figures(
            f"{first} x <= d_i;", f"{second} q_o <= x ^ x << 1 ^ x << 2 ^ x << 3;"
        ).timing.ns

    assert period(*clocks) == pytest.approx(2 * period("clk_i", "clk_i"), rel=0.1)


def test_a_user_s_library_has_its_own_names_areas_and_time(figures, osu, tmp_path):
    text = re.sub(r"cell \((\w+)\)", r"cell (my_\1)", osu.file.read_text()).replace(
        '"1ns"', '"100ps"'
    )
    own = tmp_path / "my cells.lib"
    own.write_text(re.sub(r"area : (\d+)", lambda area: f"area : {int(area[1]) / 8}", text))
    library = cell_library.load(own)
    toy = [WRITE, clocked("begin x <= words[a_i]; q_o <= x[7:0] * x[15:8]; end")]
    theirs, ours = figures(*toy, library=library, sram_ns=None), figures(*toy, sram_ns=None)
    assert (library.nand_area, library.buffer) == (3, "my_BUFX2")
    assert list(asic.versions(library)) == ["liberty", "opensta"]
    assert theirs.sram_bits == ours.sram_bits
    assert theirs.kge == pytest.approx(ours.kge, rel=0.15)
    assert theirs.timing.ns == pytest.approx(ours.timing.ns / 10, rel=0.15)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[: len(text) // 2], "no usable cell library"),
        (lambda text: text.replace("ff (", "other ("), "no usable cell library"),
        (lambda text: re.sub(r"area : \d+;", "", text), "with areas"),
    ],
    ids=["cut short", "no flip-flop", "no areas"],
)
def test_an_unfit_library_is_refused(frodov, osu, tmp_path, change, cause):
    (tmp_path / "own.lib").write_text(change(osu.file.read_text()))
    printed = frodov("synth", "--asic", "--liberty", "own.lib", status=2).stderr
    assert cause in printed.splitlines()[-1] and "synthesising" not in printed


def test_a_wide_write_enable_is_one_pin(figures):
    found = figures(
        "logic [255:0] wide[12], read;",
        clocked("if (we_i & en_i) wide[a_i] <= {8{x, y}}; else read <= wide[a_i];"),
        clocked("{x, y} <= {y, d_i};"),
        "assign q_o = read[15:0];",
    )
    assert found.timing.ns < 1


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        (["always_latch if (en_i) q_o = d_i;"], "LATCH"),
        (["always_ff @(negedge clk_i) q_o <= d_i;"], "DFF_N"),
        ([clocked("x <= d_i;"), "always_ff @(posedge en_i) q_o <= x;"], "unclocked"),
        (["assign q_o = '0;"], "no path"),
    ],
    ids=["latch", "falling edge", "second clock", "nothing"],
)
def test_a_design_that_would_be_flattered_is_refused(figures, statements, cause):
    with pytest.raises(ToolError, match=cause):
        figures(*statements)


@pytest.mark.parametrize(
    ("gate", "cause"),
    [("NAND2X1 gate(.A(q), .B(d), .Y(d));", "loop"), ("UNKNOWN gate(.A(q), .Y(d));", "UNKNOWN")],
)
def test_a_netlist_that_opensta_times_only_in_part_is_refused(tmp_path, osu, gate, cause):
    (tmp_path / "top.v").write_text(
        "module top(clk_i, q); input clk_i; output q; wire d;\n"
        f"DFFPOSX1 r(.CLK(clk_i), .D(d), .Q(q)); {gate}\nendmodule\n"
    )
    with pytest.raises(ToolError, match=cause):
        sta.of_netlist(tmp_path / "top.v", "the toy", osu)


@pytest.mark.parametrize(
    ("variable", "value", "name"),
    [
        ("FRODOV_STA", "absent", "opensta"),
        ("FRODOV_OSU018", "absent", "osu018"),
        ("FRODOV_OSU018", __file__, "osu018"),
    ],
    ids=["no OpenSTA", "no library", "another file"],
)
def test_a_missing_tool_stops_only_the_asic_flow(frodov, refused, variable, value, name):
    environment = os.environ | {variable: value}
    assert f"unset {variable}" in refused("synth", "--asic", status=1, env=environment)
    report = json.loads(frodov("doctor", "--json", env=environment).stdout)
    assert report["passed"]
    problems = {c["name"]: c["only_for"] for c in report["checks"] if c["problem"]}
    assert problems == {name: "synth --asic"}


def test_a_missing_library_is_named_with_its_package(monkeypatch, tmp_path):
    monkeypatch.delenv("FRODOV_OSU018", raising=False)
    monkeypatch.setattr(cell_library, "_DEBIAN_FILE", tmp_path / "absent")
    with pytest.raises(tools.MissingError, match="qflow-tech-osu018"):
        cell_library.load()


@pytest.mark.long
@pytest.mark.parametrize(
    ("core", "kge"),
    [(cores.PQ, 94), (cores.PQ_TILE, 128.5), (cores.PQ_WIDE, 170)],
    ids=["pq", "pq-tile", "pq-wide"],
)
def test_a_core_fits_its_budget_and_keeps_the_stock_cores_critical_path(frodov, core, kge):
    ours, stock = (
        json.loads(frodov("synth", *each.arguments, "--asic", "--json").stdout)
        for each in (core, cores.STOCK)
    )
    assert ours["kge"] <= kge
    assert ours["sram_bits"] == 8 * (core.tile_memory or 0)
    assert ours["asic_ns"] <= 1.04 * stock["asic_ns"]
    assert stock["sram_bits"] == 0
    assert stock["kge"] > flip_flops(31 * 32)
    assert ours["kge"] > stock["kge"] + flip_flops(1600)


@pytest.mark.long
def test_the_wide_core_is_within_its_limit_of_area_and_time(osu):
    cells = asic.measure(cores.PQ_WIDE, osu)
    platform = config.Platform(cores.PQ_WIDE)
    decaps = runner.measured(config.configure("FrodoKEM-976-SHAKE", "decaps", platform=platform))
    assert cells.kge * cells.timing.ns * decaps["cycles"] / 1e6 <= 230


CONSTRAINTS = paths.FORK / "cv32e40p-ext.sdc"


@pytest.mark.long
@pytest.mark.parametrize(
    "core", [cores.STOCK, cores.PQ, cores.PQ_TILE, cores.PQ_WIDE], ids=lambda core: core.name
)
def test_a_core_meets_the_exported_constraints(core, osu):
    assert (
        sta.slack_under(asic.netlist_of(core, osu), core.label, osu, CONSTRAINTS.read_text()) >= 0
    )


@pytest.mark.long
def test_constraints_that_are_too_tight_or_forget_a_port_are_noticed(osu):
    design, text = asic.netlist_of(cores.STOCK, osu), CONSTRAINTS.read_text()
    assert sta.slack_under(design, "stock", osu, text.replace("0.2 * $period", "0.6 * $period")) < 0
    with pytest.raises(ToolError, match="missing set_input_delay"):
        sta.slack_under(design, "stock", osu, text.replace("debug_req_i ", ""))


@pytest.mark.long
@pytest.mark.parametrize("core", [cores.PQ, cores.PQ_WIDE], ids=lambda core: core.name)
def test_a_request_and_its_data_leave_more_than_half_of_the_cycle_to_the_memory(core, osu):
    design = asic.netlist_of(core, osu)
    settled = sta.at_ports(design, core.label, osu, ["data_req_o", "data_wdata_o"])
    assert max(settled.values()) <= 0.45 * sta.of_netlist(design, core.label, osu).ns
