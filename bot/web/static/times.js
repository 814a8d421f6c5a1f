// Drawing the times in messages. Relative ones, such as "2 minutes ago", are kept up to date by the
// bot's clock and not the browser's.

import { make } from "./elements.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} Formats, by Discord's style letter. */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

let locale = "en";
let relative = new Intl.RelativeTimeFormat(locale);
let now = 0;

/** @param {string} tag The locale of the times that are drawn from now on. */
export function setLocale(tag) {
  locale = tag;
  relative = new Intl.RelativeTimeFormat(tag);
}

/** @param {Date} date */
export function clockTime(date) {
  return date.toLocaleString(locale, STYLES.t);
}

/**
 * @param {number} at Seconds since the epoch.
 * @param {string} style
 */
export function drawTime(at, style) {
  const date = new Date(at * 1000);
  if (style !== "R") return make("time", {}, date.toLocaleString(locale, STYLES[style]));
  return make("time", { className: "relative", dateTime: date.toISOString() }, fromNow(date));
}

/** @param {number} time Seconds since the epoch. */
export function setClock(time) {
  now = time;
  document.body.dataset.time = String(time);
  for (const element of document.querySelectorAll("time")) {
    if (!element.classList.contains("relative")) continue;
    const words = fromNow(new Date(element.dateTime));
    if (element.textContent !== words) element.textContent = words;
  }
}

/** @param {Date} date */
function fromNow(date) {
  const seconds = date.getTime() / 1000 - now;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return relative.format(Math.round(seconds / length), unit);
}
