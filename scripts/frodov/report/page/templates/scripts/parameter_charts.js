// Cycles and memory against one parameter. Along a line, all else is fixed.

const LINE_DASHES = ["solid", "dash", "dot", "dashdot"];
const FIRST_PARAMETERS = ["t_k", "t_ed"];
const PARAMETERS = distinct([...FIRST_PARAMETERS, ...data.points.flatMap((point) => Object.keys(point.params))]);

function curvesOver(name, spots) {
  const others = (spot) => Object.entries(spot.params).filter(([other]) => other !== name);
  const having = spots.filter((spot) => Object.hasOwn(spot.params, name)).sort((a, b) => a.params[name] - b.params[name]);
  return groupsOf(having, (spot) => [Object.keys(FACETS).map((facet) => spot[facet]), others(spot)])
    .filter((curve) => curve.length > 1);
}

function drawOverParameter(target, name, curves, title, value) {
  const placed = curves.map((curve) => curve.map((spot) => ({ ...spot, x: spot.params[name], y: value(spot) })));
  const spots = placed.flat();
  const values = distinct(spots.map((spot) => spot.x));
  const lines = placed.map((curve, index) => ({
    mode: "lines",
    x: curve.map((spot) => spot.x),
    y: curve.map((spot) => spot.y),
    hoverinfo: "skip",
    line: { color: colourOf(curve[0]), width: 1.3, dash: LINE_DASHES[index % LINE_DASHES.length] },
  }));
  plot(target, [...lines, markerTrace(spots, colourOf, (spot) => [figuresOf(spot)]), ringTrace(spots)], {
    width: isNarrow() ? chartWidth() : Math.floor(chartWidth() / 2),
    height: 300,
    xaxis: { ...axis(escaped(name), values), ...(values.length === 2 && { tickvals: values }) },
    yaxis: axis(title, spots.map((spot) => spot.y)),
  });
}

function drawParameterCharts({ spots, unit }) {
  const section = byId("by-parameter");
  const varied = PARAMETERS.filter((name) => curvesOver(name, spots).length);
  section.hidden = !varied.length;
  if (section.hidden) return;
  const name = varied.includes(view.parameter) ? view.parameter : varied[0];
  const curves = curvesOver(name, spots);
  section.querySelector("h2").textContent = `${capitalised(unit)} and memory against ${name}: ${viewTitle()}`;
  byId("parameter").replaceChildren(...varied.map((each) => new Option(each, each, false, each === name)));
  const meanings = distinct(curves.map(([first]) => first.meanings[name]).filter(Boolean));
  byId("parameter-meaning").textContent = meanings.length ? `${capitalised(meanings.join("; or "))}.` : "";
  setKey(section.querySelector(".key"), curves.map(([first]) => {
    const fixed = Object.entries(first.params).filter(([other]) => other !== name).map((pair) => pair.join("="));
    const words = [first.series, ...fixed, `on ${first.core}`].join(" ");
    return [glyph(shapeOf(first.core)[1], colourOf(first)), `${words} `, schemeTag(first)];
  }));
  drawOverParameter(byId("parameter-cycles"), name, curves, unit, (spot) => spot.y);
  drawOverParameter(byId("parameter-memory"), name, curves, "bytes", (spot) => spot.x);
}

function setUpParameterCharts() {
  byId("parameter").onchange = ({ target }) => change({ parameter: target.value });
}
