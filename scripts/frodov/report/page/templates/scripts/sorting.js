// Sorts the rows of a table by a column.

const collator = new Intl.Collator("en", { numeric: true });
const FACTORS = { k: 1e3, M: 1e6, G: 1e9 };

// As in "1,234", "+5,163" or "about 5.5M". Null if the text has no number.
function numberIn(text) {
  const [, digits, suffix] = text.replaceAll(",", "").match(/(-?\d+(?:\.\d+)?)([kMG]\b)?/) ?? [];
  return digits === undefined ? null : Number(digits) * (FACTORS[suffix] ?? 1);
}

// `cellOf` gives an item's cell under the heading. Cells without a value stay last in both directions.
function sortedUnder(heading, isDescending, items, cellOf) {
  const isNumeric = heading.classList.contains("number");
  const compare = isNumeric ? (a, b) => a - b : collator.compare;
  const key = (item) => {
    const cell = cellOf(item);
    return isNumeric ? numberIn(cell.dataset.value ?? cell.textContent) : cell.textContent || null;
  };
  return items
    .map((item) => [key(item), item])
    .sort(([a], [b]) => (a === null) - (b === null) || (isDescending ? -1 : 1) * compare(a, b))
    .map(([, item]) => item);
}

function setUpPlainTables() {
  for (const heading of document.querySelectorAll(".sortable th")) {
    heading.onclick = () => {
      const isDescending = heading.ariaSort === "ascending";
      const [body] = heading.closest("table").tBodies;
      for (const other of heading.parentElement.cells) other.ariaSort = null;
      heading.ariaSort = isDescending ? "descending" : "ascending";
      body.append(...sortedUnder(heading, isDescending, [...body.rows], (row) => row.cells[heading.cellIndex]));
    };
  }
}
