// The fastest standard setting of each core, within a budget of area and one of memory.

const AREAS = {
  kge: { unit: "kGE", clock: "in standard cells", mhz: (core) => core.asicMhz },
  luts: { unit: "LUTs", clock: "on ECP5", mhz: (core) => core.fpgaMhz },
};
const BUDGETS = { mostArea: "most-area", mostMemory: "most-memory" };
const decimal = (number, digits) => number.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const isWithin = (value, most) => most === null || value <= most;

// What the core takes, or else why nothing fits.
function offerOf(core) {
  const measured = data.points
    .filter((p) => p.core === core.name && p.isStandard && isOfSizeAndOp(p) && passes(p, "scheme") && passes(p, "run"))
    .filter((point) => point[view.measure] !== null)
    .sort((a, b) => a.cycles - b.cycles);
  if (!measured.length) return [];
  const area = core[view.area];
  const point = measured.find((each) => isWithin(each[view.measure], view.mostMemory));
  const mhz = AREAS[view.area].mhz(core);
  const obstacle =
    area === null ? `its ${AREAS[view.area].unit} were not measured`
    : !isWithin(area, view.mostArea) ? "too large"
    : !point ? `needs ${grouped(Math.min(...measured.map((each) => each[view.measure])))} bytes`
    : "";
  return [{ core, area, point, mhz, obstacle, time: point && mhz ? point.cycles / mhz / 1000 : null }];
}

function offerRow({ core, area, point, mhz, obstacle, time }) {
  const number = (value, digits = 0) => element("td", { className: "number" }, (value ?? null) === null ? "-" : decimal(value, digits));
  const show = button(obstacle ? "" : point.setting, () => choose(point.id, show));
  const cells = [
    element("td", {}, core.name),
    number(obstacle ? null : time, 2),
    number(area, view.area === "kge" ? 1 : 0),
    number(obstacle ? null : point[view.measure]),
    number(obstacle ? null : point.cycles),
    number(mhz, 1),
    element("td", {}, view.area === "kge" ? core.besideGates : core.besideLuts),
    element("td", {}, obstacle || show),
  ];
  return element("tr", { className: obstacle ? "unfit" : "" }, ...cells);
}

function answerText([best], isByTime) {
  if (!best || best.obstacle) return "Nothing that was measured fits these budgets.";
  const speed = isByTime ? `${decimal(best.time, 2)} ms ${AREAS[view.area].clock}` : `${grouped(best.point.cycles)} cycles`;
  const caveat = isByTime ? "" : " Not every core's clock was measured, so this goes by cycles.";
  return `The fastest that fits: ${titleOf(best.point)}, in ${speed}.${caveat}`;
}

let chooserIsFor = null;

function showChooser() {
  const section = byId("chooser");
  if (!section) return;
  const offers = data.synthesised.flatMap(offerOf);
  const isByTime = offers.every((offer) => offer.obstacle || offer.time !== null);
  const rank = (offer) => (offer.obstacle ? Infinity : isByTime ? offer.time : offer.point.cycles);
  offers.sort((a, b) => rank(a) - rank(b) || a.area - b.area);
  section.querySelector("h2").textContent = `Choosing a core: ${viewTitle()}`;
  byId("area-measure").value = view.area;
  byId("area-heading").textContent = AREAS[view.area].unit;
  byId("chooser-measure").textContent = measureName();
  for (const [name, id] of Object.entries(BUDGETS)) {
    if (document.activeElement !== byId(id)) byId(id).value = view[name] ?? "";
  }
  byId("answer").textContent = answerText(offers, isByTime);
  // Built again only when it changes, since that loses the focus.
  const content = JSON.stringify([offers, view.measure]);
  if (content !== chooserIsFor) section.querySelector("tbody").replaceChildren(...offers.map(offerRow));
  chooserIsFor = content;
}

function setUpChooser() {
  if (!byId("chooser")) return;
  byId("area-measure").onchange = ({ target }) => change({ area: target.value, mostArea: null });
  for (const [name, id] of Object.entries(BUDGETS)) {
    byId(id).oninput = ({ target }) => change({ [name]: target.value === "" ? null : target.valueAsNumber });
  }
}
