// The chosen point: its figures, its command and its breakdown.

const SAME_SPOT_RATIO = 1.05;
const MOST_TWINS = 6;

function warningFor(point) {
  if (point.isStandard) return "";
  const research = point.isExperimental ? " It is for research only." : "";
  return `${point.fullScheme} does not interoperate with standard FrodoKEM.${research}`;
}

function bytesText(point) {
  const parts = Object.entries(point.bytes).map(([name, bytes]) => `${name} ${bytes === null ? "not recorded" : grouped(bytes)}`);
  const device = point.device === null ? "" : ` With keys and ciphertext: ${grouped(point.device)}.`;
  return `Bytes: ${parts.join(", ")}.${device}`;
}

// A click reaches only the topmost of the points that cover each other.
function twinsOf(point, spots) {
  const own = spots.find((spot) => spot.id === point.id);
  const isNear = (a, b) => Math.max(a, b) <= SAME_SPOT_RATIO * Math.min(a, b);
  return spots.filter((spot) => own && spot !== own && isNear(spot.x, own.x) && isNear(spot.y, own.y));
}

function showPanel({ spots }) {
  const point = pointById.get(view.point);
  byId("chosen").hidden = !point;
  byId("nothing-chosen").hidden = Boolean(point);
  if (!point) return;
  byId("chosen-title").textContent = titleOf(point);
  byId("chosen-figures").textContent = `${viewTitle()}: ${figuresOf(point)}`;
  setText(byId("chosen-warning"), warningFor(point));
  // In pieces, since a line would otherwise break after the dashes of a flag.
  const pieces = point.command.split(/ (?=--)/).flatMap((piece) => [" ", element("span", {}, piece)]);
  byId("command").replaceChildren(...(point.command ? pieces.slice(1) : ["No command measures this point."]));
  Object.assign(byId("copy"), { textContent: "Copy", disabled: !point.command });
  const phases = phasesIn([point]).map((phase) => {
    const share = phase === UNSPLIT ? "" : ` ${percent(shareOf(point, phase), 1)}`;
    return [glyph("■", phase.colour), phase.label + share];
  });
  setKey(byId("chosen-phases"), phases);
  setText(byId("chosen-parameters"), Object.entries(point.meanings).map(([name, meaning]) => `${name}: ${meaning}.`).join(" "));
  byId("chosen-bytes").textContent = bytesText(point);
  const twins = twinsOf(point, spots).slice(0, MOST_TWINS).map((twin) => button(titleOf(twin), () => {
    choose(twin.id, chosenFrom);
    byId("copy").focus({ preventScroll: true });
  }));
  byId("twins").replaceChildren(...(twins.length ? ["At the same spot: ", ...twins] : []));
}

async function copyCommand() {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(pointById.get(view.point).command);
  } catch {
    // A page served over plain HTTP has no navigator.clipboard.
    getSelection().selectAllChildren(byId("command"));
    isCopied = document.execCommand("copy");
  }
  byId("copy").textContent = isCopied ? "Copied" : "Press Ctrl+C";
}

// On a narrow page the panel covers the lower edge, so what was chosen from moves above it.
function keepAbovePanel(target) {
  if (getComputedStyle(byId("panel")).position !== "fixed") return;
  const { top, bottom } = target.getBoundingClientRect();
  const covered = Math.min(bottom + GAP_PIXELS - byId("panel").getBoundingClientRect().top, top);
  if (covered > 0) scrollBy(0, covered);
}

function closePanel() {
  change({ point: null });
  chosenFrom?.focus({ preventScroll: true });
}

function setUpPanel() {
  byId("copy").onclick = copyCommand;
  byId("close").onclick = closePanel;
  document.querySelector("main").addEventListener("focusin", ({ target }) => {
    // Not for a mouse, whose click would land elsewhere if the page moved.
    if (view.point && target.matches(":focus-visible")) keepAbovePanel(target);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && view.point && closePanel());
}
