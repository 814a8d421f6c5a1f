// Keyboard shortcuts, which work with any keyboard layout.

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
/**
 * The keys that may auto-repeat. Others could deal the whole stock, or answer a question unread.
 */
const REPEATING = /^(arrow.+|page.+|ctrl.+|tab|u|r)$/;
const HAS_OWN_KEYS = "input, select, dialog";

/**
 * Carry out a key's shortcut, and return whether it has one.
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
 * Handle an arrow key, and return whether it was used. Left and right move between piles. Up and
 * down change how many cards are held. If no pile has the focus, start at the one that Tab would
 * reach.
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
 * Return the name of the pile that a key selects, as in the move notation, if there is one.
 * @param {string} key
 */
function pileOfKey(key) {
  const name = { 0: "10", s: "stock", f: "fc" }[key] ?? key;
  return pileNames().includes(name) ? name : undefined;
}

/**
 * Return the name of a key press, such as `7`, `arrowup` or `ctrl+z`. Command counts as Ctrl.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const key = keyOf(event).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return key;
  return event.shiftKey ? `ctrl+shift+${key}` : `ctrl+${key}`;
}

/**
 * Return the key that was pressed. On a layout where it gives no digit or Latin letter, return the
 * one that an English keyboard has in that position.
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
