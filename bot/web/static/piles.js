// The piles' elements. They are what a keyboard and a screen reader move between.

import { find, make, makeArt } from "./elements.js";
import { FACE_DOWN, isColumn, isFoundation } from "./layout.js";
import { pileWithCards } from "./words.js";

/** @import {Piles} from "./game.js" */
/** @import {Layout} from "./layout.js" */

const layer = find("#piles", HTMLElement);
/** @type {Map<string, HTMLButtonElement>} */
const elements = new Map();

export function pileNames() {
  return [...elements.keys()];
}

/** @param {string} pile */
export function pileElement(pile) {
  return elements.get(pile);
}

/**
 * @param {Piles} piles
 * @param {Layout} layout
 */
export function showPiles(piles, layout) {
  const names = [...layout.piles.keys()];
  if (names.join() !== pileNames().join()) {
    elements.clear();
    for (const name of names) elements.set(name, newPile(name));
    layer.replaceChildren(...elements.values());
  }
  for (const [name, { x, y, height }] of layout.piles) {
    const element = /** @type {HTMLButtonElement} */ (elements.get(name));
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
    const cards = piles.get(name) ?? [];
    const up = cards.filter((card) => card !== FACE_DOWN);
    const told = name === "f" ? up.filter((card) => card.startsWith("K")) : up.slice(-3);
    const shown = isColumn(name) ? up : isFoundation(name) ? up.slice(-1) : told;
    element.setAttribute("aria-label", pileWithCards(name, cards.length - up.length, shown));
  }
}

/**
 * Focus a pile, and make it the only one that Tab stops at. The arrow keys reach the others.
 * @param {string} pile
 */
export function focusPile(pile) {
  for (const [name, element] of elements) element.tabIndex = name === pile ? 0 : -1;
  elements.get(pile)?.focus({ preventScroll: true });
}

/** @param {string} name */
function newPile(name) {
  const place = make("span", { className: "place" });
  const symbol = isFoundation(name) ? `suit-${name.charAt(1).toUpperCase()}` : "again";
  if (isFoundation(name) || name === "stock") place.append(makeArt(symbol));
  const element = make("button", { type: "button", tabIndex: name === "1" ? 0 : -1 }, place);
  element.dataset.pile = name;
  if (isColumn(name) || /^[a-d]$/.test(name)) place.dataset.label = name.toUpperCase();
  element.classList.toggle("column", isColumn(name));
  return element;
}
