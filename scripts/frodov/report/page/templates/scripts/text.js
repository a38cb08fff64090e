// Puts text on the page. Names come from a file, so none is ever read as markup.

const byId = (id) => document.getElementById(id);
const grouped = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 0 });
const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 }).format;
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(text, onclick) {
  return element("button", { type: "button", onclick }, text);
}

function glyph(character, colour = "#222") {
  const made = element("span", { className: "glyph", ariaHidden: "true" }, character);
  made.style.color = colour;
  return made;
}

function setKey(list, entries) {
  list.replaceChildren(...entries.map((pieces) => element("li", {}, ...pieces)));
}

// Hides the element if there is nothing to say.
function setText(target, text) {
  target.textContent = text;
  target.hidden = !text;
}

// Plotly reads tags and entities in its labels.
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

// Plotly wraps nothing itself. Returns escaped lines.
function wrapped(text, width) {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "gu")) ?? [];
  return lines.map(escaped);
}
