// The small controls that several steps build.

import { element } from "../shared/elements.js";

export function symbol(name, color) {
  const badge = element("span", "symbol");
  badge.style.setProperty(
    "--symbol",
    `url("${new URL(`symbols/${encodeURIComponent(name)}.svg`, document.baseURI)}")`,
  );
  if (color) badge.style.setProperty("--color", color);
  return badge;
}

export function chip(type, name, value, isChecked, ...content) {
  const label = element("label", "chip");
  label.append(Object.assign(element("input"), { type, name, value, checked: isChecked }), ...content);
  return label;
}

// Replaces the children, and gives the focus to the one that takes the focused one's place.
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("input, select, button")];
  const focused = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

export function check(name, value) {
  for (const input of document.getElementsByName(name)) input.checked = input.value === value;
}

// Resolves to the value of the button that closed the dialog, or to "".
export function answerOf(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }),
  );
}
