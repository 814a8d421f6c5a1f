// Mouse, pen and touch input on the table. Each press becomes a tap, a long press or a drag.

import { canPickUp, cardAt, gripOn, isStillThere, placeOf, put } from "./cards.js";
import { drop } from "./drops.js";
import { find } from "./elements.js";
import * as game from "./game.js";
import { choose, heldCards, hold, putBackHeld, release } from "./holding.js";
import { showProblem } from "./news.js";
import { DOUBLE_TAP } from "./shield.js";
import { currentLayout, drawTable, highlight } from "./table.js";
import { refuse, tap } from "./taps.js";
import { say } from "./words.js";

/** @import {Grip} from "./cards.js" */
/** @import {Layout, Point} from "./layout.js" */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {number} time
 * @property {string | undefined} pile
 * @property {Grip | undefined} grip The pressed cards. Undefined on the stock or the bare felt.
 * @property {Point[] | undefined} places Where the cards lay, once they are lifted.
 * @property {number} strayed The furthest that the pointer has been from its start.
 * @property {number} timer
 */

// Distances in pixels. Cards start to follow the pointer at LIFT, but up to SLIDE it is still a
// tap.
const LIFT = 6;
const SLIDE = 16;
/** A shorter drag might be a tap that slid, so its cards are put back and not dropped. */
const SHORTEST_DRAG = 24;
const SAME_SPOT = 28;
// In milliseconds.
const LONG_PRESS = 700;

const surface = find("#table", HTMLElement);
/** @type {Press | undefined} */
let press;
/** @type {Press | undefined} The last press, if it was a tap. */
let lastTap;
let lastEnded = -Infinity;

/** Recheck a press after the table changes: put its cards back if they can no longer move. */
export function checkPress() {
  if (!press?.grip) return;
  if (!isStillThere(press.grip) || (press.places && !game.canMove())) putBack();
  else if (press.places) showPlaces(press.grip);
}

/** @param {PointerEvent} event */
function begin(event) {
  putBack();
  const layout = currentLayout();
  // On a Mac, Ctrl with a click is a right click.
  if (event.button !== 0 || event.ctrlKey || !event.isPrimary) return putBackHeld();
  if (!layout || isFromScreenReader(event)) {
    lastEnded = -Infinity;
    return;
  }
  // A press on selected text would drag the text.
  getSelection()?.removeAllRanges();
  const start = at(event);
  const card = cardAt(start, layout);
  const pile = card?.dataset.in ?? pileAt(start, layout);
  press = {
    pointer: event.pointerId,
    start,
    time: event.timeStamp,
    pile,
    grip: card && pile !== "stock" ? gripOn(card) : undefined,
    places: undefined,
    strayed: 0,
    timer: setTimeout(lift, LONG_PRESS),
  };
  surface.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function follow(event) {
  if (press?.pointer !== event.pointerId) return;
  // Pressing a second mouse button fires `pointermove`, not `pointerdown`.
  if (event.buttons > 1) return putBack();
  const { x, y } = at(event);
  const [across, down] = [x - press.start.x, y - press.start.y];
  press.strayed = Math.max(press.strayed, Math.hypot(across, down));
  if (press.strayed >= LIFT) lift();
  for (const [n, card] of press.grip?.cards.entries() ?? []) {
    const place = press.places?.[n];
    if (place) put(card, { x: place.x + across, y: place.y + down });
  }
}

/** @param {PointerEvent} event */
function end(event) {
  follow(event);
  if (press?.pointer !== event.pointerId) return;
  const ended = press;
  endPress();
  const hasStayed = isTap(ended, at(event));
  if (!hasStayed) endDrag(ended);
  else if (!isRepeat(ended)) endTap(ended, event.timeStamp - ended.time >= LONG_PRESS);
  lastTap = hasStayed ? ended : undefined;
  lastEnded = event.timeStamp;
  if (ended.places) drawTable();
}

/**
 * @param {Press} ended
 * @param {Point} end
 */
function isTap({ pile, start, strayed }, end) {
  // The stock cannot be dragged, so a tap on it may slide further.
  if (pile === "stock") return strayed <= SAME_SPOT;
  const wasBroughtBack = strayed > 2 * LIFT && Math.hypot(end.x - start.x, end.y - start.y) < LIFT;
  return strayed <= SLIDE && !wasBroughtBack;
}

/** @param {Press} ended */
function endDrag({ grip, places, strayed }) {
  const layout = currentLayout();
  if (!grip || !layout) return;
  release();
  if (!places) return refuse(grip);
  if (strayed < SHORTEST_DRAG) return showProblem(say("putBack"));
  drop(grip, layout);
  // Cards that were dropped on their new pile snap into place, with no animation.
  for (const card of grip.cards.filter((each) => each.dataset.in !== grip.source)) {
    for (const animation of card.getAnimations()) animation.cancel();
  }
}

/**
 * @param {Press} ended
 * @param {boolean} isLong
 */
function endTap({ pile, grip }, isLong) {
  const held = heldCards();
  if (held && pile && pile !== held.source) return choose(pile);
  release();
  if (pile === "stock") game.turnStock();
  else if (grip && isLong && canLift(grip)) hold(grip.source, grip.cards.length);
  else if (grip) tap(grip);
}

/**
 * Whether a press is the second half of a double tap, and is to be ignored. It would deal again, or
 * play the card that the first half uncovered.
 * @param {Press} next
 */
function isRepeat({ start, time, pile }) {
  if (!lastTap || time - lastEnded > DOUBLE_TAP) return false;
  if (pile === "stock" && lastTap.pile === "stock") return !game.isStockQuick();
  return Math.hypot(start.x - lastTap.start.x, start.y - lastTap.start.y) < SAME_SPOT;
}

/** @param {Grip} grip */
function canLift(grip) {
  return game.canMove() && canPickUp(grip);
}

function lift() {
  if (!press?.grip || press.places || !canLift(press.grip)) return;
  press.places = press.grip.cards.map(placeOf);
  for (const card of press.grip.cards) {
    for (const animation of card.getAnimations()) animation.cancel();
    card.classList.add("held");
  }
  showPlaces(press.grip);
}

/** @param {Grip} grip */
function showPlaces({ source, cards }) {
  highlight("chosen", cards, game.liftOf(source, cards.length).targets);
}

function endPress() {
  clearTimeout(press?.timer);
  if (press?.places) highlight("chosen", [], []);
  for (const card of press?.grip?.cards ?? []) card.classList.remove("held");
  press = undefined;
}

function putBack() {
  const wasLifted = press?.places;
  endPress();
  if (!wasLifted) return;
  release();
  drawTable();
}

/**
 * @param {Point} point
 * @param {Layout} layout
 */
function pileAt({ x, y }, { piles }) {
  const [pile] =
    [...piles].find(
      ([, box]) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    ) ?? [];
  return pile;
}

/**
 * Whether a press seems to come from a screen reader. Some send one at the exact centre of a pile's
 * button, through any cards there, before they click it.
 * @param {PointerEvent} event
 */
function isFromScreenReader({ target, clientX, clientY }) {
  const button = buttonOf(target);
  // On the stock, a tap does the same as a click.
  if (!button || button.matches('[data-pile="stock"]')) return false;
  const { x, y, width, height } = button.getBoundingClientRect();
  return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < 1.5;
}

/** @param {Event} event */
function followsPress({ timeStamp }) {
  return timeStamp - lastEnded < DOUBLE_TAP;
}

/** @param {EventTarget | null} target */
function buttonOf(target) {
  return target instanceof Element ? target.closest("[data-pile]") : null;
}

/**
 * Return an event's position relative to the table, allowing for scrolling.
 * @param {PointerEvent} event
 */
function at({ clientX, clientY }) {
  const { x, y } = surface.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

surface.addEventListener("pointerdown", begin);
surface.addEventListener("pointermove", follow);
surface.addEventListener("pointerup", end);
surface.addEventListener("pointercancel", putBack);
// Enter, Space and a screen reader all fire a click. So does a press, which is already handled.
surface.addEventListener("click", (event) => {
  const pile = buttonOf(event.target)?.getAttribute("data-pile");
  if (pile && !(event.detail && followsPress(event))) choose(pile);
});
// Otherwise a double tap may zoom.
surface.addEventListener("touchend", (event) => {
  if (event.cancelable && followsPress(event)) event.preventDefault();
});
surface.addEventListener("contextmenu", (event) => event.preventDefault());
surface.addEventListener("dragstart", (event) => event.preventDefault());
// A second finger may come down anywhere.
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && surface.contains(target)) return;
  putBack();
  release();
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") putBack();
});
addEventListener("resize", putBack);
addEventListener("blur", putBack);
