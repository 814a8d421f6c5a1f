// The options of a select, in a dialog over the channel so that no redraw or scroll can close them.

import { find, make } from "./elements.js";

/** @import {List} from "./protocol.js" */

const dialog = find("#list", HTMLDialogElement);
const heading = find("#list h2", HTMLElement);
const options = find("#list [role=listbox]", HTMLElement);

/**
 * @param {List} list
 * @param {HTMLElement} opener
 * @param {(value: string) => void} choose
 */
export function openList(list, opener, choose) {
  const items = list.options.map(({ label, value, selected }) => {
    const onclick = () => {
      dialog.close();
      choose(value);
    };
    const ariaSelected = String(selected);
    return make("button", { role: "option", ariaSelected, autofocus: selected, onclick }, label);
  });
  heading.textContent = list.placeholder;
  options.replaceChildren(...items);
  dialog.showModal();
  placeBy(opener);
}

/**
 * Position the list under its button, for a wide window. On a phone the style sheet puts it at the
 * bottom instead, as Discord does.
 * @param {HTMLElement} opener
 */
function placeBy(opener) {
  const { left, bottom, width } = opener.getBoundingClientRect();
  dialog.style.setProperty("--left", `${left}px`);
  dialog.style.setProperty("--top", `${bottom}px`);
  dialog.style.setProperty("--width", `${width}px`);
  dialog.style.setProperty("--height", `${dialog.offsetHeight}px`);
}

// A press on the backdrop counts as one on the dialog itself.
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
});

options.addEventListener("keydown", (event) => {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const current = document.activeElement;
  const next =
    event.key === "ArrowDown" ? current?.nextElementSibling : current?.previousElementSibling;
  if (next instanceof HTMLElement) next.focus();
});
