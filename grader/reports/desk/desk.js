"use strict";
// Whatever has a data-key is worked by that key: a field gets the focus, and anything else is clicked.
//
// A page that is being loaded hears no keys. So links and forms are fetched, and their answer takes the place of the
// body. What is pressed meanwhile waits, and is then played in order, just as a slower typist would have pressed it.

let isBusy = false;
const waiting = [];
// For each page, the fields that were begun there and not yet saved.
const drafts = new Map();
let shownPath = location.pathname;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const placeOf = (field) => [field.form.getAttribute("id"), field.name];
const fieldAt = ([form, name]) => byId(form)?.elements[name];
const isChanged = (field) => field.value !== field.dataset.saved;
// A line alone is no comment yet.
const isBegun = (form) => all("input[data-saved]", form).some((each) => each.name !== "line" && isChanged(each));

// Asking the desk

function setBusy(value) {
  isBusy = value;
  document.documentElement.setAttribute("aria-busy", value);
}

function dataOf(form, button) {
  if (form.elements.whom) form.elements.whom.value = byId("whom")?.value ?? "";
  return new URLSearchParams(new FormData(form, button));
}

function complain(...nodes) {
  const alert = Object.assign(document.createElement("p"), { className: "problem" });
  alert.setAttribute("role", "alert");
  alert.append("Not done: ", ...nodes);
  document.querySelector(".status p").replaceWith(alert);
  waiting.length = 0;
}

function forget(form) {
  for (const field of form ? all("input[data-saved]", form) : []) field.value = field.dataset.saved;
}

// Sends these forms and then the request, unless one is refused. `request` has a url, and may have a body and a form.
async function ask(begun, request) {
  for (const [form, body] of begun) {
    const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" });
    if (answer.type !== "opaqueredirect") return show(answer, location.href);
    forget(form);
  }
  const answer = await fetch(request.url, request.body ? { method: "POST", body: request.body } : {});
  if (answer.ok) forget(request.form);
  await show(answer, answer.ok ? answer.url : location.href);
}

async function go(request, isLeaving) {
  if (isBusy) return;
  setBusy(true);
  const begun = isLeaving ? all("form").filter(isBegun) : [];
  try {
    await ask(begun.map((form) => [form, dataOf(form)]), request);
  } catch {
    complain("the desk does not answer. Is `grade review` still running?");
  }
  setBusy(false);
  while (waiting.length && !isBusy) waiting.shift()();
}

async function show(answer, url) {
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!page.querySelector(".status")) return complain(page.querySelector("[role=alert]")?.textContent ?? answer.statusText);
  const path = new URL(url).pathname;
  const scrolled = path === shownPath ? all(".panes > section").map((each) => [each.id, each.scrollTop]) : [];
  const wasChoosing = document.activeElement.matches("select[name=section]");
  const begun = all("form").filter(isBegun).flatMap((form) => all("input[data-saved], select", form));
  drafts.set(shownPath, begun.map((field) => [placeOf(field), field.value]));

  document.title = page.title;
  document.body.replaceWith(page.body);
  if (path !== shownPath) window.scrollTo(0, 0);
  shownPath = path;
  for (const [place, value] of drafts.get(path) ?? []) if (fieldAt(place)) fieldAt(place).value = value;
  drafts.delete(path);
  begin();
  for (const [id, top] of scrolled) byId(id).scrollTop = top;
  if (wasChoosing) document.querySelector("select[name=section]")?.focus();
  // The keys after a refusal were meant for a page on which all had gone well. Only a field may have them, as text.
  if (!focusRefusedField() && !answer.ok) waiting.length = 0;
  history[url === location.href ? "replaceState" : "pushState"](null, "", url);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const data = dataOf(form, event.submitter);
  if (form.method === "get") return go({ url: `./?${data}` }, true);
  go({ url: form.action, body: data, form }, data.has("looked") || form.matches(".leaves"));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    return go({ url: link.href }, true);
  }
  beginCommentAt(event.target);
  if (isBusy && event.isTrusted && event.detail && document.activeElement.matches("input")) {
    const place = placeOf(document.activeElement);
    waiting.push(() => fieldAt(place)?.focus());
  }
});

window.addEventListener("popstate", () => {
  if (location.pathname !== shownPath || !location.hash) go({ url: location.href }, false);
});

window.addEventListener("beforeunload", (event) => {
  if (all("form").some(isBegun) || [...drafts.values()].some((each) => each.length)) event.preventDefault();
});

// Keys

// In the list of files, a letter chooses a file.
const takesText = (element) => element.matches("input, select:not([data-key])");

function work(key) {
  const element = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (element?.matches("a, button")) {
    element.click();
  } else {
    element?.focus();
    element?.select?.();
  }
  return Boolean(element);
}

function type(text) {
  const field = document.activeElement;
  if (field.matches("input")) field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
}

function moveFocus(step) {
  const stops = all("a[href], button, select, input:not([type=hidden]), [tabindex]").filter((each) => each.offsetParent);
  const next = stops[stops.indexOf(document.activeElement) + step];
  next?.focus();
  next?.select?.();
}

function choose(list, index) {
  if (!list.options[index]) return;
  list.selectedIndex = index;
  list.dispatchEvent(new Event("change", { bubbles: true }));
}

// Does what the browser would have done with a key that had to wait.
function play(key, isShifted) {
  const focused = document.activeElement;
  if (key === "Escape") return focused.blur();
  if (key === "Tab") return moveFocus(isShifted ? -1 : 1);
  if (focused.matches("input")) {
    if (key === "Enter") return focused.form.requestSubmit();
    if (key !== "Backspace") return key.length === 1 && type(key);
    if (focused.selectionStart === focused.selectionEnd && focused.selectionStart) focused.selectionStart -= 1;
    return type("");
  }
  if (focused.matches("select") && key.startsWith("Arrow")) {
    return choose(focused, focused.selectedIndex + (key === "ArrowUp" ? -1 : 1));
  }
  if (takesText(focused)) {
    return choose(focused, [...focused.options].findIndex((each) => each.text.startsWith(key)));
  }
  if (key === "Enter" && focused.matches("a, button")) return focused.click();
  work(key);
}

document.addEventListener("keydown", (event) => {
  const { key, shiftKey } = event;
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isCommand) return;
  if (isBusy) {
    if (key.length > 1 && !["Enter", "Tab", "Backspace", "Escape", "ArrowUp", "ArrowDown"].includes(key)) return;
    event.preventDefault();
    if (!event.repeat) waiting.push(() => play(key, shiftKey));
  } else if (key === "Escape") {
    document.activeElement.blur();
  } else if (!takesText(event.target) && !event.repeat && work(key)) {
    event.preventDefault();
  }
});

document.addEventListener("paste", (event) => {
  if (!isBusy) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text");
  waiting.push(() => type(text));
});

// The page

// A button gives its item to those who are chosen, or takes it back if this marker has given it to just them.
function showWhom() {
  const whom = byId("whom")?.value ?? "";
  for (const list of all("[data-whom]")) list.hidden = list.dataset.whom !== whom;
  byId("panel")?.classList.toggle("for-many", whom !== "");
  for (const button of all("[data-sends]")) {
    const sends = JSON.parse(button.dataset.sends);
    [button.name, button.value] = sends[whom] ?? sends.give;
  }
}

document.addEventListener("change", (event) => {
  if (event.target.id === "whom") showWhom();
  if (event.target.name === "section") event.target.form.requestSubmit(document.querySelector("[name=show][aria-pressed=true]"));
});

function beginCommentAt(clicked) {
  const listing = clicked.closest("pre.source");
  const fields = byId("comment")?.elements;
  if (!listing || !fields || !getSelection().isCollapsed) return;
  const line = all(":scope > span", listing).findIndex((each) => each.contains(clicked)) + 1;
  if (!line || ![...fields.file.options].some((each) => each.value === listing.dataset.file)) return;
  fields.file.value = listing.dataset.file;
  fields.line.value = line;
  fields.reason.focus();
}

function focusRefusedField() {
  const field = document.querySelector("[aria-invalid]");
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
  return Boolean(field);
}

function begin() {
  showWhom();
  document.querySelector("tr.current")?.scrollIntoView({ block: "center" });
  const sources = byId("sources");
  const first = sources?.querySelector(".flagged");
  if (first) sources.scrollTop = first.offsetTop - sources.clientHeight / 3;
}

begin();
