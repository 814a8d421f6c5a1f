// The panel at a game's end: the result, its figures, the review's verdict, and the buttons.

import { find, make } from "./elements.js";
import { animate } from "./motion.js";
import { buttonsIn, drawLines, drawPart, drawRow } from "./parts.js";
import { holdOff } from "./shield.js";
import { say } from "./words.js";

/** @import {Markup, Part, View} from "./protocol.js" */

const AFTER_THE_LAST_MOVE = 450;

const footer = find("footer", HTMLElement);
const box = find("#result", HTMLElement);
const verdict = find("#verdict", HTMLElement);

/** @param {View} view */
export function showResult({ result, below, isNew, foreseen }) {
  const hasJustCome = result && (box.hidden || isNew);
  if (hasJustCome) verdict.replaceChildren(make("small", {}, say("reviewing")));
  box.hidden = !result;
  // Reserve the verdict's space now, so that no button moves when it arrives.
  verdict.hidden = !buttonsIn(below).some(({ role }) => role === "review");
  if (!result) return;
  const figures = result.figures.map(([figure, caption]) =>
    make("div", {}, make("strong", {}, figure), " ", make("span", {}, caption)),
  );
  box.replaceChildren(make("h2", {}, result.words), make("div", {}, ...figures));
  if (hasJustCome) box.focus({ preventScroll: true });
  if (!foreseen) return;
  holdOff(footer);
  const timing = { duration: 250, delay: AFTER_THE_LAST_MOVE };
  animate(footer, [{ opacity: 0, scale: 0.94 }, { opacity: 1 }], timing);
}

/** @param {Markup[]} lines */
export function showVerdict(lines) {
  verdict.replaceChildren(drawLines(lines));
}

/**
 * Draw the controls at a game's end: the text, the lesser buttons, and last a row with Review and
 * the main button, which stays in view.
 * @param {Part[]} parts
 */
export function drawEnding(parts) {
  const buttons = buttonsIn(parts);
  const foremost = [
    ...buttons.filter(({ role }) => role === "review"),
    ...buttons.filter(({ style }) => style === "main"),
  ];
  const lesser = drawRow(buttons.filter((button) => !foremost.includes(button)));
  lesser.classList.add("lesser");
  return [...parts.filter((part) => part.kind !== "row").map(drawPart), lesser, drawRow(foremost)];
}
