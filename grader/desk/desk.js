"use strict";
// Whatever has a data-key is worked by that key: a field gets the focus, and anything else is clicked.
let isLeaving = false;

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
  const element = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!element) return;
  event.preventDefault();
  // A second request could call off a save that is still on its way.
  if (!isLeaving && !event.repeat) work(element);
});

const whom = document.getElementById("whom");
document.addEventListener("submit", (event) => {
  if (isLeaving) return event.preventDefault();
  const field = event.target.elements.whom;
  if (field && whom) field.value = whom.value;
  isLeaving = true;
  setTimeout(() => (isLeaving = false), 10000);
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-key]");
  if (link && !link.target && !(event.ctrlKey || event.metaKey || event.shiftKey)) isLeaving = true;
});
window.addEventListener("pageshow", () => (isLeaving = false));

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
  const [page, top] = JSON.parse(sessionStorage.getItem("scrolled") ?? "[]");
  const first = sources.querySelector(".flagged");
  if (page === location.pathname) sources.scrollTop = top;
  else if (first) sources.scrollTop = first.offsetTop - sources.clientHeight / 3;
  window.addEventListener("pagehide", () =>
    sessionStorage.setItem("scrolled", JSON.stringify([location.pathname, sources.scrollTop])));
}
