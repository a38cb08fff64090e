// What the charts share: markers, axes, hover labels, and the call to Plotly.

// Fits A4 and Letter. A browser announces printing before it lays out the paper.
const PRINT_WIDTH = 680;
const NARROW_WIDTH = 560;
const HOVER_CHARACTERS = 32;
const FONT = { family: "system-ui, sans-serif", size: 12, color: "#222" };
const GREY = "#666";
const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false, showAxisDragHandles: false, typesetMath: false };
// Plotly's name, and the same shape as a character for the legend.
const SHAPES = [
  ["circle", "●"], ["square", "■"], ["triangle-up", "▲"], ["diamond", "◆"], ["triangle-down", "▼"],
  ["cross", "✚"], ["star", "★"], ["triangle-left", "◄"], ["triangle-right", "►"], ["pentagon", "⬟"],
  ["hexagon", "⬢"], ["star-diamond", "✦"], ["hexagram", "✶"], ["triangle-ne", "◥"], ["triangle-sw", "◣"],
  ["triangle-nw", "◤"], ["triangle-se", "◢"],
];
const MARKER_PIXELS = 11;

let isPrinting = false;
const lastDrawn = new Map();

// Past the end of the shapes, they come again with a dot.
function shapeOf(core) {
  const index = data.cores.findIndex(({ name }) => name === core);
  const [name, character] = SHAPES[index % SHAPES.length];
  return index < SHAPES.length ? [name, character, ""] : [name, `${character}·`, "-dot"];
}

function symbolOf({ core, isStandard }) {
  const [name, , dot] = shapeOf(core);
  return name + (isStandard ? "" : "-open") + dot;
}

// Several runs have the same strategies, and must be told apart above all.
const COLOURED = ALL_VALUES.run.length > 1 ? "run" : "strategy";
const inTurn = (facet, value) => data.colours[ALL_VALUES[facet].indexOf(value) % data.colours.length];
const runOf = ({ run }) => data.runs.find(({ name }) => name === run);
const colourOf = (point) => (COLOURED === "run" ? runOf(point) : data.strategies.find(({ name }) => name === point.strategy)).colour;
const chartWidth = () => (isPrinting ? PRINT_WIDTH : document.querySelector("main").clientWidth);
const isNarrow = () => chartWidth() < NARROW_WIDTH;
const scatterHeight = () => (isNarrow() ? 340 : 420);

function hoverText(lines) {
  return lines.flatMap((line) => wrapped(line, HOVER_CHARACTERS)).join("<br>");
}

// Each spot is a point with an x and a y. A run with larger markers lies beneath the others.
function markerTrace(unordered, colour, hoverLines) {
  const spots = [...unordered].sort((a, b) => runOf(b).growth - runOf(a).growth);
  return {
    mode: "markers",
    x: spots.map((spot) => spot.x),
    y: spots.map((spot) => spot.y),
    customdata: spots.map((spot) => spot.id),
    hoverinfo: "text",
    hovertext: spots.map((spot) => hoverText([titleOf(spot), interoperation(spot), ...hoverLines(spot)])),
    marker: {
      size: spots.map((spot) => MARKER_PIXELS * (1 + runOf(spot).growth)),
      opacity: 1,
      symbol: spots.map(symbolOf),
      color: spots.map(colour),
      line: { color: "#fff", width: spots.map((spot) => (spot.isStandard ? 0.5 : 1.8)) },
    },
  };
}

// Logarithmic, unless a value is zero. Plotly wants such an axis's range as powers of ten.
function axis(title, values, zoomed) {
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [1, 10];
  const isLog = least >= 1;
  const [low, high] = [least, most].map(isLog ? Math.log10 : Number);
  // A least span, so that there are ticks and noise looks small.
  const margin = Math.max(0.08 * (high - low), (0.5 - (high - low)) / 2);
  const range = zoomed ?? [low - margin, high + margin];
  const decades = isLog ? range[1] - range[0] : 0;
  const rounded = [1, 10].flatMap((ten) => [1, 1.5, 2, 3, 5, 7].map((digits) => digits * ten * 10 ** Math.floor(range[0])));
  const tickvals = rounded.filter((tick) => range[0] <= Math.log10(tick) && Math.log10(tick) <= range[1]);
  return {
    title: { text: title + (isLog ? `${isNarrow() && title.length > 30 ? "<br>" : " "}(log scale)` : ""), standoff: 8 },
    type: isLog ? "log" : "linear",
    range,
    // Left alone, Plotly labels every digit of a decade, and the labels overlap. "D2" is 1, 2, 5.
    dtick: decades >= 1 && decades < 4 ? "D2" : undefined,
    tickvals: isLog && decades < 1 && tickvals.length > 1 ? tickvals : undefined,
    nticks: 6,
    tickformat: "~s",
    tickangle: 0,
    automargin: true,
    showline: true,
    zeroline: false,
    gridcolor: "#e8e8e8",
  };
}

const toAxis = (on, value) => (on.type === "log" ? Math.log10(value) : value);
const fromAxis = (on, place) => (on.type === "log" ? 10 ** place : place);

// Plotly takes the nearest point. One that does not interoperate must not come in place of a standard one under the pointer.
function preferringStandard(nearest, target, { clientX, clientY }) {
  if (pointById.get(nearest).isStandard) return nearest;
  const under = [...target.querySelectorAll(".scatterlayer .plotly-customdata")]
    .filter((marker) => pointById.get(marker.__data__.data).isStandard)
    .map((marker) => [marker.__data__.data, marker.getBoundingClientRect()])
    .map(([id, box]) => ({ id, away: Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY) }))
    .filter(({ away }) => away <= 0.7 * MARKER_PIXELS)
    .sort((a, b) => a.away - b.away);
  return under[0]?.id ?? nearest;
}

// A click on anything that has a point's id as its customdata chooses that point.
function plot(target, traces, ownLayout) {
  const layout = {
    width: chartWidth(),
    margin: { l: 50, r: 14, t: 8, b: 44 },
    font: FONT,
    showlegend: false,
    dragmode: false,
    hovermode: "closest",
    hoverlabel: { bgcolor: "#fff", bordercolor: GREY, font: FONT, align: "left" },
    ...ownLayout,
  };
  const figure = JSON.stringify([traces, layout]);
  const before = lastDrawn.get(target);
  if (figure === before) return;
  lastDrawn.set(target, figure);
  // From a copy, since Plotly writes to what it is given.
  Plotly.react(target, ...JSON.parse(figure), CONFIG);
  if (before) return;
  let pressed = {};
  target.addEventListener("pointerdown", (event) => (pressed = event), { capture: true });
  target.on("plotly_click", ({ points: [{ customdata }] }) => {
    if (pointById.has(customdata)) choose(preferringStandard(customdata, target, pressed), target);
  });
}
