// Stepping through a review, a series of moves or a replay. The bot sends all the steps at once.

import { find } from "./elements.js";
import * as game from "./game.js";
import { showCursor, showGraph } from "./graph.js";
import { drawLines, drawRow } from "./parts.js";
import { say } from "./words.js";

/** @import {Step, View} from "./protocol.js" */

/** Milliseconds between steps that play by themselves. */
const PACE = 650;

const caption = find("#step", HTMLElement);
const stepper = find("#stepper", HTMLElement);
const playButton = find("#play", HTMLButtonElement);

/** @type {Step[]} */
let steps = [];
let shown = 0;
let player = 0;

/** @type {Record<string, () => number>} Where each of the stepper's buttons leads. */
const TARGETS = {
  first: () => 0,
  previous: () => shown - 1,
  next: () => shown + 1,
  last: () => steps.length - 1,
};
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

/**
 * Show a view's study, and return the table of its current step, or null if it has no study.
 * @param {View} view
 */
export function showStudy({ study, answers }) {
  // A study arrives unasked only after a reconnection, and then it stays at the same step.
  const isSame = !answers && study?.steps.length === steps.length;
  /** @type {Record<string, string>} */
  let piles = {};
  steps = (study?.steps ?? []).map((step) => {
    piles = { ...piles, ...step.table.piles };
    return { ...step, table: { ...step.table, piles } };
  });
  if (!isSame) {
    shown = study?.shown ?? 0;
    setPlaying(Boolean(study?.isReplay));
  }
  document.body.classList.toggle("has-graph", Boolean(study?.graph));
  if (!study) return null;
  showGraph(study.graph, steps.length, choose);
  return drawStep();
}

/** @param {number} step */
function choose(step) {
  setPlaying(false);
  goTo(step);
}

/** @param {number} step */
function goTo(step) {
  shown = Math.min(Math.max(step, 0), steps.length - 1);
  if (shown === steps.length - 1) setPlaying(false);
  game.showTable(drawStep());
}

/** Draw the current step's caption and controls, and return its table for the caller to draw. */
function drawStep() {
  const { table, lines, buttons = [], better } = /** @type {Step} */ (steps[shown]);
  const offers = buttons.length ? [drawRow(buttons)] : [];
  caption.replaceChildren(drawLines(lines), ...offers);
  caption.parentElement?.scrollTo(0, 0);
  showCursor(shown, caption.firstElementChild?.textContent ?? "");
  for (const button of stepper.querySelectorAll("button")) {
    const target = TARGETS[button.id]?.() ?? NaN;
    // A disabled button would lose the focus.
    const isSpent = target === shown || target < 0 || target >= steps.length;
    button.setAttribute("aria-disabled", String(isSpent));
  }
  const { hint, ...unmarked } = table;
  if (player || !hint) return unmarked;
  return { ...unmarked, hasArrows: true, ...(better ? { hint: better, mistake: hint } : { hint }) };
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(player);
  player = isPlaying ? setInterval(() => goTo(shown + 1), PACE) : 0;
  playButton.setAttribute("aria-label", say(isPlaying ? "pause" : "play"));
  playButton.querySelector("use")?.setAttribute("href", isPlaying ? "#icon-pause" : "#icon-play");
  caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function playOrPause() {
  if (player) return choose(shown);
  setPlaying(true);
  goTo(shown === steps.length - 1 ? 0 : shown + 1);
}

for (const button of stepper.querySelectorAll("button")) {
  const target = TARGETS[button.id];
  button.onclick = target ? () => choose(target()) : playOrPause;
}

addEventListener("keydown", (event) => {
  const target = TARGETS[KEYS[event.key] ?? ""];
  // On a pile the arrows lead to the next pile, for a screen reader.
  const isOnPile = event.target instanceof Element && event.target.matches("[data-pile]");
  if (!steps.length || !target || isOnPile || event.altKey || event.metaKey) return;
  event.preventDefault();
  choose(target());
});
