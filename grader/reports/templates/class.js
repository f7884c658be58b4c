"use strict";
const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const form = document.querySelector(".filters");
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const names = new Map(rows.map((row) => [row, folded(row.cells[0].textContent)]));

function filter() {
  const { student, section, verdict } = Object.fromEntries(new FormData(form));
  const wanted = folded(student.trim());
  for (const row of rows) {
    row.hidden =
      !names.get(row).includes(wanted) ||
      Boolean(section && row.dataset.section !== section) ||
      Boolean(verdict && !row.querySelector(`.v-${verdict}`));
  }
  form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [row.cells[header.cellIndex], row]);
  keyed.sort(([a], [b]) =>
    sign * ("order" in a.dataset ? a.dataset.order - b.dataset.order : collator.compare(a.textContent, b.textContent)));
  table.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
filter();
