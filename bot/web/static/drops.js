// Choosing the pile that dragged or held cards are dropped on, and playing that move.

import { placeOf } from "./cards.js";
import * as game from "./game.js";
import { isFoundation } from "./layout.js";
import { showProblem } from "./news.js";
import { say } from "./words.js";

/** @import {Grip} from "./cards.js" */
/** @import {Box, Layout} from "./layout.js" */

/** The least fraction of a card that must overlap a pile for a drop on it to count. */
const GOOD_PART = 1 / 3;
const NO_TARGETS = ["stock", "w", "f"];

/**
 * @param {Grip} grip
 * @param {Layout} layout
 */
export function drop(grip, layout) {
  const under = pilesUnder(grip, layout);
  const [nearest] = under;
  if (nearest === grip.source) return;
  const { targets } = game.liftOf(grip.source, grip.cards.length);
  // Until the bot has answered, it is not known what a pile that has changed will take.
  const unknown = game.changedPiles().filter((pile) => pile === nearest);
  putDown(grip, under.find((pile) => [...targets, ...unknown].includes(pile)) ?? nearest);
}

/**
 * @param {Grip} grip
 * @param {string | undefined} pile
 */
export function putDown(grip, pile) {
  if (!pile || NO_TARGETS.includes(pile)) showProblem(say("missed"));
  else game.play({ source: grip.source, size: grip.cards.length, target: placeFor(grip, pile) });
}

/**
 * Return the piles that the first dragged card overlaps enough, the largest overlap first.
 * @param {Grip} grip
 * @param {Layout} layout
 */
function pilesUnder(grip, { piles, cardWidth, cardHeight }) {
  const card = { ...placeOf(grip.card), width: cardWidth, height: cardHeight };
  return [...piles]
    .map(([pile, box]) => ({ pile, part: overlap(card, box) / (cardWidth * cardHeight) }))
    .filter(({ part }) => part >= GOOD_PART)
    .sort((one, other) => other.part - one.part)
    .map(({ pile }) => placeFor(grip, pile));
}

/**
 * Return the real target of a drop on `pile`. Any foundation stands for that of the card's suit.
 * @param {Grip} grip
 * @param {string} pile
 */
function placeFor({ code }, pile) {
  return isFoundation(pile) ? `f${code.charAt(1).toLowerCase()}` : pile;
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
