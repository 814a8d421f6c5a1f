// The page's own interface texts. They come from `words.py`, and are never treated as HTML.

import { find } from "./elements.js";
import { setLocale } from "./times.js";

/** @import {Words} from "./protocol.js" */

/** @type {Words} */
let words;
useWords(JSON.parse(find("#words", HTMLScriptElement).text));

/** @param {Words} given */
export function useWords(given) {
  words = given;
  document.documentElement.lang = words.language;
  document.title = say("title");
  setLocale(words.language);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-aria-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-aria-label") ?? ""));
  }
}

export function language() {
  return words.language;
}

/**
 * @param {string} name
 * @param {Record<string, string>} values
 */
export function say(name, values = {}) {
  const text = words.texts[name];
  if (text === undefined) throw new Error(`The page has no words for ${name}.`);
  return text.replace(/\{(\w+)\}/g, (field, key) => values[key] ?? field);
}

/**
 * @param {string} pile
 * @param {number} down
 * @param {string[]} up
 */
export function pileWithCards(pile, down, up) {
  const cards = [...(down ? [words.faceDown[down]] : []), ...up.map(cardName)].join(", ");
  return say(cards ? "pile" : "emptyPile", { pile: pileName(pile), cards });
}

/**
 * @param {string[]} cards
 * @param {string[]} places
 */
export function holding(cards, places) {
  const values = { cards: cards.map(cardName).join(", "), piles: places.map(pileName).join(", ") };
  return say(places.length ? "holding" : "holdingInVain", values);
}

/** @param {string} code */
function cardName(code) {
  return words.cards[code] ?? code;
}

/** @param {string} pile */
function pileName(pile) {
  return words.piles[pile] ?? pile;
}
