// A tap: the best place for a card, and for the same card again, the next.

import { cardsIn, liftedWith } from "./cards.js";
import * as game from "./game.js";
import { isColumn, isFoundation } from "./layout.js";
import { animate } from "./motion.js";

/**
 * The last tap's card, how many moved with it, and the places that it has yet to try.
 * @type {{card: HTMLElement, size: number, at: string, depth: number, next: string[]} | undefined}
 */
let last;
/** @type {HTMLElement | undefined} A card whose moves the bot has yet to send. */
let waiting;

/** @param {HTMLElement} card */
export function tap(card) {
  waiting = undefined;
  const { source, cards } = liftedWith(card);
  if (source === "stock") return game.turnStock();
  if (!game.canMove()) return;
  const { size, targets } = nextPlaces(card, source) ?? bestPlaces(source, cards.length);
  const [target, ...next] = targets;
  if (target) {
    game.play({ source, size, target });
    last = { card, size, at: target, depth: game.foresee().depth, next };
  } else if (game.isWaiting()) {
    waiting = card;
  } else {
    for (const each of cardsIn(source).slice(-Math.max(cards.length, 1))) shake(each);
  }
}

/** Call this when the bot has answered. */
export function finishWaitingTap() {
  if (waiting?.isConnected && !game.isWaiting()) tap(waiting);
}

/**
 * @param {HTMLElement} card
 * @param {string} source
 */
function nextPlaces(card, source) {
  if (last?.card !== card || last.at !== source || last.depth !== game.foresee().depth) return;
  const legal = game.placesFor(source, last.size);
  const targets = last.next.filter((pile) => game.isWaiting() || legal.includes(pile));
  return targets.length ? { size: last.size, targets } : undefined;
}

/**
 * A card with no move of its own stands for its whole pile, as a pile's button does in Discord.
 * @param {string} source
 * @param {number} size
 */
function bestPlaces(source, size) {
  const lifts = game.knownLifts().filter((each) => each.source === source);
  const own = lifts.find((each) => each.size === size);
  const lift = own ?? (game.isWaiting() ? undefined : lifts[0]);
  return lift ? { size: lift.size, targets: withoutTwins(lift.targets) } : { size, targets: [] };
}

/**
 * One empty column is as good as another, and so is one free cell.
 * @param {string[]} places
 */
function withoutTwins(places) {
  /** @param {string} pile */
  const sort = (pile) => {
    if (cardsIn(pile).length || isFoundation(pile)) return pile;
    return isColumn(pile) ? "empty column" : "free cell";
  };
  return places.filter((pile, n) => places.findIndex((each) => sort(each) === sort(pile)) === n);
}

/** @param {HTMLElement} card */
function shake(card) {
  const frames = [0, -4, 4, -3, 0].map((x) => ({ translate: `${x}px` }));
  animate(card.firstElementChild ?? card, frames, { duration: 240 });
}
