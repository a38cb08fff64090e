// The selects, and the legend, whose entries are the filters.

const selects = ["size", "op", "measure"].map(byId);
let legendIsFor = null;

function markOf(facet, point) {
  if (facet === "scheme") return glyph(point.isStandard ? "●" : "○");
  if (facet === COLOURED) return glyph("●", colourOf(point));
  return facet === "core" ? glyph(shapeOf(point.core)[1]) : "";
}

function schemeTag(point) {
  if (point.isStandard) return "";
  return element("span", { className: "tag" }, point.isExperimental ? "experimental" : "not standard");
}

// `point` stands for all that share its value.
function chip(facet, point) {
  const value = point[facet];
  const box = element("input", { type: "checkbox", name: facet, value });
  box.onchange = () => {
    const others = view[facet].filter((other) => other !== value);
    filter(facet, box.checked ? [...others, value] : others);
  };
  const label = element("label", {}, box, markOf(facet, point), value);
  if (facet === "scheme") label.append(" ", schemeTag(point));
  label.onpointerenter = ({ pointerType }) => pointerType === "mouse" && highlight(facet, value);
  label.onpointerleave = () => highlight(null);
  return label;
}

function facetRow(facet, here) {
  const rank = {
    scheme: (point) => Number(!point.isStandard),
    strategy: (point) => data.strategies.findIndex(({ name }) => name === point.strategy),
    core: (point) => data.cores.findIndex(({ name }) => name === point.core),
    options: () => 0,
    run: () => 0,
  }[facet];
  const examples = groupsOf(here, (point) => point[facet]).map(([first]) => first);
  examples.sort((a, b) => rank(a) - rank(b));
  const shortcuts = [button("all", () => filter(facet, ALL_VALUES[facet])), button("none", () => filter(facet, []))];
  if (facet === "scheme") {
    const standard = distinct(data.points.filter((point) => point.isStandard).map((point) => point.scheme));
    shortcuts.unshift(button("standard only", () => filter(facet, standard)));
  }
  const chips = element("div", { className: "chips" }, ...examples.map((point) => chip(facet, point)), ...shortcuts);
  return element("div", { id: `${facet}-filter`, className: "facet", role: "group", ariaLabel: FACETS[facet] }, FACETS[facet], chips);
}

function showFilters() {
  const here = data.points.filter(isOfSizeAndOp);
  // Built again only when its entries change, since that loses the focus.
  if (legendIsFor !== viewTitle()) {
    legendIsFor = viewTitle();
    byId("legend").replaceChildren(...Object.keys(FACETS).map((facet) => facetRow(facet, here)));
  }
  byId("options-filter").hidden = here.every((point) => point.options === "plain" && passes(point, "options"));
  byId("run-filter").hidden = COLOURED !== "run";
  for (const box of byId("legend").querySelectorAll("input")) box.checked = view[box.name].includes(box.value);
  for (const option of byId("op").options) option.disabled = !opsOfSize().includes(option.value);
  for (const select of selects) select.value = view[select.id];
}

function setUpFilters() {
  byId("size").append(...data.sizes.map((size) => new Option(size, size)));
  byId("op").append(...data.ops.map((op) => new Option(op, op)));
  byId("measure").parentElement.hidden = !hasDeviceBytes;
  for (const select of selects) select.onchange = () => goTo({ [select.id]: select.value });
}
