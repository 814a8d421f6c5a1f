// Guards against accidental taps. The second half of a double tap must not press a button again, or
// whatever has taken its place.

import { find } from "./elements.js";

/** The longest gap within a double tap, in milliseconds, on a button or a card. */
export const DOUBLE_TAP = 400;
const TIME_TO_READ = 500;

const cover = find("#shield", HTMLElement);
let lifting = 0;

/**
 * Block further clicks at the spot of this one for a moment.
 * @param {MouseEvent} click
 */
export function shield({ detail, clientX, clientY }) {
  const isByKey = detail === 0;
  if (isByKey) return;
  // Nothing outside an open dialog can be clicked.
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  keepCovered();
}

/**
 * Make an element ignore clicks for a moment, until the player has had time to see it.
 * @param {HTMLElement} element
 */
export function holdOff(element) {
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), TIME_TO_READ);
}

function keepCovered() {
  cover.hidden = false;
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    cover.hidden = true;
  }, DOUBLE_TAP);
}

cover.addEventListener("pointerdown", keepCovered);
// Otherwise the focus would leave the button.
cover.addEventListener("mousedown", (event) => event.preventDefault());
