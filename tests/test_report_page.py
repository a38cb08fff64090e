"""report.html in headless Chromium, at a desktop's width and at a phone's."""

import contextlib
import dataclasses
import itertools
import shlex
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from frodov.design import cores
from frodov.report import grouping, pareto
from frodov.report.page import document, points
from frodov.results import sweep_file, synth_file
from report_data import FULL, HEADLINE, ON_SPIKE, RECORDS, RELEASED

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# A4 within the page's margins.
PAPER = {"width": 718, "height": 1047}
TILE, WIDE = "pq-tile, 16 lanes", "pq-wide, 32 lanes"
POINTS = points.of(FULL, RECORDS)
BY_ID = {point.id: point for point in POINTS}

# The texts of the charts that can be seen, and where they are.
CHART_TEXTS = """() => [...document.querySelectorAll(".chart text")].map((text) => ({
  text: text.textContent,
  pixels: parseFloat(getComputedStyle(text).fontSize)
    * Math.hypot(text.getCTM().a, text.getCTM().b),
  box: text.getBoundingClientRect().toJSON(),
  chart: text.closest(".chart").getBoundingClientRect().toJSON(),
  piece: text.closest(".point")?.querySelector("path").getBoundingClientRect().toJSON(),
})).filter(({ box }) => box.width)"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.fail("these tests need chromium on the PATH")
    with sync_playwright() as playwright:
        # Software that stands in for a GPU would take most of these tests' time.
        flags = ["--disable-gpu", "--disable-software-rasterizer"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


def new_window(browser, device):
    return browser.new_context(**device, offline=True, permissions=["clipboard-read"])


@pytest.fixture(scope="module")
def window(browser):
    return new_window(browser, DESKTOP)


@contextlib.contextmanager
def opened(window, path, fragment=""):
    """The page must load nothing else and log no error."""
    page = window.new_page()
    requests, errors = set(), []
    page.on("request", lambda request: requests.add(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(path.as_uri() + fragment)
    yield page
    page.close()
    assert requests == {path.as_uri()}
    assert errors == []


def written(folder, results, records=()):
    path = folder / "report.html"
    path.write_text(document.render(results, records), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def full_report(tmp_path_factory):
    return written(tmp_path_factory.mktemp("full"), FULL, RECORDS)


# Loading the library takes longer than a test, so these pages are shared. Tests start with `visit`.
@pytest.fixture(scope="module")
def desktop(window, full_report):
    with opened(window, full_report, "#op=encaps") as page:
        yield page


@pytest.fixture(scope="module")
def phone(browser, full_report):
    with opened(new_window(browser, PHONE), full_report, "#op=encaps") as page:
        yield page


@pytest.fixture
def narrow(desktop):
    """A phone's width without its touch screen, which needs a page of its own."""
    resize(desktop, PHONE["viewport"])
    yield desktop
    resize(desktop, DESKTOP["viewport"])


@pytest.fixture(params=["desktop", "narrow", pytest.param("phone", marks=pytest.mark.long)])
def any_device(request):
    return request.getfixturevalue(request.param)


def resize(page, viewport):
    page.set_viewport_size(viewport)
    page.wait_for_function(
        "memoryChart.layout.width === document.querySelector('main').clientWidth"
    )


def visit(page, fragment):
    page.evaluate(
        """(fragment) => new Promise((done) => {
          history.replaceState(null, "", "#elsewhere");
          addEventListener("hashchange", () => done(scrollTo(0, 0)), { once: true });
          location.hash = fragment;
        })""",
        fragment,
    )
    return page


def traces(page, chart="#memory-chart"):
    return page.locator(chart).evaluate("chart => chart.data")


def markers(page, chart="#memory-chart"):
    (trace,) = (trace for trace in traces(page, chart) if "customdata" in trace)
    return trace


def drawn(page, chart="#memory-chart"):
    return [BY_ID[name].result for name in markers(page, chart)["customdata"]]


def fronts(page, dash):
    """Each front's points, without the end of its line."""
    lines = (t for t in traces(page) if t["mode"] == "lines" and t["line"]["dash"] == dash)
    return sorted(list(zip(line["x"], line["y"], strict=True))[:-1] for line in lines)


def press_marker(page, name, chart="#memory-chart"):
    """With the mouse, or on a phone with a finger."""
    index = markers(page, chart)["customdata"].index(name)
    marker = page.locator(f"{chart} .trace").nth(len(traces(page, chart)) - 2).locator(".point")
    page.locator(chart).evaluate("chart => chart.scrollIntoView({ block: 'end' })")
    box = marker.nth(index).bounding_box()
    press = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def find(**fields):
    return next(point for point in POINTS if fields.items() <= point.result.items())


def entry(page, name):
    return page.locator(f'#legend input[value="{name}"]')


def shortcut(page, facet, name):
    return page.get_by_role("group", name=facet).get_by_role("button", name=name)


def heading(page, name):
    return page.locator(f'#results th[data-name="{name}"]')


def column(page, name):
    return heading(page, name).evaluate(
        """(th) => [...th.closest("table").tBodies].filter((body) => body.checkVisibility())
          .map((body) => body.rows[0].cells[th.cellIndex].textContent)"""
    )


def clipboard(page):
    expect(page.locator("#copy")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def assert_charts_are_legible(page):
    texts = page.evaluate(CHART_TEXTS)
    assert any(text["piece"] for text in texts), "no bar has its percentage"
    for text in texts:
        box, around = text["box"], text["piece"] or text["chart"]
        assert text["pixels"] > 10.9, text
        assert around["left"] - 1 <= box["left"] < box["right"] <= around["right"] + 1, text
    for first, second in itertools.combinations(texts, 2):
        a, b = first["box"], second["box"]
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) <= 2, (first["text"], second["text"])
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def tile_encaps():
    return find(scheme="FrodoKEM-640-SHAKE", op="encaps", lanes=16, params={"t_sp": 160})


def test_each_cores_standard_schemes_have_their_own_front(desktop):
    page = visit(desktop, "op=encaps")
    shown = drawn(page)
    assert {result["core"] for result in shown} == {"pq", "pq-tile", "pq-wide"}
    for dash, is_standard in (("solid", True), ("dash", False)):
        kind = (result for result in shown if grouping.is_standard(result) == is_standard)
        assert fronts(page, dash) == sorted(
            [(r["ram_bytes"] + r["engine_bytes"], r["cycles"]) for r in pareto.front(rivals)]
            for rivals in grouping.group(kind, lambda result: result["core"]).values()
        )
    # Blockwise beats this point in both respects, and must not push it off the front.
    result = tile_encaps().result
    beaten = (result["ram_bytes"] + result["engine_bytes"], result["cycles"])
    assert any(beaten in front for front in fronts(page, "solid"))


def test_what_does_not_interoperate_is_marked_everywhere(desktop):
    page = visit(desktop, "op=encaps")
    expect(page.locator("#not-standard")).to_be_in_viewport()
    trace = markers(page)
    looks = zip(drawn(page), trace["marker"]["symbol"], trace["hovertext"], strict=True)
    for result, symbol, hover in looks:
        is_other = not result["scheme"].endswith(("SHAKE", "AES"))
        assert symbol.endswith("-open") == ("does not interoperate" in hover) == is_other
    assert "FrodoKEM-640-Blockwise does not interoperate" in column(page, "scheme")
    press_marker(page, find(scheme="FrodoKEM-640-Blockwise", op="encaps", lanes=16).id)
    expect(page.locator("#chosen-warning")).to_contain_text("does not interoperate")

    shortcut(page, "Scheme", "standard only").click()
    assert {result["scheme"][13:] for result in drawn(page)} == {"SHAKE", "AES"}
    expect(page.locator("#not-standard")).to_be_hidden()
    expect(page.locator("#chosen")).to_be_hidden()


def test_the_legend_filters_the_charts_and_the_table(any_device):
    page = visit(any_device, "op=encaps")
    shortcut(page, "Strategy", "none").click()
    expect(page.locator("#gaps")).to_have_text("No result passes these filters.")
    assert column(page, "op") == []
    entry(page, "tile").check()
    entry(page, "Blockwise").uncheck()
    entry(page, "pq-tile, 4 lanes").check()
    wanted = {"scheme": "FrodoKEM-640-SHAKE", "op": "encaps", "strategy": "tile"}
    cycles = {r["cycles"] for r in FULL if wanted.items() <= r.items() and r["lanes"] != 8}
    assert len(cycles) == 4
    assert set(markers(page)["y"]) == cycles
    assert set(column(page, "cycles")) == {f"{count:,}" for count in cycles}
    assert set(column(page, "front")) == {"standard"}
    assert len(set(markers(page)["marker"]["symbol"])) == 2
    expect(page.locator("#breakdown .textpoint")).to_have_count(2)


def test_pointing_at_the_legend_singles_out_its_points(desktop):
    page = visit(desktop, "op=encaps")
    entry(page, "compact").hover()
    opacities = zip(drawn(page), markers(page)["marker"]["opacity"], strict=True)
    assert {result["strategy"] for result, opacity in opacities if opacity == 1} == {"compact"}
    page.mouse.move(0, 0)
    assert set(markers(page)["marker"]["opacity"]) == {1}


def test_a_chosen_point_shows_its_command_and_breakdown_in_view(any_device):
    page, point = visit(any_device, "op=encaps"), tile_encaps()
    press_marker(page, point.id)
    expect(page.locator("#command")).to_have_text(point.command)
    for part in ("#command", "#copy", "#chosen-phases"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    fused = point.result["cycles_by_phase"]["fused"] / point.result["cycles"]
    expect(page.locator("#chosen-phases")).to_contain_text(f"fused {fused:.1%}")
    memory = point.result["ram_bytes"] + point.result["engine_bytes"]
    milliseconds = point.result["cycles"] / point.record.fmax_mhz / 1000
    figures = f"{memory:,} bytes of RAM + engine; {milliseconds:.1f} ms"
    expect(page.locator("#chosen-figures")).to_contain_text(figures)
    chart, panel = (page.locator(part).bounding_box() for part in ("#memory-chart", "#panel"))
    assert chart["x"] + chart["width"] < panel["x"] or chart["y"] + chart["height"] < panel["y"] + 1
    page.click("#copy")
    assert clipboard(page) == point.command


def test_the_keyboard_alone_chooses_a_point_and_copies_its_command(desktop):
    page = visit(desktop, "op=encaps")
    second = BY_ID[markers(page)["customdata"][1]]
    shortcut(page, "Core", "none").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    assert clipboard(page) == second.command
    expect(page.locator("#command")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("#chosen")).to_be_hidden()
    expect(page.locator("#memory-chart")).to_be_focused()


def test_a_covered_point_is_offered_beside_the_one_that_covers_it(desktop):
    top, covered = (find(op="keygen", strategy="C", params={"t_k": t_k}) for t_k in (640, 160))
    page = visit(desktop, f"point={top.id}")
    page.locator("#twins").get_by_role("button", name="t_k=160").click()
    expect(page.locator("#command")).to_have_text(covered.command)


def test_memory_counts_the_engine_and_says_so(desktop):
    page = visit(desktop, "op=encaps")
    assert markers(page)["x"] == [r["ram_bytes"] + r["engine_bytes"] for r in drawn(page)]
    expect(page.locator("#memory-chart .xtitle")).to_contain_text("bytes of RAM + engine")
    expect(page.locator("#gaps")).to_be_hidden()
    page.select_option("#measure", "device")
    assert markers(page)["x"] == [result["device_bytes"] for result in drawn(page)]
    expect(page.locator("#memory-chart .xtitle")).to_contain_text("keys, ciphertext")
    assert set(column(page, "memory")) == {f"{r['device_bytes']:,}" for r in drawn(page)}


def test_the_papers_points_are_quoted_beside_its_core_alone(desktop):
    def quoted():
        return {t["y"][0] for t in traces(page) if "quoted from" in str(t.get("hovertext"))}

    page = visit(desktop, "op=encaps")
    assert quoted() == {7.4e6, 36e6, 19e6, 10.4e6}
    entry(page, "pq").uncheck()
    assert quoted() == set()
    expect(page.locator("#comparison")).to_contain_text("about 5.5M")
    expect(page.locator("#provenance")).to_contain_text(HEADLINE[0]["source_hash"])
    assert "Permission is hereby granted" in page.locator("#licence").text_content()


def test_area_and_generators_follow_the_operation(desktop):
    page, chart = visit(desktop, "op=decaps"), "#by-area .chart"
    assert {result["op"] for result in drawn(page, chart)} == {"decaps"}
    assert set(markers(page, chart)["x"]) == {6064, 11_943, 14_130, 14_508, 14_875, 24_000}
    expect(page.locator("#by-area .key")).to_contain_text("quoted: Howe et al. 2021")
    expect(page.locator("#by-area .key")).to_contain_text("quoted: LightSEC")
    expect(page.locator("#by-generator h3")).to_have_text("FrodoKEM-640 decaps")
    expect(page.locator("#by-generator .textpoint")).to_have_count(14)
    wide = find(op="decaps", core="pq-wide")
    press_marker(page, wide.id, chart)
    expect(page.locator("#command")).to_have_text(wide.command)


def test_the_filters_stay_when_the_size_or_the_operation_changes(desktop):
    page = visit(desktop, "op=encaps&strategy=compact")
    shortcut(page, "Scheme", "standard only").click()
    page.select_option("#size", "FrodoKEM-1344")
    page.select_option("#op", "decaps")
    expect(page.locator("#gaps")).to_have_text("No result passes these filters.")
    page.select_option("#op", "encaps")
    shortcut(page, "Strategy", "all").click()
    assert all(map(grouping.is_standard, drawn(page)))
    expect(page.locator("#memory-title")).to_have_text(
        "Cycles against memory: FrodoKEM-1344 encaps"
    )
    assert set(column(page, "core")) == {TILE, WIDE}
    expect(page.locator("#by-generator")).to_be_hidden()


def test_a_click_on_a_standard_point_never_takes_another_scheme(window, tmp_path):
    standard = next(r for r in HEADLINE if r["scheme"].endswith("SHAKE"))
    other = standard | {"scheme": standard["scheme"].replace("SHAKE", "Blockwise")}
    far = other | {"params": {}, "cycles": 9 * other["cycles"]}
    for results in ([standard, other, far], [other, standard, far]):
        with opened(window, written(tmp_path, results)) as page:
            for point in points.of(results, []):
                press_marker(page, point.id)
                wanted = "Blockwise" if point.result is far else "SHAKE"
                expect(page.locator("#command:visible")).to_contain_text(wanted)
                page.keyboard.press("Escape")
                page.wait_for_timeout(400)  # Or else the next click is a double one.


def test_cycles_and_memory_against_each_parameter(any_device):
    for op, name in (("keygen", "t_k"), ("encaps", "t_ed")):
        page = visit(any_device, f"op={op}&measure=device")
        expect(page.locator("#by-parameter h2")).to_contain_text(f"and memory against {name}")
        for chart, field in (
            ("#parameter-cycles", "cycles"),
            ("#parameter-memory", "device_bytes"),
        ):
            shown, trace = drawn(page, chart), markers(page, chart)
            assert len(shown) >= 2
            assert trace["x"] == [result["params"][name] for result in shown]
            assert trace["y"] == [result[field] for result in shown]
    page.select_option("#parameter", "t_sp")
    assert {result["strategy"] for result in drawn(page, "#parameter-cycles")} <= {
        "tile",
        "compact",
    }


def test_one_view_names_the_fastest_core_within_an_area_and_a_memory(any_device):
    page, answer = visit(any_device, "op=encaps"), any_device.locator("#answer")
    wide = find(scheme="FrodoKEM-640-SHAKE", op="encaps", core="pq-wide", sim="verilator")
    expect(answer).to_contain_text(f"on {WIDE}, in {wide.result['cycles'] * 6.5 / 1e6:.2f} ms in")
    page.fill("#most-area", "400")
    expect(answer).to_have_text("Nothing was measured within 400 kGE.")
    page.select_option("#area-measure", "luts")
    page.fill("#most-area", "20,000")
    page.fill("#most-memory", "lots")
    expect(answer).to_contain_text("Write a budget as a number")
    page.fill("#most-memory", "4 KB")
    expect(answer).to_contain_text("within 20,000 LUTs and 4,096 bytes")
    page.locator("#chooser tbody button").first.click()
    chosen = BY_ID[page.evaluate("view.point")]
    luts = {point.id: point.record.luts for point in POINTS if point.record}
    rivals = [
        point.result["cycles"]
        for point in POINTS
        if (point.result["scheme"], point.result["op"]) == ("FrodoKEM-640-SHAKE", "encaps")
        if luts.get(point.id, 1e9) <= 20_000 and grouping.memory(point.result) <= 4096
    ]
    assert (chosen.result["scheme"], chosen.result["cycles"]) == ("FrodoKEM-640-SHAKE", min(rivals))
    expect(page.locator("#chooser tbody")).to_contain_text("too large")
    expect(page.locator("#chooser tbody")).to_contain_text("stock")
    before = answer.inner_text()
    page.reload()
    expect(answer).to_have_text(before)
    page.select_option("#area-measure", "kge")
    expect(page.locator("#most-area")).to_have_value("400")


def test_the_page_alone_tells_what_resists_power_analysis(window, tmp_path):
    wide = find(op="decaps", core="pq-wide", sim="verilator")
    core = {"core": "pq-vault", "units": cores.PQ_VAULT.units, **cores.PQ_VAULT.sizes}
    vault = wide.result | core | {"strategy": "vault", "cycles": 3 * wide.result["cycles"]}
    records = [wide.record, dataclasses.replace(wide.record, **core)]
    with opened(window, written(tmp_path, [wide.result, vault], records)) as page:
        expect(page.locator("#answer")).to_contain_text(f"on {WIDE}")
        page.get_by_label("Must resist power analysis").check()
        page.reload()
        expect(page.locator("#answer")).to_contain_text("on pq-vault")
        expect(page.locator("#chooser tbody")).to_contain_text("does not resist power analysis")
        page.click("#words summary")
        expect(page.get_by_text("does not protect the key")).to_be_visible()


def test_the_engine_s_clock_its_sram_and_the_parameters_are_spelt_out(desktop):
    page = visit(desktop, f"op=encaps&point={tile_encaps().id}")
    expect(page.locator("#chooser tbody")).to_contain_text(f"engine {2000 / 6.5:.1f}")
    expect(page.locator("#answer")).to_contain_text("410.5 kGE, and 21,632 bytes of SRAM")
    expect(page.locator("#engine-clocks")).to_contain_text(f"{WIDE} takes 2 clocks in each cycle")
    expect(page.locator("#chosen-parameters")).to_have_text(
        "t_sp: entries of S′ kept for each seek."
    )
    expect(page.locator("#parameter-meaning")).to_contain_text("of B′")


def test_the_area_tables_have_titles_and_sort(desktop):
    page = visit(desktop, "op=encaps")
    expect(page.locator("h3:has(+ div > #synthesis)")).to_have_text("Area and clock of each core")
    for _ in range(2):
        page.locator("#synthesis").get_by_role("button", name="LUTs").click()
    wanted = sorted((record.luts for record in RECORDS), reverse=True)
    cells = page.locator("#synthesis td:nth-child(2)")
    assert cells.all_inner_texts() == [f"{luts:,}" for luts in wanted]


def test_no_two_cores_share_a_shape(window, tmp_path):
    results = [HEADLINE[0] | {"wait_states": count} for count in range(1, 25)]
    with opened(window, written(tmp_path, results)) as page:
        assert len(set(markers(page)["marker"]["symbol"])) == len(results)
        assert len(set(page.locator("#core-filter .glyph").all_inner_texts())) == len(results)


def test_the_panel_does_not_cover_the_keyboard_s_focus(narrow):
    page = visit(narrow, f"op=encaps&point={tile_encaps().id}")
    page.locator("#size").focus()
    for _ in range(45):
        page.keyboard.press("Tab")
        focused = page.locator(":focus").bounding_box()
        assert (
            focused["y"] + min(focused["height"], 20) <= page.locator("#panel").bounding_box()["y"]
        )


def test_two_runs_lie_side_by_side(window, tmp_path):
    label = "<b id=markup>new</b> & --x"
    before = [result | {"label": "old"} for result in HEADLINE[:1]]
    after = [result | {"label": label, "cycles": result["cycles"] // 2} for result in before]
    with opened(window, written(tmp_path, before + after)) as page:
        assert len(fronts(page, "solid")) == len(set(markers(page)["marker"]["color"])) == 2
        assert column(page, "label") == ["old", label]
        entry(page, "old").uncheck()
        page.locator("#memory-chart").press("Enter")
        assert f"--label={label}" in shlex.split(page.inner_text("#command"))
        expect(page.locator("#markup")).to_have_count(0)


def test_equal_points_of_two_runs_both_show(window, tmp_path):
    with opened(window, written(tmp_path, [HEADLINE[0] | {"label": x} for x in "ab"])) as page:
        beneath, above = page.locator("#memory-chart .plotly-customdata").all()
        assert beneath.bounding_box()["width"] > 1.5 * above.bounding_box()["width"]


def test_each_run_is_offered_with_its_own_area(window, tmp_path):
    runs = {"": (2_000_000, 100), "no label": (1_000_000, 120)}
    results = [HEADLINE[0] | {"label": x, "cycles": cycles} for x, (cycles, _) in runs.items()]
    records = [dataclasses.replace(RECORDS[-1], label=x, kge=kge) for x, (_, kge) in runs.items()]
    with opened(window, written(tmp_path, results, records)) as page:
        expect(page.locator("#answer")).to_contain_text("6.50 ms in standard cells")
        expect(page.locator("#answer")).to_contain_text("120.0 kGE")
        page.fill("#most-area", "110")
        expect(page.locator("#answer")).to_contain_text("13.00 ms in standard cells")
        expect(page.locator("#chooser tbody .unfit")).to_contain_text(f"{WIDE} (no label)")
        assert len(set(markers(page, "#by-area .chart")["marker"]["color"])) == 2
        page.locator("#run-filter input[value='no label']").uncheck()
        expect(page.locator("#chooser tbody tr")).to_have_count(1)


def test_a_core_without_timing_turns_the_chart_to_instructions(desktop):
    page = visit(desktop, "")
    entry(page, f"{WIDE}, spike").check()
    assert markers(page)["y"] == [result["instret"] for result in drawn(page)]
    expect(page.locator("#memory-chart .ytitle")).to_contain_text("instructions")
    expect(page.locator("#gaps")).to_contain_text("not cycles")


def test_the_table_sorts_by_value_with_missing_ones_last(desktop):
    page = visit(desktop, "op=encaps")
    page.check("#all-rows")
    ascending = [f"{cycles:,}" for cycles in sorted(filter(None, (r["cycles"] for r in FULL)))]
    assert ascending != sorted(ascending), "sorting them as text must not pass"
    heading(page, "cycles").click()
    assert column(page, "cycles") == [*ascending, "-"]
    fewest = min(filter(None, (result["cycles"] for result in FULL)))
    assert column(page, "ms on ECP5")[0] == f"{fewest / RECORDS[-1].fmax_mhz / 1e3:.1f} (placement)"
    heading(page, "cycles").click()
    assert column(page, "cycles") == [*reversed(ascending), "-"]

    elsewhere = find(scheme="FrodoKEM-976-AES", op="decaps")
    page.locator(f'[data-id="{elsewhere.id}"] button').click()
    expect(page.locator("#command")).to_have_text(elsewhere.command)
    expect(page.locator("#memory-title")).to_contain_text("FrodoKEM-976 decaps")


@pytest.mark.parametrize("measure", ["memory", "device"])
def test_every_chart_is_legible(any_device, measure):
    assert_charts_are_legible(visit(any_device, f"op=encaps&measure={measure}"))


def test_print_cuts_off_no_row_column_or_chart(desktop):
    page = visit(desktop, "op=encaps")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size(PAPER)
    try:
        assert sorted(column(page, "RAM")) == sorted(f"{r['ram_bytes']:,}" for r in FULL)
        printed = page.locator("#results").inner_text()
        assert [point.command for point in POINTS if point.command not in printed] == []
        cut = page.evaluate(
            """() => [...document.querySelectorAll(".scroll, th, td")]
              .filter((e) => e.scrollWidth > e.clientWidth + 1
                || e.scrollHeight > e.clientHeight + 1)
              .map((e) => e.textContent.slice(0, 80))"""
        )
        assert cut == []
        assert_charts_are_legible(page)
    finally:
        page.emulate_media(media="screen")
        page.set_viewport_size(DESKTOP["viewport"])
        page.evaluate("dispatchEvent(new Event('afterprint'))")


def test_a_reload_gives_the_same_view(desktop):
    def seen():
        ranges = page.evaluate("[memoryChart.layout.xaxis.range, memoryChart.layout.yaxis.range]")
        return ranges, drawn(page), column(page, "cycles"), page.inner_text("#panel")

    page = visit(desktop, "op=encaps")
    page.select_option("#size", "FrodoKEM-976")
    page.select_option("#measure", "device")
    entry(page, "AES").uncheck()
    heading(page, "cycles").dblclick()
    page.locator("#results tbody:visible button").first.click()
    page.locator("#memory-chart").scroll_into_view_if_needed()
    unzoomed, box = seen(), page.locator("#memory-chart").bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + 700, box["y"] + 300, steps=2)
    page.mouse.up()
    expect(page.locator("#reset-zoom")).to_be_visible()
    before = seen()
    assert before[0] != unzoomed[0] and "frodov sweep FrodoKEM-976" in before[-1]
    page.reload()
    assert seen() == before
    page.click("#reset-zoom")
    assert seen() == unzoomed


def test_a_broken_link_gives_the_default_view(desktop):
    usual = drawn(visit(desktop, ""))
    broken = "size=1&op=%E0%A4&core=<b>&point=__proto__&zoom=1,NaN,3,2&sort=x&measure=constructor"
    assert drawn(visit(desktop, broken)) == usual
    expect(desktop.locator("#reset-zoom")).to_be_hidden()


def test_a_released_folder_says_that_it_lacks_the_engines_memory(window, tmp_path):
    released = sweep_file.load(RELEASED)
    untimed = released[0] | ON_SPIKE | {"scheme": "FrodoKEM-176-SHAKE"}
    path = written(tmp_path, [*released, untimed], synth_file.load(RELEASED))
    with opened(window, path, fragment="#size=FrodoKEM-640") as page:
        expect(page.locator("#memory-chart .xtitle")).to_contain_text("RAM alone")
        expect(page.locator("#gaps")).to_contain_text("engine's memory is not recorded in 8")
        expect(page.locator("#measure")).to_be_hidden()

        page.select_option("#size", "FrodoKEM-176")
        expect(page.locator("#memory-title")).to_contain_text("Instructions against memory")
        expect(page.locator("#breakdown")).to_be_hidden()
        page.locator("#memory-chart").press("Enter")
        expect(page.locator("#command")).to_have_text("No command measures this point.")
        expect(page.locator("#copy")).to_be_disabled()


def test_markup_in_names_stays_text(window, tmp_path):
    # Both for HTML and for Plotly's labels, and short enough for one line of those.
    label = "<a href=x>%{x}$a$&lt;</a>"
    name = f"{label} \"'></script></style><b id=markup>{{{{ 6 * 7 }}}}</b>&amp;<!--"
    texts = ("scheme", "strategy", "core", "sim", "command", "source_hash", "compiler_flags")
    tables = {"params": {name: 1}, "cycles_by_phase": {name: 1}, "tools": {name: name}}
    odd = HEADLINE[0] | tables | dict.fromkeys(texts, name)
    zeros = odd | {"params": {}, "cycles": 0, "ram_bytes": 0, "engine_bytes": 0}
    with opened(window, written(tmp_path, [odd, zeros])) as page:
        press_marker(page, markers(page)["customdata"][1])
        expect(page.locator("#command")).to_have_text("No command measures this point.")
        for place in (".hovertext", "#memory-chart .annotation", "#breakdown .textpoint"):
            expect(page.locator(place)).to_contain_text(label)
        for place in ("#legend", "#memory-title", "#chosen-title", "#results", "#provenance"):
            expect(page.locator(place)).to_contain_text(name)
        expect(page.locator("#markup, a")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("op", ["keygen", "encaps", "decaps"])
@pytest.mark.parametrize("n", [640, 976, 1344])
def test_every_size_and_operation_is_legible(any_device, n, op):
    page = visit(any_device, f"size=FrodoKEM-{n}&op={op}")
    shortcut(page, "Core", "all").click()
    wanted = [r for r in FULL if f"-{n}-" in r["scheme"] and r["op"] == op]
    assert len(drawn(page)) == len(column(page, "op")) == len(wanted)
    assert_charts_are_legible(page)


@pytest.mark.long
def test_a_copied_command_measures_its_point_again(window, frodov, tmp_path):
    frodov("report", shutil.copytree(Path(__file__).parent / "data" / "headline", tmp_path / "in"))
    (point,) = points.of(HEADLINE[:1], [])
    with opened(window, tmp_path / "in" / "report.html") as page:
        press_marker(page, point.id)
        page.click("#copy")
        program, *arguments = shlex.split(clipboard(page))
    assert program == "frodov"
    frodov(*arguments)
    (again,) = points.of(sweep_file.load(tmp_path / arguments[-1]), [])
    assert again.id == point.id
    assert again.result["cycles"] == pytest.approx(point.result["cycles"], rel=0.02)
