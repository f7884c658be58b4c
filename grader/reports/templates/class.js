"use strict";
const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const form = document.getElementById("filters");
const headers = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const names = new Map(rows.map((row) => [row, folded(`${row.cells[0].textContent} ${row.dataset.keys}`)]));
let order = null;

function hasVerdict(row, verdict) {
  const own = [...row.querySelectorAll(".verdict")].map((each) => each.textContent);
  return own.includes(verdict) && (verdict !== "correct" || own.every((each) => each === verdict));
}

function filterTable({ student, section, verdict, tag }) {
  const words = folded(student).split(/[\s,]+/);
  for (const row of rows) {
    row.hidden = !(
      words.every((word) => names.get(row).includes(word)) &&
      (!section || row.dataset.section === section) &&
      (!verdict || hasVerdict(row, verdict)) &&
      (!tag || [...row.querySelectorAll(".tag")].some((each) => each.textContent === tag))
    );
  }
}

// The look list, the mistakes and the changes keep only the students of the section.
function filterLists(section) {
  for (const item of document.querySelectorAll(".of-students")) {
    const students = [...item.querySelectorAll("[data-section]")];
    for (const each of students) each.hidden = Boolean(section) && each.dataset.section !== section;
    const count = students.filter((each) => !each.hidden).length;
    for (const each of item.querySelectorAll(".count")) each.textContent = count;
    item.hidden = count === 0;
  }
  for (const more of document.querySelectorAll("details.more")) {
    const count = more.querySelectorAll(".of-students:not([hidden])").length;
    more.firstElementChild.textContent = `The other ${count}`;
    more.hidden = count === 0;
    if (section) more.open = true;
  }
}

function sort() {
  const { column, sign } = order;
  for (const header of headers) header.removeAttribute("aria-sort");
  headers[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [row.cells[column], row]);
  keyed.sort(([a], [b]) =>
    sign * ("order" in a.dataset ? a.dataset.order - b.dataset.order : collator.compare(a.textContent, b.textContent)));
  table.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
}

function filter() {
  const chosen = Object.fromEntries(new FormData(form));
  filterTable(chosen);
  filterLists(chosen.section);
  const shown = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  form.querySelector("output").value = shown;
  const stated = Object.entries(chosen).filter(([, value]) => value).map(([name, value]) => `${name} “${value}”`);
  document.getElementById("filtered").textContent = stated.length ? `Filtered by ${stated.join(", ")}: ${shown}.` : "";
  history.replaceState({ chosen, order }, "");
}

// Back loads a file anew. The browser then fills the controls in as they were, but only after the scripts have run.
function restore() {
  const saved = history.state ?? { chosen: {}, order: null };
  for (const [name, value] of Object.entries(saved.chosen)) if (form.elements[name]) form.elements[name].value = value;
  order = saved.order;
  if (order) sort();
  filter();
}

for (const each of document.querySelectorAll(".filters")) each.hidden = false;
document.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const column = button.parentElement.cellIndex;
    order = { column, sign: order?.column === column ? -order.sign : 1 };
    sort();
    filter();
  });
}
// A link within the page makes a new step in the history, which has no state yet.
window.addEventListener("hashchange", filter);
window.addEventListener("pageshow", restore);
restore();
