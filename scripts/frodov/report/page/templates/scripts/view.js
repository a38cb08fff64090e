// The view: what the reader chose, and which results follow from that.

const data = JSON.parse(byId("data").textContent);
const pointById = new Map(data.points.map((point) => [point.id, point]));
const FACETS = { scheme: "Scheme", strategy: "Strategy", core: "Core", options: "Options", run: "Label" };

const distinct = (values) => [...new Set(values)];
const ALL_VALUES = Object.fromEntries(
  Object.keys(FACETS).map((facet) => [facet, distinct(data.points.map((point) => point[facet]))]),
);
const mainCores = data.cores.filter((core) => core.isMain).map((core) => core.name);
const timedCores = distinct(data.points.filter((point) => point.cycles !== null).map((point) => point.core));

const DEFAULT_VIEW = {
  size: data.sizes[0],
  op: data.ops[0],
  measure: "memory",
  ...ALL_VALUES,
  core: [mainCores, timedCores, ALL_VALUES.core].find((cores) => cores.length),
  parameter: null,
  area: data.synthesised.some((core) => core.kge !== null) ? "kge" : "luts",
  // As they are typed.
  kge: "",
  luts: "",
  bytes: "",
  onlyMasked: false,
  point: null,
  zoom: null,
  sort: null,
  descending: false,
  allRows: false,
};
const view = { ...DEFAULT_VIEW };

function groupsOf(items, key) {
  const groups = new Map();
  for (const item of items) {
    const name = JSON.stringify(key(item));
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  return [...groups.values()];
}

const isOfSizeAndOp = (item) => item.size === view.size && item.op === view.op;
const hasAll = (facet) => ALL_VALUES[facet].every((value) => view[facet].includes(value));
// A quoted point may be of a strategy that was not measured, and so has no box to tick.
const passes = (item, facet) => view[facet].includes(item[facet]) || hasAll(facet);
const isShown = (item) => isOfSizeAndOp(item) && Object.keys(FACETS).every((facet) => passes(item, facet));
const isAsByDefault = (facet) => ALL_VALUES[facet].every((value) => view[facet].includes(value) === DEFAULT_VIEW[facet].includes(value));
const opsOfSize = () => data.ops.filter((op) => data.points.some((p) => p.size === view.size && p.op === op));
const hasDeviceBytes = data.points.some((point) => point.device !== null);

// Not every combination was measured.
function settleView() {
  if (!opsOfSize().includes(view.op)) view.op = opsOfSize()[0];
  if (!hasDeviceBytes) view.measure = "memory";
  if (view.point && !isOfSizeAndOp(pointById.get(view.point))) view.point = null;
}

// The default leaves some cores out, and gives way where no other was measured. A reader's choice never does.
function leadToResults() {
  const here = data.points.filter(isOfSizeAndOp);
  if (isAsByDefault("core") && !here.some((point) => passes(point, "core"))) view.core = ALL_VALUES.core;
}

// Spike has no timing, and one axis cannot hold both cycles and instructions.
const unitOf = (points) => (points.some((point) => point.cycles === null) ? "instructions" : "cycles");

// Takes spots by memory. Keeps those that no other beats, exact ties included.
function paretoFront(spots) {
  const front = [];
  for (const spot of spots) {
    const best = front.at(-1);
    if (!best || spot.y < best.y || (spot.y === best.y && spot.x === best.x)) front.push(spot);
  }
  return front;
}

// What the chart of memory and the table share. A spot is a point with its place on that chart.
function selection() {
  const points = data.points.filter(isShown);
  const unit = unitOf(points);
  const spots = points
    .filter((point) => point[view.measure] !== null)
    .map((point) => ({ ...point, x: point[view.measure], y: point[unit] }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  const fronts = groupsOf(spots, (spot) => [spot.core, spot.isStandard, spot.run]).map(paretoFront);
  return { points, unit, spots, fronts };
}

const viewTitle = () => `${view.size} ${view.op}`;
const measureName = () => (view.measure === "device" ? "RAM + engine + keys, ciphertext" : "RAM + engine");
const titleOf = (point) => `${point.setting} on ${point.core}`;
const interoperation = (point) => (point.isStandard ? "" : "does not interoperate");

function figuresOf(point, unit = unitOf([point])) {
  const what = point.bytes.engine === null ? "RAM alone" : "RAM + engine";
  const time = point.time ? `; ${point.time}` : "";
  return `${grouped(point[unit])} ${unit} in ${grouped(point.memory)} bytes of ${what}${time}`;
}
