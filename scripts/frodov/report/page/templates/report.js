"use strict";

const views = [...document.querySelectorAll(".view")];
const selects = [...document.querySelectorAll("#choice select")];
const tooltip = document.getElementById("tooltip");
const table = document.getElementById("results");
const onlyChosen = document.getElementById("only-chosen");

// Choosing a view

function show(chosen) {
  for (const view of views) view.hidden = view !== chosen;
  for (const select of selects) select.value = chosen.dataset[select.id];
  hideTooltip();
  filterRows();
}

// Not every combination was measured: the changed selector wins, and the others follow if they must.
function choose(changed) {
  const agrees = (view, select) => view.dataset[select.id] === select.value;
  const score = (view) => selects.filter((select) => agrees(view, select)).length;
  const possible = views.filter((view) => agrees(view, changed));
  show(possible.reduce((best, view) => (score(view) > score(best) ? view : best)));
}

function filterRows() {
  for (const row of table.tBodies[0].rows) {
    row.hidden = onlyChosen.checked && views[row.dataset.view].hidden;
  }
}

// The tooltip

const REACH_PIXELS = 14;
const SAME_SPOT_PIXELS = 1.5;
const MOST_IN_TOOLTIP = 4;

function centre(point) {
  const box = point.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

// By distance and not by the element under the pointer, so that covered points can be reached.
function pointsNear(view, event) {
  const near = [...view.querySelectorAll(".point")]
    .map((point) => {
      const { x, y } = centre(point);
      return { point, distance: Math.hypot(x - event.clientX, y - event.clientY) };
    })
    .filter(({ distance }) => distance <= REACH_PIXELS)
    .sort((a, b) => a.distance - b.distance);
  return near
    .filter(({ distance }) => distance <= near[0].distance + SAME_SPOT_PIXELS)
    .slice(0, MOST_IN_TOOLTIP)
    .map(({ point }) => point);
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// In pieces, since a line would otherwise break after the dashes of a flag.
function commandElement(command) {
  const code = element("code", "");
  for (const piece of command.split(/ (?=--)/)) code.append(element("span", piece), " ");
  return code;
}

function hideTooltip() {
  tooltip.hidden = true;
  for (const point of document.querySelectorAll(".point.active")) point.classList.remove("active");
}

function showTooltip(points) {
  hideTooltip();
  if (points.length === 0) return;
  tooltip.replaceChildren();
  for (const point of points) {
    const { title, figures, command } = point.dataset;
    tooltip.append(element("strong", title), element("span", figures), commandElement(command));
    point.classList.add("active");
  }
  tooltip.hidden = false;
  const { x, y } = centre(points[0]);
  const left = Math.min(x + REACH_PIXELS, document.documentElement.clientWidth - tooltip.offsetWidth);
  const above = y - REACH_PIXELS - tooltip.offsetHeight;
  tooltip.style.left = `${scrollX + Math.max(0, left)}px`;
  tooltip.style.top = `${scrollY + (above >= 0 ? above : y + REACH_PIXELS)}px`;
}

function keepCommands(view, points) {
  const kept = view.querySelector(".kept");
  kept.textContent = points.map((point) => point.dataset.command).join("\n").trim();
  kept.hidden = kept.textContent === "";
}

// Sorting

const collator = new Intl.Collator("en", { numeric: true });

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const key = (row) => {
    const cell = row.cells[header.cellIndex];
    return cell.dataset.value ?? cell.textContent;
  };
  const body = table.tBodies[0];
  const rows = [...body.rows].sort((first, second) => {
    const [a, b] = [key(first), key(second)];
    // Empty cells stay last in both directions.
    return (a === "") - (b === "") || sign * compare(a, b);
  });
  for (const row of rows) body.append(row);
}

for (const select of selects) select.addEventListener("change", () => choose(select));
onlyChosen.addEventListener("change", filterRows);
for (const header of table.tHead.rows[0].cells) header.addEventListener("click", () => sortBy(header));
for (const view of views) {
  const chart = view.querySelector(".chart");
  chart.addEventListener("pointermove", (event) => showTooltip(pointsNear(view, event)));
  chart.addEventListener("pointerleave", hideTooltip);
  chart.addEventListener("click", (event) => {
    const points = pointsNear(view, event);
    showTooltip(points);
    keepCommands(view, points);
  });
  for (const point of chart.querySelectorAll(".point")) {
    point.addEventListener("focus", () => showTooltip([point]));
    point.addEventListener("blur", hideTooltip);
    point.addEventListener("keydown", (event) => {
      if (event.key === "Enter") keepCommands(view, [point]);
      if (event.key === "Escape") hideTooltip();
    });
  }
}
show(views[0]);
