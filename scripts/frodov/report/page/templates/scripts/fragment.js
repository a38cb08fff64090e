// Keeps the view in the URL's fragment, which names only what differs from the default.

function writeFragment() {
  const fields = new URLSearchParams();
  for (const name of ["size", "op", "measure", "parameter", "area", "kge", "luts", "bytes", "point", "zoom", "sort"]) {
    if (view[name] !== DEFAULT_VIEW[name]) fields.set(name, view[name]);
  }
  for (const facet of Object.keys(FACETS)) {
    if (isAsByDefault(facet)) continue;
    const ticked = ALL_VALUES[facet].filter((value) => view[facet].includes(value));
    for (const value of ticked.length ? ticked : [""]) fields.append(facet, value);
  }
  if (view.descending) fields.set("order", "descending");
  if (view.onlyMasked) fields.set("resists", "power");
  if (view.allRows) fields.set("rows", "all");
  history.replaceState(null, "", `#${fields}`);
}

// A link may be mistyped, or from other results: what names nothing here is left at its default.
function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const oneOf = (name, values) => (values.includes(fields.get(name)) ? fields.get(name) : DEFAULT_VIEW[name]);
  const zoom = (fields.get("zoom") ?? "").split(",").map(Number);
  const isBox = zoom.length === 4 && zoom.every(Number.isFinite) && zoom[0] < zoom[1] && zoom[2] < zoom[3];
  Object.assign(view, {
    size: oneOf("size", data.sizes),
    op: oneOf("op", data.ops),
    measure: oneOf("measure", ["memory", "device"]),
    parameter: oneOf("parameter", PARAMETERS),
    area: oneOf("area", Object.keys(AREAS)),
    ...Object.fromEntries(Object.keys(THOUSAND).map((name) => [name, fields.get(name) ?? ""])),
    point: oneOf("point", [...pointById.keys()]),
    zoom: isBox ? zoom : null,
    sort: oneOf("sort", headings.map((heading) => heading.textContent)),
    descending: fields.get("order") === "descending",
    onlyMasked: fields.get("resists") === "power",
    allRows: fields.get("rows") === "all",
  });
  for (const facet of Object.keys(FACETS)) {
    const known = fields.getAll(facet).filter((value) => ALL_VALUES[facet].includes(value));
    view[facet] = known.length || fields.get(facet) === "" ? known : DEFAULT_VIEW[facet];
  }
  settleView();
  leadToResults();
}
