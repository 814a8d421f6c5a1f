// The bot's words about the table: the headline above it, and the news beside the controls.

import { find, make } from "./elements.js";
import { drawMarkup, drawPart } from "./parts.js";
import { setClock } from "./times.js";

/** @import {Markup, View} from "./protocol.js" */

const headline = find("#headline", HTMLElement);
const notes = find("#notes", HTMLElement);
const news = find("#news", HTMLElement);
const problem = find("#problem", HTMLElement);

/** How many seconds the browser's clock is behind the bot's, by which deadlines are shown. */
let clockIsBehind = 0;

/** @param {View} view */
export function showNews({ headline: [title], above, table, answers, now, frame }) {
  const first = above[0]?.kind === "text" ? above[0] : undefined;
  const story = first?.lines ?? [];
  if (now) clockIsBehind = now - Date.now() / 1000;
  tick();
  headline.replaceChildren(...(title ? [drawHeadline(title)] : []));

  const lines = story.map((line) => make("div", {}, drawMarkup(line)));
  if (table?.moveIsTold && answers) lines[0]?.classList.add("unseen");
  const items = [...lines, ...above.filter((each) => each !== first).map(drawPart)];
  const shown = items.filter((item) => !item.matches(".unseen"));
  const old = [...news.children].map((item) => item.textContent);
  news.replaceChildren(...items);
  news.classList.toggle("unseen", !shown.length);
  const latest = shown.find((item) => !old.includes(item.textContent));
  if (problem.textContent || frame !== "table") notes.scrollTop = 0;
  else bringIntoView(latest);
}

/** @param {(Node | string)[]} words */
export function showProblem(...words) {
  problem.replaceChildren(...words.filter(Boolean));
  if (problem.textContent) bringIntoView(problem);
}

/**
 * Draw the headline, without the dot after the game's name, which has a line to itself.
 * @param {Markup} title
 */
function drawHeadline(title) {
  const line = make("div", {}, drawMarkup(title));
  const rest = line.querySelector("strong")?.nextSibling;
  if (rest instanceof Text) rest.data = rest.data.replace(/^ ·/, "");
  return line;
}

/**
 * Scroll the news to an item, since a tall column may leave too little room for all of it.
 * @param {HTMLElement | undefined} latest
 */
function bringIntoView(latest) {
  if (latest) notes.scrollTop = latest.offsetTop;
}

function tick() {
  setClock(Date.now() / 1000 + clockIsBehind);
}

setInterval(tick, 1000);

// News that scrolls is a stop for Tab, so that keys can scroll it.
const sizes = new ResizeObserver(() => {
  notes.tabIndex = notes.scrollHeight > notes.clientHeight ? 0 : -1;
});
for (const element of [notes, ...notes.children]) sizes.observe(element);
