// Every action changes the view, and the whole page is then shown from it.

let chosenFrom = null;

function showView() {
  const shown = selection();
  showFilters();
  drawMemoryChart(shown);
  showChooser();
  drawParameterCharts(shown);
  showTable(shown);
  showPanel(shown);
  drawBreakdown(shown);
  drawAreaChart();
  drawGenerators();
}

function change(changes) {
  Object.assign(view, changes);
  showView();
  writeFragment();
}

function filter(facet, values) {
  view[facet] = values;
  const hidesChosen = view.point && !passes(pointById.get(view.point), facet);
  change({ zoom: null, point: hidesChosen ? null : view.point });
}

// To another size, operation or measure.
function goTo(changes) {
  Object.assign(view, changes);
  settleView();
  leadToResults();
  change({ zoom: null });
}

// `from` is the chart or the button that it was chosen in.
function choose(id, from) {
  const point = pointById.get(id);
  if (isOfSizeAndOp(point)) change({ point: id });
  else goTo({ size: point.size, op: point.op, point: id });
  chosenFrom = from;
  if (from) keepAbovePanel(from);
}

function showLinkedView() {
  readFragment();
  showView();
}

function setPrinting(is) {
  isPrinting = is;
  showView();
}

setUpFilters();
setUpPanel();
setUpTable();
setUpPlainTables();
setUpChooser();
setUpParameterCharts();
showLinkedView();
setUpMemoryChart();
addEventListener("hashchange", showLinkedView);
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
// Also when a scroll bar appears, which resizes no window. In the next frame, as drawing resizes too.
new ResizeObserver(() => {
  if (memoryChart.layout.width !== chartWidth()) requestAnimationFrame(showView);
}).observe(document.querySelector("main"));
