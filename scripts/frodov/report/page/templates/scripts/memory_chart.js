// Cycles against memory, with a front for each core's standard schemes and one for its others.

const memoryChart = byId("memory-chart");
const LABEL_PIXELS = 16;
const CORE_LABEL_CHARACTERS = 30;
let highlighted = null;

function highlight(facet, value) {
  highlighted = facet && ((spot) => spot[facet] === value);
  drawMemoryChart(selection());
}

// Steps, as nothing between two points was measured.
function frontTrace(front, rightEdge) {
  const { isStandard } = front[0];
  return {
    mode: "lines",
    x: [...front.map((spot) => spot.x), Math.max(rightEdge, front.at(-1).x)],
    y: [...front.map((spot) => spot.y), front.at(-1).y],
    hoverinfo: "skip",
    line: { shape: "hv", color: COLOURED === "run" ? colourOf(front[0]) : isStandard ? "#333" : "#999", width: isStandard ? 1.8 : 1.2, dash: isStandard ? "solid" : "dash" },
  };
}

// Names each front's core at its right end, where there is room. Standard fronts go first.
function frontLabels(fronts, yaxis) {
  const [low, high] = yaxis.range;
  const room = ((high - low) * LABEL_PIXELS) / scatterHeight();
  const labels = [];
  for (const last of fronts.map((front) => front.at(-1)).sort((a, b) => b.isStandard - a.isStandard)) {
    const y = toAxis(yaxis, last.y);
    if (y < low || y > high || labels.some((label) => Math.abs(label.y - y) < room)) continue;
    const [text = ""] = wrapped(COLOURED === "run" ? `${last.run}: ${last.core}` : last.core, CORE_LABEL_CHARACTERS);
    const font = { color: last.isStandard ? FONT.color : GREY };
    labels.push({ text, font, y, x: 1, xref: "paper", xanchor: "right", yanchor: "top", yshift: -3, showarrow: false });
  }
  return labels;
}

function quoteTraces(quotes, yaxis) {
  const heights = [0.02, 0.5, 0.98].map((share) => yaxis.range[0] + share * (yaxis.range[1] - yaxis.range[0]));
  return quotes.map((quote) => {
    const y = quote.cycles === null ? heights.map((height) => fromAxis(yaxis, height)) : [quote.cycles];
    return {
      mode: quote.cycles === null ? "lines" : "markers",
      x: y.map(() => quote.memory),
      y,
      hoverinfo: "text",
      hovertext: hoverText(quote.lines),
      line: { color: quote.colour, dash: "dot", width: 1.5 },
      marker: { symbol: "x-thin-open", size: 9, color: quote.colour, line: { width: 2 } },
    };
  });
}

function ringTrace(spots) {
  const chosen = spots.filter((spot) => spot.id === view.point);
  return {
    mode: "markers",
    x: chosen.map((spot) => spot.x),
    y: chosen.map((spot) => spot.y),
    hoverinfo: "skip",
    marker: { symbol: "circle-open", size: 24, color: "#000", line: { width: 2 } },
  };
}

function memoryAxisTitle(spots) {
  if (view.measure === "device") return "bytes: RAM + engine + keys, ciphertext";
  const isUnknown = spots.length && spots.every((spot) => spot.bytes.engine === null);
  return isUnknown ? "bytes of RAM alone" : "bytes of RAM + engine";
}

// What a reader could otherwise take for a fair comparison.
function gapsIn({ points, unit, spots }) {
  const withoutEngine = spots.filter((spot) => spot.bytes.engine === null).length;
  const undrawn = points.length - spots.length;
  return [
    !points.length && "No result passes these filters.",
    unit !== "cycles" && "Results from Spike have no timing, so the chart counts instructions, not cycles.",
    withoutEngine &&
      `The engine's memory is not recorded in ${withoutEngine} of these results, so they count RAM alone ` +
        "and make a core with an engine look smaller than it is. Measure them again to compare cores.",
    undrawn && `This measure of memory is not recorded in ${undrawn} of these results, which are not drawn.`,
  ].filter(Boolean);
}

function explainMemoryChart(shown, quotes) {
  const { unit, spots } = shown;
  byId("memory-title").textContent = `${capitalised(unit)} against memory: ${viewTitle()}`;
  byId("not-standard").hidden = spots.every((spot) => spot.isStandard);
  byId("experimental").hidden = !spots.some((spot) => spot.isExperimental);
  setText(byId("gaps"), gapsIn(shown).join(" "));
  byId("quotes-note").hidden = !quotes.length;
  byId("reset-zoom").hidden = !view.zoom;
  const entries = [
    spots.some((spot) => spot.isStandard) && [glyph("━●━"), "front of the measured standard schemes"],
    spots.some((spot) => !spot.isStandard) && [glyph("╍○╍", GREY), "front of those that do not interoperate"],
    quotes.some((quote) => quote.cycles !== null) && [glyph("✕"), "quoted from the paper"],
    quotes.some((quote) => quote.cycles === null) && [glyph("┋"), "quoted from the paper, RAM only"],
  ];
  setKey(byId("memory-key"), entries.filter(Boolean));
}

function drawMemoryChart(shown) {
  const { unit, spots, fronts } = shown;
  const canQuote = spots.length && unit === "cycles" && view.measure === "memory";
  const quotes = canQuote ? data.quotes.filter(isShown) : [];
  explainMemoryChart(shown, quotes);

  const sizes = [...spots.map((spot) => spot.x), ...quotes.map((quote) => quote.memory)];
  const costs = [...spots.map((spot) => spot.y), ...quotes.flatMap((quote) => quote.cycles ?? [])];
  const xaxis = axis(memoryAxisTitle(spots), sizes, view.zoom?.slice(0, 2));
  const yaxis = axis(unit, costs, view.zoom?.slice(2));
  const withBuffers = (spot) => (view.measure === "device" ? [`${grouped(spot.x)} bytes with keys and ciphertext`] : []);
  const markers = markerTrace(spots, colourOf, (spot) => [figuresOf(spot, unit), ...withBuffers(spot)]);
  markers.marker.opacity = markers.customdata.map((id) => (!highlighted || highlighted(pointById.get(id)) ? 1 : 0.15));
  const lines = fronts.map((front) => frontTrace(front, fromAxis(xaxis, xaxis.range[1])));
  plot(memoryChart, [...lines, ...quoteTraces(quotes, yaxis), markers, ringTrace(spots)], {
    height: scatterHeight(),
    xaxis,
    yaxis,
    annotations: frontLabels(fronts, yaxis),
    // A finger must still be able to scroll the page.
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
  });
}

function onChartKey(event) {
  const ids = selection().spots.map((spot) => spot.id);
  const at = ids.indexOf(view.point);
  const [before, after] = [Math.max(at - 1, 0), Math.min(at + 1, ids.length - 1)];
  const next = {
    ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after,
    Home: 0, End: ids.length - 1, Enter: Math.max(at, 0),
  }[event.key];
  if (!ids[next] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(ids[next], memoryChart);
  if (event.key === "Enter") byId("copy").focus({ preventScroll: true });
}

// After the first drawing, which gives the element Plotly's events.
function setUpMemoryChart() {
  memoryChart.onkeydown = onChartKey;
  byId("reset-zoom").onclick = () => change({ zoom: null });
  memoryChart.on("plotly_relayout", (changed) => {
    if (!Object.keys(changed).some((name) => name.includes(".range"))) return;
    const { xaxis, yaxis } = memoryChart.layout;
    change({ zoom: [...xaxis.range, ...yaxis.range].map((end) => Number(end.toFixed(4))) });
  });
}
