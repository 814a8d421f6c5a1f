// What each key does, on any keyboard.

import * as game from "./game.js";
import { choose, heldCards, hold, putBackHeld, release } from "./holding.js";
import { pressRole } from "./panel.js";
import { focusPile, pileElement, pileNames } from "./piles.js";

/** @import {Role} from "./protocol.js" */

/** @type {Record<string, Role>} */
const ROLES = {
  u: "undo",
  r: "redo",
  h: "hint",
  "ctrl+z": "undo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};
/** Any other key that is held down would deal the whole stock, or answer a question unread. */
const REPEATING = /^(arrow.+|page.+|ctrl.+|tab|u|r)$/;
const HAS_OWN_KEYS = "input, select, dialog";

/**
 * Says whether the key did anything.
 * @param {string} key
 */
function useKey(key) {
  const [role, pile] = [ROLES[key], pileOfKey(key)];
  if (role) {
    release();
    pressRole(role);
  } else if (pile) {
    focusPile(pile);
    choose(pile);
  } else if (key === "escape" && heldCards()) {
    putBackHeld();
  } else {
    return key.startsWith("arrow") && useArrow(key);
  }
  return true;
}

/**
 * From anywhere else on the page, an arrow leads to the pile that Tab would.
 * @param {string} key
 */
function useArrow(key) {
  const names = pileNames();
  const focused = names.find((name) => pileElement(name) === document.activeElement);
  const pile = focused ?? names.find((name) => pileElement(name)?.tabIndex === 0);
  if (!pile || !(focused || game.canMove())) return false;
  if (key === "arrowleft" || key === "arrowright") {
    const step = key === "arrowleft" ? -1 : 1;
    const next = names.at((names.indexOf(pile) + step) % names.length) ?? pile;
    focusPile(focused ? next : pile);
  } else {
    const held = heldCards();
    const step = key === "arrowup" ? 1 : -1;
    focusPile(pile);
    hold(held?.source ?? pile, held ? held.cards.length + step : 1);
  }
  return true;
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
 * Such as `7`, `arrowup` or `ctrl+z`. A Mac's Command key counts as Ctrl.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const key = keyOf(event).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return key;
  return event.shiftKey ? `ctrl+shift+${key}` : `ctrl+${key}`;
}

/**
 * A key that gives no digit or Latin letter stands for the one that an English keyboard has there.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^\d$/.test(key)) return key;
  if (code.startsWith("Digit")) return code.slice(-1);
  return code.startsWith("Key") && !/^\p{Script=Latin}$/u.test(key) ? code.slice(-1) : key;
}

addEventListener("keydown", (event) => {
  const isForOthers = event.target instanceof Element && event.target.closest(HAS_OWN_KEYS);
  if (!game.table() || isForOthers || event.altKey || event.defaultPrevented) return;
  const key = nameOf(event);
  const isHeldTooLong = event.repeat && !REPEATING.test(key);
  if (isHeldTooLong || useKey(key)) event.preventDefault();
});
