// A screen without a table, such as Home, a board or the settings.

import { find } from "./elements.js";

const sheet = find("#sheet", HTMLElement);

/** The `place` of the screen that was last shown. */
let lastPlace = "";

/**
 * Show a screen without cards. If `place` is unchanged, keep the scroll position and the focus.
 * @param {HTMLElement[]} contents
 * @param {string} place
 */
export function showSheet(contents, place) {
  const focused = controls().findIndex((control) => control.matches(":focus"));
  sheet.firstElementChild?.replaceChildren(...contents);
  sheet.dataset.place = place;
  if (contents.length && place === lastPlace) {
    controls()[focused]?.focus({ preventScroll: true });
  } else if (contents.length) {
    sheet.scrollTop = 0;
    sheet.focus();
  }
  lastPlace = place;
}

function controls() {
  return [...sheet.querySelectorAll("button, select")].filter(
    (each) => each instanceof HTMLElement,
  );
}
