"use strict";
// Sorting and searching the class. A long table shows its first rows, which keeps both instant.
const SHOWN_AT_FIRST = 400;
const section = document.getElementById("students");
const body = section.querySelector("tbody");
const search = section.querySelector("input");
const counter = section.querySelector("[role=status]");
const headers = [...section.querySelectorAll("thead th")];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const rows = [...body.rows].map((element) => {
  const cells = [...element.cells].map((cell) => cell.textContent);
  return { element, cells, text: cells.join(" ").toLowerCase() };
});
const showAll = Object.assign(document.createElement("button"), { textContent: "Show all" });
let most = SHOWN_AT_FIRST;

function show() {
  const wanted = search.value.trim().toLowerCase();
  const found = rows.filter((row) => row.text.includes(wanted));
  body.replaceChildren(...found.slice(0, most).map((row) => row.element));
  counter.textContent = `Showing ${body.rows.length} of ${rows.length}`;
  showAll.hidden = found.length <= most;
}

function sortBy(header, column) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const number = (text) => (text ? parseFloat(text) : -1);
  const compare = header.classList.contains("n") ? (a, b) => number(a) - number(b) : byName;
  rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
  for (const other of headers) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  show();
}

function showEveryone() {
  most = Infinity;
  show();
}

headers.forEach((header, column) => {
  const button = document.createElement("button");
  button.textContent = header.textContent;
  button.addEventListener("click", () => sortBy(header, column));
  header.replaceChildren(button);
});
search.addEventListener("input", show);
showAll.addEventListener("click", showEveryone);
window.addEventListener("beforeprint", showEveryone);
section.append(showAll);
section.querySelector(".needs-script").hidden = false;
show();
