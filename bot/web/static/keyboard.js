// Playing without a pointer: choose a pile and its cards, and then where they are to go.

import { cardsIn } from "./cards.js";
import { find } from "./elements.js";
import * as game from "./game.js";
import { FACE_DOWN, isColumn, isFoundation } from "./layout.js";
import { pressRole } from "./panel.js";
import { focusPile, pileNames } from "./piles.js";
import { highlight } from "./table.js";
import { tap } from "./taps.js";
import { holding, say } from "./words.js";

/** @import {Role} from "./protocol.js" */

/** @type {Record<string, Role>} */
const ROLES = { u: "undo", r: "redo", h: "hint" };
/** Any other key that is held down would deal the whole stock, or answer a question unread. */
const REPEATING = /^(arrow.+|page.+|tab|u|r)$/;
const NO_SOURCES = ["f", "stock"];

const said = find("#said", HTMLElement);
/**
 * Unless the player has counted the cards out, the destination decides how many go.
 * @type {{source: string, size: number, isCounted: boolean} | undefined}
 */
let held;

function dropHeld() {
  if (held) highlight("chosen", [], []);
  held = undefined;
}

/** Call this when the bot has answered. Cards that were picked up meanwhile learn their places. */
export function checkHeld() {
  if (held && game.canMove() && faceUp(held.source).length >= held.size) {
    hold(held.source, held.isCounted ? held.size : undefined);
  } else {
    dropHeld();
  }
}

/** @param {string} pile */
function choose(pile) {
  if (!held) {
    if (pile === "stock") game.turnStock();
    else hold(pile);
    return;
  }
  const { source, size, isCounted } = held;
  dropHeld();
  const head = faceUp(source).at(-size);
  if (pile === source) {
    if (head) tap(head);
  } else if (isFoundation(pile)) {
    const suit = faceUp(source).at(-1)?.dataset.card?.charAt(1).toLowerCase();
    game.play({ source, size: isCounted ? size : 1, target: `f${suit}` });
  } else if (![...NO_SOURCES, "w"].includes(pile)) {
    const fitting = liftsOf(source).filter(({ targets }) => targets.includes(pile));
    const longest = Math.max(...fitting.map((each) => each.size));
    game.play({ source, size: isCounted || !fitting.length ? size : longest, target: pile });
  }
}

/**
 * @param {string} source
 * @param {number} [counted]
 */
function hold(source, counted) {
  const cards = faceUp(source);
  if (!cards.length || NO_SOURCES.includes(source) || !game.canMove()) return;
  const most = isColumn(source) ? cards.length : 1;
  const size = Math.max(1, Math.min(counted ?? liftsOf(source)[0]?.size ?? 1, most));
  held = { source, size, isCounted: counted !== undefined };
  const places = game.placesFor(source, size);
  const lifted = cards.slice(-size);
  highlight("chosen", lifted, places);
  lifted.at(-1)?.scrollIntoView({ block: "nearest" });
  said.textContent = holding(
    lifted.map((card) => card.dataset.card ?? ""),
    places,
  );
}

/** @param {string} pile */
function faceUp(pile) {
  return cardsIn(pile).filter((card) => card.dataset.card !== FACE_DOWN);
}

/** @param {string} pile */
function liftsOf(pile) {
  return game.knownLifts().filter(({ source }) => source === pile);
}

/**
 * The pile that a key stands for, as in the move notation.
 * @param {string} key
 */
function pileOfKey(key) {
  const name = { 0: "10", s: "stock", f: "fc" }[key] ?? key;
  return pileNames().includes(name) ? name : undefined;
}

/**
 * Says whether the key did anything.
 * @param {string} key
 * @param {string | undefined} focused
 */
function useKey(key, focused) {
  const [role, pile, names] = [ROLES[key], pileOfKey(key), pileNames()];
  if (role) {
    dropHeld();
    pressRole(role);
  } else if (pile) {
    focusPile(pile);
    choose(pile);
  } else if (key === "escape" && held) {
    dropHeld();
    said.textContent = say("putBack");
  } else if (focused && (key === "arrowleft" || key === "arrowright")) {
    const step = key === "arrowleft" ? -1 : 1;
    focusPile(names.at((names.indexOf(focused) + step) % names.length) ?? focused);
  } else if (focused && (key === "arrowup" || key === "arrowdown")) {
    const step = key === "arrowup" ? 1 : -1;
    hold(held?.source ?? focused, held ? held.size + step : 1);
  } else {
    return false;
  }
  return true;
}

/**
 * On a keyboard without Latin letters, a key stands for the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isOtherLetter = /^\p{Letter}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherLetter ? code.replace("Key", "") : key).toLowerCase();
}

/** @param {EventTarget | null} target */
function pileOf(target) {
  const element = target instanceof Element && target.closest("[data-pile]");
  return element instanceof HTMLElement ? element.dataset.pile : undefined;
}

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const isHeldTooLong = event.repeat && !REPEATING.test(key);
  if (isHeldTooLong || useKey(key, pileOf(event.target))) event.preventDefault();
});

// Enter, Space and a screen reader all click. So does a tap on the bare felt of a pile.
addEventListener("click", (event) => {
  const pile = pileOf(event.target);
  if (pile) choose(pile);
});
addEventListener("pointerdown", (event) => {
  if (!pileOf(event.target)) dropHeld();
});
