// The second half of a double tap must not press a button again, or whatever has taken its place.

import { find } from "./elements.js";

/** In milliseconds, on a button and on a card alike. */
export const DOUBLE_TAP = 400;
const TIME_TO_READ = 500;

const cover = find("#shield", HTMLElement);
let lifting = 0;

/**
 * Cover the spot of a click for a moment.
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
 * Take no clicks for a moment, on something that the player has had no time to see.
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
