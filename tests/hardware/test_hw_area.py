"""frodov synth: the flow on a toy design, its file, and the cores' budgets."""

import dataclasses
import json
import shutil

import pytest

from frodov.build import yosys
from frodov.cli import main
from frodov.design import cores
from frodov.host import cache, paths
from frodov.host.errors import ToolError, UsageError
from frodov.report import synthesis
from frodov.results import synth_file
from frodov.synth import asic, fmax, netlist, sta, survey, xilinx

TOY = """module toy(input logic clk_i, input logic d_i, output logic q_o);
  logic [15:0] shift_q, product_q;
  always_ff @(posedge clk_i) begin
    shift_q <= {shift_q[14:0], d_i};
    product_q <= shift_q * product_q + shift_q;
    q_o <= product_q[15];
  end
endmodule"""
TOOLS = {"yosys": "1", "nextpnr": "2"}
STOCK = synth_file.Record(
    "stock", (), None, 6000, 2000, 4, 0, 40.0, "placement", (40.0,), TOOLS, "a"
)
PQ = dataclasses.replace(STOCK, core="pq", units=cores.PQ.units, fmax_mhz=30.0)
UNTIMED = {"fmax_mhz": None, "fmax_stage": None, "fmax_mhz_by_seed": (), "tools": {"yosys": "1"}}
CELL_TOOLS = {"osu018": "3", "opensta": "4"}
CELLS = {"kge": 94.5, "sram_bits": 0, "asic_ns": 6.5}


@pytest.mark.long
@pytest.mark.parametrize(
    ("core", "luts", "dsps", "brams"),
    [
        (cores.PQ, 12_500, 6, 0),
        (cores.PQ_TILE, 16_000, 24, 4),
        (cores.PQ_WIDE, 20_000, 40, 8),
    ],
    ids=["pq", "pq-tile", "pq-wide"],
)
def test_a_core_fits_its_budget(frodov, core, luts, dsps, brams):
    counts = json.loads(frodov("synth", *core.arguments, "--json").stdout)
    assert 6000 < counts["luts"] <= luts
    assert counts["ffs"] > 1600 + 31 * 32
    assert counts["dsps"] <= dsps
    assert min(1, brams) <= counts["brams"] <= brams


@pytest.mark.long
@pytest.mark.parametrize(
    ("core", "beside", "share"),
    [
        ("pq", "stock", 0.8),
        ("pq-tile", "pq", 0.9),
        ("pq-wide", "pq", 0.8),
        pytest.param("pq-wide", "pq", 0.9, marks=pytest.mark.xfail(reason="a goal; it has 0.81")),
    ],
)
def test_a_core_keeps_most_of_the_clock(frodov, core, beside, share):
    how = ("--fmax", "--seeds", 3, "--json")
    ours, other = (
        json.loads(frodov("synth", "--core", name, *how).stdout)["fmax_mhz"]
        for name in (core, beside)
    )
    assert ours >= share * other


def test_lut_ram_counts_as_luts():
    cells = {"LUT2": 1, "LUT6": 10, "RAM32M": 100, "MUXF7": 7, "FDCE": 3, "RAMB18E1": 1}
    assert xilinx.count(cells) == {"luts": 411, "ffs": 3, "dsps": 0, "brams": 1}


@pytest.mark.long
def test_each_stage_gives_an_fmax_that_its_critical_path_explains(tmp_path):
    (tmp_path / "toy.sv").write_text(TOY)
    yosys.run("\n".join(["read_slang -j 1 toy.sv", *fmax.ecp5_commands()]), tmp_path, "the toy")
    for stage in synth_file.STAGES:
        timing = fmax.of_netlist(tmp_path / netlist.OUTPUT, stage, 1, "the toy")
        path = [line.split() for line in timing.critical_path.read_text().splitlines()]
        assert float(path[-1][0]) == pytest.approx(1000 / timing.mhz, abs=0.01)
        assert ["MULT18X18D", "toy.sv:5"] in [step[1:] for step in path]
        assert path[-1][-1] == "product_q[15]"
        log = (timing.critical_path.parent / "nextpnr.log").read_text()
        assert ("Routing complete" in log) == (stage == synth_file.ROUTING)


def test_fmax_is_the_last_stages_and_of_one_clock():
    line = "Info: Max frequency for clock {}: {} MHz (FAIL at 50.00 MHz)\n".format
    assert fmax.frequency(line("'clk'", 29.08) + line("'clk'", 35.5)) == 35.5
    for log in ("", line("      'clk'", 300) + line("'gated_clk'", 30)):
        with pytest.raises(ToolError, match="exactly one"):
            fmax.frequency(log)


@pytest.mark.parametrize(
    ("cpu", "engine", "crossing_ns", "mhz"), [(30, 70, 10, 30), (40, 70, 10, 35), (40, 90, 20, 25)]
)
def test_each_path_of_the_engine_s_clock_has_half_a_period(cpu, engine, crossing_ns, mhz):
    clocks = {"$glbnet$clk_i": cpu, "$glbnet$clk_engine_i": engine}
    log = "".join(f"Info: Max frequency for clock '{c}': {f} MHz\n" for c, f in clocks.items())
    with pytest.raises(ToolError, match="between the two clocks"):
        fmax.frequency(log)
    for start, end in (list(clocks), list(clocks)[::-1]):
        log += f"Info: Max delay posedge {start}   -> posedge {end}  : {crossing_ns} ns\n"
    assert fmax.frequency(log) == mhz


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("cv32e40p-ext/rtl/xfrodo_mac.sv", True),
        ("cv32e40p-ext/patches/0001-decode-hook.patch", True),
        ("rtl/frodov_fpga_clock_gate.sv", True),
        ("cv32e40p-ext/xfrodo.yaml", False),
        ("rtl/frodov_system.sv", False),
        ("formal/xfrodo_mac_proof.sv", False),
    ],
)
def test_only_the_cores_own_rtl_costs_a_new_run(tmp_path, monkeypatch, file, matters):
    before = cache.fingerprint(netlist.core_sources())
    copy = shutil.copytree(paths.HW, tmp_path / "hw")
    monkeypatch.setattr(paths, "HW", copy)
    monkeypatch.setattr(paths, "FORK", copy / paths.FORK.name)
    (copy / file).write_text((copy / file).read_text() + "\n")
    assert (cache.fingerprint(netlist.core_sources()) != before) == matters


@pytest.mark.parametrize(
    "other",
    [{"fmax_stage": "routing"}, {"fmax_mhz_by_seed": (30.0, 30.0)}, {"tools": {}}, UNTIMED],
    ids=str,
)
def test_fmax_is_set_against_stock_only_in_the_same_flow(other):
    assert synthesis.share_of_stock(PQ, STOCK) == 0.75
    assert synthesis.share_of_stock(dataclasses.replace(PQ, **other), STOCK) is None


def test_a_new_area_keeps_an_fmax_only_of_the_same_rtl():
    same, changed = (dataclasses.replace(PQ, **UNTIMED, rtl_hash=rtl) for rtl in "ab")
    assert synth_file.merged([PQ, STOCK], same) == [STOCK, PQ]
    assert synth_file.merged([PQ, STOCK], changed) == [STOCK, changed]
    assert synth_file.merged([same], PQ) == [PQ]
    assert "2 versions of the RTL" in synthesis.of([STOCK, changed]).notes[-1]


def test_fmax_and_standard_cells_keep_each_other_for_the_same_rtl_and_yosys():
    plain = dataclasses.replace(PQ, **UNTIMED)
    cells = dataclasses.replace(plain, **CELLS, tools=plain.tools | CELL_TOOLS)
    both = dataclasses.replace(PQ, **CELLS, tools=TOOLS | CELL_TOOLS)
    for old, new in ((PQ, cells), (cells, PQ), (both, plain)):
        assert synth_file.merged([old], new) == [both]
    for change in ({"rtl_hash": "b"}, {"tools": {"yosys": "9"}}):
        changed = dataclasses.replace(plain, **change)
        assert synth_file.merged([both], changed) == [changed]
    again = dataclasses.replace(cells, asic_ns=7, tools=cells.tools | {"opensta": "5"})
    (kept,) = synth_file.merged([both], again)
    assert (kept.fmax_mhz, kept.asic_ns, kept.tools["opensta"]) == (30, 7, "5")
    assert synthesis.share_of_stock(both, STOCK) == 0.75


def test_a_path_is_set_against_stock_only_with_the_same_tools():
    stock, pq = (dataclasses.replace(r, **CELLS, tools=TOOLS | CELL_TOOLS) for r in (STOCK, PQ))
    other = dataclasses.replace(pq, tools=pq.tools | {"osu018": "5"})
    assert "100.0%" in synthesis.of([stock, pq]).rows[1]
    assert "100.0%" not in synthesis.of([stock, other]).rows[1]


@pytest.fixture
def synth(monkeypatch, capsys, tmp_path):
    """Runs the command on canned figures, and returns what it printed."""

    def counts(core):
        return {"luts": 1000 * len(core.units) + (core.lanes or 0), "ffs": 1, "dsps": 2, "brams": 3}

    def timing(core, stage, seed):
        return fmax.Timing((40, 10, 20)[seed - 1] - len(core.units), tmp_path)

    def cells(core, library, sram_ns):
        return asic.Figures(
            47.25, 512 * len(core.units), sram_ns or 1.28, sta.Timing(5 + len(core.units), tmp_path)
        )

    def run(*arguments):
        assert main.main(["synth", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    monkeypatch.setattr(xilinx, "measure", counts)
    monkeypatch.setattr(fmax, "measure", timing)
    monkeypatch.setattr(asic, "measure", cells)
    monkeypatch.setattr(asic, "versions", lambda library: CELL_TOOLS)
    return run


def test_json_gives_the_area_and_says_which_fmax_it_is(synth):
    plain = json.loads(synth("--core", "pq-tile", "--lanes", 4, "--json"))
    assert [plain[name] for name in ("luts", "ffs", "dsps", "brams")] == [5004, 1, 2, 3]
    assert (plain["fmax_mhz"], plain["fmax_stage"]) == (None, None)
    routed = json.loads(synth("--core", "stock", "--route", "--seeds", 3, "--json"))
    assert (routed["fmax_mhz"], routed["fmax_stage"]) == (20, "routing")
    assert "placement only" in synth("--fmax")


def test_standard_cells_are_printed_only_if_asked_for_or_stored(synth, tmp_path):
    assert json.loads(synth("--json"))["kge"] is None
    assert "kGE" not in synth()
    entry = json.loads(synth("--core", "pq", "--asic", "--json", "--out", tmp_path))
    assert [entry[name] for name in CELLS] == [47.25, 2048, 9]
    assert CELL_TOOLS.items() < entry["tools"].items()
    synth("--core", "stock", "--asic", "--out", tmp_path)
    rows = [line.split() for line in synth("--all", "--out", tmp_path).splitlines()]
    assert [row[-4:] for row in rows if row[:1] == ["pq"]] == [["47.2", "2,048", "9.00", "180.0%"]]


def test_runs_add_up_in_the_folder(synth, tmp_path):
    folder = tmp_path / "new" / "results"
    synth("--core", "stock", "--fmax", "--out", folder)
    synth("--all", "--out", folder)
    assert "90.0%" in synth("--core", "pq", "--fmax", "--out", folder)
    kept = synth_file.load(folder)
    assert len(kept) == len(survey.every_core()) == 2 + len(cores.UNITS) + len(cores.ENGINES)
    assert {r.title: r.fmax_mhz for r in kept if r.fmax_mhz} == {"stock": 40, "pq": 36}
    assert [r.lanes for r in kept if r.core == "pq-tile"] == [4, 8, 16]


def test_a_label_keeps_two_entries_of_a_core_apart(synth, tmp_path):
    synth("--core", "pq", "--asic", "--label", "before", "--out", tmp_path)
    synth("--core", "stock", "--out", tmp_path)
    printed = synth("--core", "pq", "--label", " after ", "--out", tmp_path)
    kept = [(record.title, record.kge) for record in synth_file.load(tmp_path)]
    assert kept == [("stock", None), ("pq (after)", None), ("pq (before)", 47.25)]
    assert "pq (after)" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--all --core pq", "--all chooses"),
        (f"--label={'x' * 81}", "one line of up to 80"),
        ("--seeds 2", "--seeds needs"),
        ("--fmax --seeds 101", "limit of 100"),
        ("--liberty cells.lib", "need --asic"),
        ("--asic --sram-ns nan", "must be 0 to 50"),
        ("--asic --liberty absent.lib", "is no file"),
        ("--asic --liberty synth.json", "no Liberty text"),
        ("--out .", "left as it is"),
    ],
)
def test_bad_arguments_are_refused_before_any_run(refused, tmp_path, arguments, cause):
    (tmp_path / synth_file.FILE).write_text("mine")
    assert cause in refused("synth", *arguments.split())
    assert (tmp_path / synth_file.FILE).read_text() == "mine"


def _document(*changes):
    return json.dumps({"format": 1, "cores": [dataclasses.asdict(PQ) | each for each in changes]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        (" " * (synth_file.MAX_BYTES + 1), "larger than"),
        ("[]", "no synthesis file"),
        ('{"cores": []}', "no synthesis file"),
        ('{"format": 2}', "has format 2"),
        ('{"format": 1, "cores": [1]}', "core 1 is not an object"),
        (_document({}, {}), "core pq twice"),
        (_document({"luts": "12"}), "'luts'"),
        (_document({"dsps": True}), "'dsps'"),
        (_document({"units": [1]}), "'units'"),
        (_document({"core": "\x1b[2J"}), "'core'"),
        (_document({"fmax_mhz": 0}), "'fmax_mhz'"),
        (_document({"fmax_mhz": float("nan")}), "'fmax_mhz'"),
        (_document({"fmax_stage": None}), "'fmax_stage'"),
        (_document({"fmax_mhz_by_seed": []}), "'fmax_mhz_by_seed'"),
        (_document({"kge": 94.5}), "'sram_bits'"),
        (_document(CELLS | {"kge": "94"}), "'kge'"),
        (_document(CELLS | {"asic_ns": 0}), "'asic_ns'"),
        (_document(CELLS | {"sram_bits": 1.5}), "'sram_bits'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / synth_file.FILE).write_text(text)
    with pytest.raises(UsageError, match=cause):
        synth_file.load(tmp_path)


def test_a_file_reads_back_and_may_hold_further_fields(tmp_path):
    (tmp_path / synth_file.FILE).write_text(_document({"slices": 1}))
    assert synth_file.load(tmp_path) == [PQ]
