const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const form = document.getElementById("filters");
const headers = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const folded = (text) => text.normalize("NFD").replace(/[\p{M}'`‘’ʼ´]/gu, "").toLowerCase();
const names = new Map(rows.map((row) => [row, folded(`${row.cells[0].textContent} ${row.dataset.keys}`)]));
const views = new Map([...document.querySelectorAll("template")].map((each) => [each.dataset.section, [...each.content.children]]));
views.set("", [...document.querySelectorAll("#view, #contest")]);
const saved = history.state ?? { chosen: {}, order: null };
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

// The page holds a view of each section, which takes the place of the one that is shown.
function showSection(section = "") {
  for (const part of views.get(section) ?? views.get("")) {
    const shown = document.getElementById(part.id);
    if (shown !== part) shown.replaceWith(part);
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
  showSection(chosen.section);
  const shown = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  form.querySelector("output").value = shown;
  const stated = Object.entries(chosen).filter(([, value]) => value).map(([name, value]) => `${name} “${value}”`);
  document.getElementById("filtered").textContent = stated.length ? `Filtered by ${stated.join(", ")}: ${shown}.` : "";
  remember();
}

const folds = () => [...document.querySelectorAll("details")];

function remember() {
  const chosen = Object.fromEntries(new FormData(form));
  history.replaceState({ chosen, order, open: folds().map((each) => each.open), top: window.scrollY }, "");
}

// Back loads a file anew. The browser then fills the controls in as they were, but only after the scripts have run.
function restore() {
  for (const [name, value] of Object.entries(saved.chosen)) if (form.elements[name]) form.elements[name].value = value;
  order = saved.order;
  if (order) sort();
  filter();
  if (saved.open?.length === folds().length) folds().forEach((each, at) => (each.open = saved.open[at]));
  if (saved.top) window.scrollTo(0, saved.top);
  remember();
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
window.addEventListener("hashchange", remember);
document.addEventListener("click", (event) => event.target.closest("a") && remember());
window.addEventListener("pageshow", (event) => event.persisted || restore());
restore();
