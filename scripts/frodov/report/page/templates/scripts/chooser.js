// The fastest standard setting of each core, within a budget of area and one of memory.

const AREAS = {
  kge: { unit: "kGE", digits: 1, clock: "in standard cells", heading: "ms in cells", mhz: "asicMhz", beside: "besideGates" },
  luts: { unit: "LUTs", digits: 0, clock: "on an ECP5 FPGA", heading: "ms on ECP5", mhz: "fpgaMhz", beside: "besideLuts" },
};
// What a k after each budget means.
const THOUSAND = { kge: 1, luts: 1000, bytes: 1024 };
const decimal = (number, digits) => number.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });

// Infinity if it is empty, and NaN if it is no number.
function budget(name) {
  if (!view[name].trim()) return Infinity;
  const [, digits, k] = view[name].match(/^\s*(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)\s*(k(?:i?b|ge)?)?\s*$/i) ?? [];
  return Number(digits?.replaceAll(",", "")) * (k ? THOUSAND[name] : 1);
}

// What the core takes, or else why nothing fits.
function offerOf(core) {
  const measured = data.points
    .filter((p) => p.core === core.name && p.run === core.run && p.isStandard && isOfSizeAndOp(p) && passes(p, "scheme"))
    .filter((point) => point[view.measure] !== null)
    .sort((a, b) => a.cycles - b.cycles);
  const [area, mhz] = [core[view.area], core[AREAS[view.area].mhz]];
  const point = measured.find((each) => each[view.measure] <= budget("bytes"));
  const obstacle =
    !measured.length ? `not measured for ${viewTitle()}${hasAll("scheme") ? "" : " with a ticked standard scheme"}`
    : view.onlyMasked && !core.isMasked ? "does not resist power analysis"
    : area === null ? `its ${AREAS[view.area].unit} were not measured`
    : !(area <= budget(view.area)) ? "too large an area"
    : !point ? `needs ${grouped(Math.min(...measured.map((each) => each[view.measure])))} bytes`
    : "";
  return { core, area, point, mhz, obstacle, isMeasured: measured.length > 0, time: point && mhz ? point.cycles / mhz / 1000 : null };
}

function offerRow({ core, area, point, mhz, obstacle, time }) {
  const number = (value, digits = 0) => element("td", { className: "number" }, value === null ? "-" : decimal(value, digits));
  const show = button(obstacle ? "" : point.setting, () => choose(point.id, show));
  const clock = number(mhz, 1);
  if (mhz && core.engineClock > 1) clock.append(element("div", {}, `engine ${decimal(core.engineClock * mhz, 1)}`));
  const cells = [
    element("td", {}, core.label ? `${core.name} (${core.label})` : core.name, element("div", {}, obstacle || show)),
    number(obstacle ? null : time, 2),
    number(area, AREAS[view.area].digits),
    number(obstacle ? null : point[view.measure]),
    number(obstacle ? null : point.cycles),
    clock,
    element("td", {}, core[AREAS[view.area].beside]),
  ];
  return element("tr", { className: obstacle ? "unfit" : "" }, ...cells);
}

function answerText(offers, isByTime) {
  const [best] = offers;
  const [area, bytes] = [budget(view.area), budget("bytes")];
  if (Number.isNaN(area + bytes)) return "Write a budget as a number, as in 130, 6,144 or 6k.";
  if (!offers.some((offer) => offer.isMeasured)) return "No standard scheme that is ticked above has a result here.";
  const limits = [[area, AREAS[view.area].unit], [bytes, `bytes of ${measureName()}`]]
    .filter(([most]) => most < Infinity)
    .map(([most, unit]) => `${most.toLocaleString("en-US")} ${unit}`);
  const within = (view.onlyMasked ? " that resists power analysis" : "") + (limits.length ? ` within ${limits.join(" and ")}` : "");
  if (best.obstacle) return `Nothing was measured${within}.`;
  const speed = isByTime ? `${decimal(best.time, 2)} ms ${AREAS[view.area].clock}` : `${grouped(best.point.cycles)} cycles`;
  const buffers = view.measure === "memory" && best.point.device ? ` With keys and ciphertext, the call takes ${grouped(best.point.device)} bytes.` : "";
  const caveat = isByTime ? "" : " Not every core's clock was measured, so this goes by cycles.";
  const { unit, digits, beside } = AREAS[view.area];
  const size = [`${decimal(best.area, digits)} ${unit}`, best.core[beside]].filter(Boolean).join(", and ");
  return `The fastest${within}: ${titleOf(best.point)}, in ${speed}. The core has ${size}.${buffers}${caveat}`;
}

let chooserIsFor = null;

function showChooser() {
  const section = byId("chooser");
  if (!section) return;
  const offers = data.synthesised.filter((core) => passes(core, "run")).map(offerOf);
  const isByTime = offers.every((offer) => offer.obstacle || offer.time !== null);
  const rank = (offer) => (offer.obstacle ? Infinity : isByTime ? offer.time : offer.point.cycles);
  offers.sort((a, b) => rank(a) - rank(b) || b.isMeasured - a.isMeasured || a.area - b.area);
  section.querySelector("h2").textContent = `Choosing a core: ${viewTitle()}`;
  byId("area-measure").value = view.area;
  byId("most-area").value = view[view.area];
  byId("most-memory").value = view.bytes;
  byId("only-masked").checked = view.onlyMasked;
  byId("time-heading").textContent = AREAS[view.area].heading;
  byId("area-heading").textContent = AREAS[view.area].unit;
  byId("chooser-measure").textContent = measureName();
  byId("answer").textContent = answerText(offers, isByTime);
  // Built again only when it changes, since that loses the focus.
  const content = JSON.stringify([offers, view.measure, view.area]);
  if (content !== chooserIsFor) section.querySelector("tbody").replaceChildren(...offers.map(offerRow));
  chooserIsFor = content;
}

function setUpChooser() {
  if (!byId("chooser")) return;
  byId("area-measure").onchange = ({ target }) => change({ area: target.value });
  byId("most-area").oninput = ({ target }) => change({ [view.area]: target.value });
  byId("only-masked").onchange = ({ target }) => change({ onlyMasked: target.checked });
  byId("most-memory").oninput = ({ target }) => change({ bytes: target.value });
}
