// Drawing the table as the player is to see it, whenever it or the window changes.

import { showArrows } from "./arrows.js";
import { cardsIn, markCards, removeCards, showCards } from "./cards.js";
import { celebrate } from "./celebration.js";
import { find, make } from "./elements.js";
import * as game from "./game.js";
import { isFoundation, layOut } from "./layout.js";
import { pileElement, showPiles } from "./piles.js";

/** @import {Layout} from "./layout.js" */
/** @import {Hint, Table} from "./protocol.js" */

const felt = find("#felt", HTMLElement);
const surface = find("#table", HTMLElement);
const footer = find("footer", HTMLElement);
const taskLine = find("#task", HTMLElement);

/** @type {Layout | undefined} */
let layout;
let room = measureRoom();
/** Whether the last table drawn was in play. Only a win that has just happened is celebrated. */
let wasInPlay = false;

export function currentLayout() {
  return layout;
}

/** Remove all cards and stop their animations, so that the next table is dealt afresh. */
export function clearTable() {
  for (const animation of surface.getAnimations({ subtree: true })) animation.cancel();
  removeCards();
  wasInPlay = false;
}

/** Measure the space for the table again. Call this after it changes, before drawing. */
export function measureTable() {
  room = measureRoom();
}

/**
 * Draw the table as the player should see it now.
 * @param {boolean} [glides] Whether cards are animated to their places.
 */
export function drawTable(glides = true) {
  const table = game.table();
  surface.hidden = !table;
  showTask(table);
  if (!table) return;
  const { piles } = game.foresee();
  layout = layOut(piles, table, room);
  surface.style.setProperty("--card-width", `${layout.cardWidth}px`);
  surface.style.setProperty("--card-height", `${layout.cardHeight}px`);
  surface.style.height = `${layout.height}px`;
  // Long news may lie on the bare felt, but never on a card.
  footer.style.setProperty("--bare-felt", `${layout.bareFelt}px`);
  // Where columns alternate red and black, the two families matter more than the four suits.
  surface.classList.toggle("two-families", [...piles.keys()].some(isFoundation));
  surface.classList.toggle("has-waste", piles.has("w"));
  showPiles(piles, layout);
  showCards(piles, layout, glides);
  markCards(table);
  markMove("hinted", game.isWaiting() ? undefined : table.hint);
  markMove("mistake", table.mistake);
  showArrows(table, layout);
  if (wasInPlay && (table.won || table.task?.done)) celebrate(layout, Boolean(table.won));
  wasInPlay = Boolean(table.moves);
}

/**
 * @param {"hinted" | "mistake"} kind
 * @param {Hint | undefined} move
 */
function markMove(kind, move) {
  const cards = move ? cardsIn(move.source).slice(-move.size) : [];
  highlight(kind, cards, move?.target ? [move.target] : []);
}

/**
 * Highlight some cards and their target piles, replacing the last highlight of this kind.
 * @param {"hinted" | "mistake" | "chosen"} kind
 * @param {HTMLElement[]} cards
 * @param {string[]} places
 */
export function highlight(kind, cards, places) {
  const ends = places.map((pile) => cardsIn(pile).at(-1) ?? pileElement(pile));
  for (const [name, wanted] of Object.entries({ [kind]: cards, [`${kind}-place`]: ends })) {
    for (const each of surface.querySelectorAll(`.${name}`)) each.classList.remove(name);
    for (const each of wanted) each?.classList.add(name);
  }
}

/** @param {Table | null} table */
function showTask(table) {
  const task = table?.task;
  taskLine.hidden = !task;
  taskLine.classList.toggle("done", Boolean(task?.done));
  if (task)
    taskLine.replaceChildren(make("strong", {}, task.goal), make("span", {}, task.progress));
}

/** Return the size available for the cards: the felt, less the padding kept for the news. */
function measureRoom() {
  const forNews = Number.parseFloat(getComputedStyle(felt).paddingBottom);
  return { width: felt.clientWidth, height: felt.clientHeight - forNews };
}

new ResizeObserver(() => {
  measureTable();
  drawTable(false);
}).observe(felt);
