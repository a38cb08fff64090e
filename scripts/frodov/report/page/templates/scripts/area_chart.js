// Cycles against LUTs: our cores, and the dedicated designs that others published.

const DESIGN_LOOKS = [["solid", "─✕─"], ["dot", "┈✕┈"], ["dash", "╌✕╌"], ["dashdot", "·✕·"]];

function designTrace(line, index) {
  return {
    mode: line.length > 1 ? "lines+markers" : "markers+text",
    text: line.map((design) => (design.isToday ? escaped(design.name) : "")),
    textposition: "top center",
    cliponaxis: false,
    x: line.map((design) => design.luts),
    y: line.map((design) => design.cycles),
    hoverinfo: "text",
    hovertext: line.map((design) => hoverText([`quoted: ${design.name}`, `${brief(design.cycles)} cycles; ${grouped(design.luts)} LUTs`])),
    line: { color: GREY, width: 1, dash: DESIGN_LOOKS[index][0] },
    marker: { symbol: "x-thin-open", size: 8, color: GREY, line: { width: 1.5 } },
  };
}

function drawAreaChart() {
  const section = byId("by-area");
  if (!section) return;
  const spots = data.area
    .map(({ id, luts }) => ({ ...pointById.get(id), x: luts, y: pointById.get(id).cycles }))
    .filter((spot) => isOfSizeAndOp(spot) && passes(spot, "scheme") && passes(spot, "run"));
  section.hidden = !spots.length;
  if (section.hidden) return;
  const designs = data.designs.filter(isOfSizeAndOp);
  const lines = groupsOf(designs, (design) => design.name);
  const isByRun = COLOURED === "run";
  const colour = (spot) => (isByRun ? colourOf(spot) : inTurn("scheme", spot.scheme));
  const nameOf = (spot) => (isByRun ? `${spot.run}: ${spot.scheme}` : spot.scheme);
  const schemeEntry = ([spot]) => [glyph(spot.isStandard ? "●" : "○", colour(spot)), `${nameOf(spot)} `, schemeTag(spot)];
  const fast = data.synthesised.filter((core) => core.engineClock > 1 && spots.some((spot) => spot.core === core.name));
  const clocks = (core) => `The engine of ${core.name} takes ${core.engineClock} clocks in each cycle shown here; a quoted design takes one.`;
  byId("engine-clocks").textContent = distinct(fast.map(clocks)).join(" ");
  section.querySelector("h3").textContent = viewTitle();
  setKey(section.querySelector(".key"), [
    ...groupsOf(spots, nameOf).map(schemeEntry),
    ...distinct(spots.map((spot) => spot.core)).map((core) => [glyph(shapeOf(core)[1]), core]),
    ...lines.map(([{ name }], index) => [glyph(DESIGN_LOOKS[index][1], GREY), `quoted: ${name}`]),
  ]);
  const ours = markerTrace(spots, colour, (spot) => [figuresOf(spot), `${grouped(spot.x)} LUTs`]);
  plot(section.querySelector(".chart"), [...lines.map(designTrace), ours, ringTrace(spots)], {
    height: scatterHeight(),
    // The zero makes this axis linear.
    xaxis: axis("LUTs on Xilinx 7", [0, ...spots.map((spot) => spot.x), ...designs.map((design) => design.luts)]),
    yaxis: axis("cycles", [...spots.map((spot) => spot.y), ...designs.map((design) => design.cycles)]),
  });
}
