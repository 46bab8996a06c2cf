// What both pages are made of. Users' text only ever becomes text.

import { say } from "./words.js";

const MOST_UNFOLDED = 3;

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Moves only what is out of place, so that focus and the scroll position stay.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

function remarkRow({ severity = "note", code, message, detail }) {
  const row = element("li", severity, message);
  if (code) row.dataset.code = code;
  if (detail) row.append(element("small", "", detail));
  return row;
}

function foldedRows(remarks, isOpen) {
  const { severity, code } = remarks[0];
  const fold = Object.assign(element("details"), { open: isOpen });
  fold.dataset.code = code;
  const summary = `${say(`gallery.${severity}s`, { count: remarks.length })}: ${code}`;
  fold.append(element("summary", "", summary), element("ul", "remarks"));
  fold.lastChild.append(...remarks.map(remarkRow));
  const row = element("li", severity);
  row.append(fold);
  return [row];
}

// Errors come first. Findings that share a code take one row, which stays open over a refresh.
export function listRemarks(list, remarks) {
  const opened = Array.from(list.querySelectorAll("details[open]"), (fold) => fold.dataset.code);
  const kinds = new Map();
  for (const remark of remarks) {
    if (!kinds.has(remark.code)) kinds.set(remark.code, []);
    kinds.get(remark.code).push(remark);
  }
  const rows = [...kinds].flatMap(([code, alike]) =>
    code && alike.length > MOST_UNFOLDED ? foldedRows(alike, opened.includes(code)) : alike.map(remarkRow),
  );
  list.replaceChildren(...rows);
}
