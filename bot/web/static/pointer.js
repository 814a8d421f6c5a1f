// A mouse, a pen or a finger on the cards: a press that stays is a tap, and one that moves a drag.

import { cardAt, cardsIn, liftedWith, placeOf, put } from "./cards.js";
import { find } from "./elements.js";
import * as game from "./game.js";
import { isFoundation } from "./layout.js";
import { currentLayout, drawTable, highlight } from "./table.js";
import { tap } from "./taps.js";

/** @import {Box, Point} from "./layout.js" */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {HTMLElement} card
 * @property {Point} start
 * @property {string} source
 * @property {HTMLElement[]} cards What a drag carries.
 * @property {Point[]} places Where those lay.
 * @property {boolean} isDrag
 * @property {number} strayed The furthest that the pointer has been from its start.
 */

const SLIP = 6;
const DOUBLE_CLICK = 300;
/** A card that lies this much on its own pile has been put back, whatever its edge touches. */
const BACK_HOME = 0.7;

const surface = find("#table", HTMLElement);
/** @type {Press | undefined} */
let press;
/** @type {Point & {time: number} | undefined} */
let lastTap;

/** Call this when the table has changed: the cards in hand may no longer be there to be moved. */
export function checkDrag() {
  if (!press?.isDrag) return;
  const { source, cards } = press;
  const end = cardsIn(source).slice(-cards.length);
  if (game.canMove() && cards.every((card, n) => card === end[n])) showPlaces(press);
  else putBack();
}

/** @param {PointerEvent} event */
function begin(event) {
  if (press) return putBack();
  const layout = currentLayout();
  if (!layout || event.button !== 0 || !event.isPrimary) return;
  const card = cardAt(at(event), layout);
  if (!card) {
    const stock = layout.piles.get("stock");
    if (stock && overlap({ ...at(event), width: 1, height: 1 }, stock)) game.turnStock();
    return;
  }
  const { source, cards } = liftedWith(card);
  const places = cards.map(placeOf);
  press = {
    pointer: event.pointerId,
    card,
    start: at(event),
    source,
    cards,
    places,
    isDrag: false,
    strayed: 0,
  };
  surface.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function follow(event) {
  if (press?.pointer !== event.pointerId) return;
  const { x, y } = at(event);
  const [across, down] = [x - press.start.x, y - press.start.y];
  press.strayed = Math.max(press.strayed, Math.hypot(across, down));
  if (!press.isDrag) {
    if (press.strayed < SLIP || !canLift(press)) return;
    lift(press);
  }
  for (const [n, card] of press.cards.entries()) {
    const place = press.places[n] ?? press.start;
    put(card, { x: place.x + across, y: place.y + down });
  }
}

/** @param {PointerEvent} event */
function end(event) {
  if (press?.pointer !== event.pointerId) return;
  follow(event);
  const { card, cards, source, isDrag, start, strayed } = press;
  const target = isDrag && landing(press);
  letGo();
  if (target) {
    game.play({ source, size: cards.length, target });
    // What was let go over its new pile lies there at once.
    for (const each of cards.filter((one) => one.dataset.in === target)) {
      for (const animation of each.getAnimations()) animation.cancel();
    }
  }
  if (isDrag) {
    drawTable();
  } else if (source === "stock") {
    if (strayed < (currentLayout()?.cardWidth ?? 0)) tap(card);
  } else if (strayed < SLIP && !isSecondOfDoubleClick(start, event.timeStamp)) {
    lastTap = { ...start, time: event.timeStamp };
    tap(card);
  }
}

/**
 * It would play the card that the first half has just uncovered.
 * @param {Point} point
 * @param {number} time
 */
function isSecondOfDoubleClick({ x, y }, time) {
  if (!lastTap) return false;
  return time - lastTap.time < DOUBLE_CLICK && Math.hypot(x - lastTap.x, y - lastTap.y) < SLIP;
}

/** @param {Press} held */
function canLift({ card, cards, source }) {
  return game.canMove() && cards.includes(card) && source !== "f";
}

/** @param {Press} held */
function lift(held) {
  held.isDrag = true;
  for (const card of held.cards) {
    for (const animation of card.getAnimations()) animation.cancel();
    card.classList.add("held");
  }
  showPlaces(held);
}

/** @param {Press} held */
function showPlaces({ source, cards }) {
  highlight("chosen", [], game.placesFor(source, cards.length));
}

function letGo() {
  for (const card of press?.cards ?? []) card.classList.remove("held");
  highlight("chosen", [], []);
  press = undefined;
}

function putBack() {
  letGo();
  drawTable();
}

/**
 * The legal pile that the first card overlaps most. With none, it is the pile that the card
 * overlaps most, for the bot to judge, unless that is its own.
 * @param {Press} held
 */
function landing({ source, cards, card }) {
  const layout = currentLayout();
  if (!layout) return;
  const box = { ...placeOf(card), width: layout.cardWidth, height: layout.cardHeight };
  // A card finds its own foundation, whichever it is dropped on.
  const own = `f${card.dataset.card?.charAt(1).toLowerCase()}`;
  const under = [...layout.piles]
    .map(([pile, place]) => ({ pile: isFoundation(pile) ? own : pile, area: overlap(box, place) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area);
  const [nearest] = under;
  if (!nearest || (nearest.pile === source && nearest.area > BACK_HOME * box.width * box.height)) {
    return;
  }
  const legal = game.placesFor(source, cards.length);
  const sure = under.find(({ pile }) => legal.includes(pile))?.pile;
  const takesCards = ![source, "stock", "w", "f"].includes(nearest.pile);
  // Until the bot has answered, it is not known what a pile that has changed will take.
  const isOnTrust = takesCards && (!sure || game.changedPiles().includes(nearest.pile));
  return isOnTrust ? nearest.pile : sure;
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * On the table, wherever that has been scrolled to.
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
surface.addEventListener("contextmenu", (event) => {
  if (press) event.preventDefault();
});
// A second finger may come down anywhere.
addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) putBack();
});
addEventListener("resize", putBack);
