// Tapping a card moves it to its best target, and tapping it again moves it to the next best.

import { canPickUp, isStillThere } from "./cards.js";
import * as game from "./game.js";
import { FACE_DOWN } from "./layout.js";
import { animate } from "./motion.js";
import { showProblem } from "./news.js";
import { say } from "./words.js";

/** @import {Grip} from "./cards.js" */

/**
 * The last tap's card, where it went, and the places that it has yet to try.
 * @type {{card: HTMLElement, at: string, depth: number, next: string[]} | undefined}
 */
let last;

/** @param {Grip} grip */
export function tap(grip) {
  if (!game.canMove() || !canPickUp(grip)) return refuse(grip);
  const withdraw = () => showProblem(say("withdrawn"));
  game.whenAnswered(() => (isStillThere(grip) ? play(grip) : withdraw()), withdraw);
}

/**
 * Shake a card that cannot move, and say why it cannot.
 * @param {Grip} grip
 */
export function refuse(grip) {
  // The page is already saying that it has no connection.
  if (game.isOnline()) showProblem(whyNot(grip));
  const frames = [0, -4, 4, -3, 0].map((x) => ({ translate: `${x}px` }));
  animate(grip.card.firstElementChild ?? grip.card, frames, { duration: 240 });
}

/** @param {Grip} grip */
function play(grip) {
  const { card, source, cards } = grip;
  const { taps, targets } = game.liftOf(source, cards.length);
  const untried = placesLeftFor(grip).filter((pile) => targets.includes(pile));
  const [target, ...next] = untried.length ? untried : taps;
  if (!target) return refuse(grip);
  game.play({ source, size: cards.length, target });
  last = { card, at: target, depth: game.foresee().depth, next };
}

/** @param {Grip} grip */
function placesLeftFor({ card, source }) {
  if (last?.card !== card || last.at !== source || last.depth !== game.foresee().depth) return [];
  return last.next;
}

/** @param {Grip} grip */
function whyNot(grip) {
  const { card, code, source, cards } = grip;
  if (!game.canMove()) return say("notNow");
  if (code === FACE_DOWN) return say("cardIsFaceDown");
  if (game.liftOf(source, cards.length).targets.length) return say("cardNeedsPlace");
  const isCovered = cards.length > 1 && (!canPickUp(grip) || card.classList.contains("covered"));
  return isCovered ? say("cardIsCovered") : say("cardHasNoMove");
}
