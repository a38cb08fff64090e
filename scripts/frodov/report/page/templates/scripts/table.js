// The table of results: which rows it shows, and their order. Each result is one tbody.

const table = byId("results");
const headings = [...table.querySelectorAll("th")];
const bodies = [...table.tBodies];

function sortedBodies() {
  const heading = headings.find(({ textContent }) => textContent === view.sort);
  return heading ? sortedUnder(heading, view.descending, bodies, (body) => body.rows[0].cells[heading.cellIndex]) : bodies;
}

function showTable({ points, fronts }) {
  const shown = new Set((view.allRows ? data.points : points).map((point) => point.id));
  const frontOf = new Map(fronts.flat().map((spot) => [spot.id, spot.isStandard ? "standard" : "other"]));
  for (const body of bodies) {
    const { id } = body.dataset;
    body.classList.toggle("filtered-out", !shown.has(id));
    body.ariaCurrent = id === view.point ? "true" : null;
    body.querySelector(".front").textContent = frontOf.get(id) ?? "";
    const bytes = pointById.get(id)[view.measure];
    body.querySelector(".memory").textContent = bytes === null ? "-" : grouped(bytes);
  }
  for (const heading of headings) {
    const order = view.descending ? "descending" : "ascending";
    heading.ariaSort = heading.textContent === view.sort ? order : null;
  }
  const sorted = sortedBodies();
  // Moving a row loses the focus.
  if (sorted.some((body, index) => body !== table.tBodies[index])) table.append(...sorted);
  byId("table-measure").textContent = measureName();
  byId("all-rows").checked = view.allRows;
  byId("row-count").textContent = `${shown.size} of ${bodies.length} results.`;
}

function setUpTable() {
  byId("all-rows").onchange = ({ target }) => change({ allRows: target.checked });
  for (const heading of headings) {
    const sort = heading.textContent;
    heading.onclick = () => change({ sort, descending: view.sort === sort && !view.descending });
  }
  for (const body of bodies) {
    const show = body.querySelector("button");
    show.onclick = () => {
      choose(body.dataset.id, show);
      byId("copy").focus({ preventScroll: true });
    };
  }
}
