// Moving without a drag: cards are picked up, by a key or a long press, and then a pile is chosen.

import { canPickUp, cardsIn, gripOn, isStillThere } from "./cards.js";
import { putDown } from "./drops.js";
import { find } from "./elements.js";
import * as game from "./game.js";
import { isColumn } from "./layout.js";
import { highlight } from "./table.js";
import { tap } from "./taps.js";
import { holding, say } from "./words.js";

/** @import {Grip} from "./cards.js" */

const said = find("#said", HTMLElement);
/**
 * The cards that are picked up. Unless the player chose how many (`isCounted`), the destination
 * decides how many move.
 * @type {{grip: Grip, isCounted: boolean} | undefined}
 */
let held;

export function heldCards() {
  return held?.grip;
}

export function release() {
  if (!held) return;
  held = undefined;
  highlight("chosen", [], []);
}

export function putBackHeld() {
  if (held) said.textContent = say("putBack");
  release();
}

/** Refresh the held cards' targets after an answer from the bot, or release them if they moved. */
export function checkHeld() {
  if (held && game.canMove() && isStillThere(held.grip)) {
    hold(held.grip.source, held.isCounted ? held.grip.cards.length : undefined);
  } else {
    release();
  }
}

/**
 * Act on a chosen pile: put the held cards on it or, if none are held, pick up its cards.
 * @param {string} pile
 */
export function choose(pile) {
  if (!held) return pile === "stock" ? game.turnStock() : hold(pile);
  const { grip, isCounted } = held;
  release();
  if (pile === grip.source) tap(grip);
  else putDown(isCounted ? grip : mostThatFit(grip, pile), pile);
}

/**
 * @param {string} source
 * @param {number} [counted]
 */
export function hold(source, counted) {
  const grips = gripsIn(source);
  const size = Math.min(Math.max(counted ?? liftsOf(source)[0]?.size ?? 1, 1), grips.length);
  const grip = grips.at(-size);
  if (!grip || !game.canMove()) return;
  held = { grip, isCounted: counted !== undefined };
  const { targets } = game.liftOf(source, size);
  highlight("chosen", grip.cards, targets);
  grip.cards.at(-1)?.scrollIntoView({ block: "nearest" });
  said.textContent = holding(
    grip.cards.map((card) => card.dataset.card ?? ""),
    targets,
  );
}

/**
 * @param {Grip} grip
 * @param {string} pile
 */
function mostThatFit(grip, pile) {
  const fitting = liftsOf(grip.source).filter(({ targets }) => targets.includes(pile));
  const sizes = isColumn(pile) ? fitting.map(({ size }) => size) : [1];
  return (sizes.length && gripsIn(grip.source).at(-Math.max(...sizes))) || grip;
}

/** @param {string} pile */
function gripsIn(pile) {
  return cardsIn(pile).map(gripOn).filter(canPickUp);
}

/** @param {string} pile */
function liftsOf(pile) {
  return game.knownLifts().filter(({ source }) => source === pile);
}
