// The game's clock, which runs on between the bot's answers.

import { find } from "./elements.js";

/** @import {Time} from "./protocol.js" */

const face = find("#stopwatch", HTMLElement);

/** @type {Time | undefined} */
let time;
let heardAt = 0;

/** @param {Time | undefined} latest */
export function showTime(latest) {
  time = latest;
  heardAt = Date.now();
  draw();
}

function draw() {
  const words = time ? written(secondsOn(time)) : "";
  if (face.textContent !== words) face.textContent = words;
}

/** @param {Time} time */
function secondsOn({ seconds, least, most }) {
  const running = seconds + (Date.now() - heardAt) / 1000;
  return Math.max(least, Math.min(running, most ?? Infinity));
}

/** @param {number} seconds */
function written(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = twoDigits(Math.floor(seconds) % 60);
  return hours ? `${hours}:${twoDigits(minutes)}:${rest}` : `${minutes}:${rest}`;
}

/** @param {number} n */
function twoDigits(n) {
  return String(n).padStart(2, "0");
}

setInterval(draw, 200);
