"use strict";
// Whatever has a data-key is worked by that key: a field gets the focus, and anything else is clicked.
let isLeaving = false;
let isSaving = false;
const waiting = [];

// What is kept for the next page is only used if that shows the same student.
function keep(name, value) {
  sessionStorage.setItem(name, JSON.stringify([location.pathname, value]));
}

function kept(name) {
  const [page, value] = JSON.parse(sessionStorage.getItem(name) ?? "[]");
  sessionStorage.removeItem(name);
  return page === location.pathname ? value : undefined;
}

const withKey = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);

function work(element) {
  if (element.matches("a, button")) {
    element.click();
  } else {
    element.focus();
    element.select?.();
  }
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.target.matches("input, textarea")) return;
  const element = withKey(event.key);
  if (!element) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!isLeaving) return work(element);
  // A second request could call off a save that is still on its way, so the key waits for the next page.
  // After the key of a field comes text, which must not be taken for more keys.
  if (isSaving) waiting.push(event.key);
  keep("keys", waiting);
  isSaving &&= element.matches("a, button");
});

const whom = document.getElementById("whom");
document.addEventListener("submit", (event) => {
  if (isLeaving) return event.preventDefault();
  const field = event.target.elements.whom;
  if (field && whom) field.value = whom.value;
  isLeaving = isSaving = true;
  const others = [...document.querySelectorAll("#panel input:not([type=hidden])")].filter((each) => each.form !== event.target);
  const begun = others.filter((each) => each.value !== each.defaultValue);
  keep("typed", begun.map((each) => [each.form.getAttribute("id"), each.name, each.value]));
  setTimeout(() => (isLeaving = false), 10000);
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-key]");
  if (link && !link.target && !(event.ctrlKey || event.metaKey || event.shiftKey)) isLeaving = true;
});
window.addEventListener("pageshow", (event) => (isLeaving &&= !event.persisted));

function showWhom() {
  for (const list of document.querySelectorAll("[data-whom]")) list.hidden = list.dataset.whom !== whom.value;
  whom.closest("section").classList.toggle("for-many", whom.value !== "");
}
if (whom) {
  whom.addEventListener("input", showWhom);
  showWhom();
}

// A click on a line of source begins a comment on it.
const comment = document.getElementById("comment");
for (const listing of comment ? document.querySelectorAll("pre.source") : []) {
  const lines = [...listing.querySelectorAll(":scope > span")];
  listing.addEventListener("click", (event) => {
    const line = lines.findIndex((each) => each.contains(event.target)) + 1;
    const isGraded = [...comment.elements.file.options].some((each) => each.value === listing.dataset.file);
    if (!line || !isGraded || !getSelection().isCollapsed) return;
    comment.elements.file.value = listing.dataset.file;
    comment.elements.line.value = line;
    comment.elements.reason.focus();
  });
}

// The sources stay where they were while one student is marked, and begin at the first finding.
const sources = document.getElementById("sources");
if (sources) {
  const top = kept("scrolled");
  const first = sources.querySelector(".flagged");
  if (top !== undefined) sources.scrollTop = top;
  else if (first) sources.scrollTop = first.offsetTop - sources.clientHeight / 3;
  window.addEventListener("pagehide", () => keep("scrolled", sources.scrollTop));
}

for (const [form, name, value] of kept("typed") ?? []) document.getElementById(form).elements[name].value = value;
const [next, ...later] = kept("keys") ?? [];
if (next && withKey(next) && !document.querySelector("[role=alert]")) {
  waiting.push(...later);
  keep("keys", waiting);
  work(withKey(next));
}
