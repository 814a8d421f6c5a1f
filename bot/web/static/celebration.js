// The celebration of a win: confetti falls, and the cards fly round the table.

import { placeOf, translation } from "./cards.js";
import { find, make } from "./elements.js";
import { animate } from "./motion.js";
import { playWin } from "./sounds.js";

/** @import {Layout} from "./layout.js" */

const AFTER_THE_LAST_MOVE = 900;
const COLOURS = ["#ffc638", "#ff7462", "#2cd4ff", "#fffdf7"];
const SCRAPS = 60;
const STEPS = 16;
const MOST_FLYING = 52;

const surface = find("#table", HTMLElement);
const confetti = surface.appendChild(make("div", { id: "confetti" }));

/**
 * @param {Layout} layout
 * @param {boolean} withCards
 */
export function celebrate(layout, withCards) {
  const width = surface.clientWidth;
  playWin();
  confetti.replaceChildren();
  for (let n = 0; n < SCRAPS; n++) dropScrap(width, layout.height, n);
  if (!withCards) return;
  const cards = [...surface.querySelectorAll("div")].filter((each) => each.dataset.card);
  for (const [n, card] of cards.slice(-MOST_FLYING).reverse().entries()) {
    const timing = { duration: 2600, delay: AFTER_THE_LAST_MOVE + 45 * n, easing: "ease-in-out" };
    animate(card, loop(card, width, layout), { ...timing, fill: "none" });
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} n
 */
function dropScrap(width, height, n) {
  const scrap = confetti.appendChild(make("i", {}));
  scrap.style.background = COLOURS[n % COLOURS.length] ?? "";
  const x = Math.random() * width;
  const end = translation({ x: x + (Math.random() - 0.5) * 160, y: height });
  const frames = [
    { transform: `${translation({ x, y: -20 })} rotate(0turn)`, opacity: 1 },
    { transform: `${end} rotate(${2 + 3 * Math.random()}turn)`, opacity: 0.6 },
  ];
  animate(scrap, frames, { duration: 1800 + 1400 * Math.random(), delay: 25 * n });
}

/**
 * Return the keyframes that take a card once round a circle and back to its place.
 * @param {HTMLElement} card
 * @param {number} width
 * @param {Layout} layout
 */
function loop(card, width, { cardWidth, cardHeight, height }) {
  const middle = { x: (width - cardWidth) / 2, y: (height - cardHeight) / 2 };
  const radius = 0.75 * Math.min(middle.x, middle.y);
  const ring = Array.from({ length: STEPS + 1 }, (_, step) => {
    const turn = step / STEPS;
    const x = middle.x + radius * Math.sin(2 * Math.PI * turn);
    const y = middle.y - radius * Math.cos(2 * Math.PI * turn);
    return `${translation({ x, y })} rotate(${turn}turn)`;
  });
  const home = translation(placeOf(card));
  const way = [`${home} rotate(0turn)`, ...ring, `${home} rotate(1turn)`];
  return way.map((transform) => ({ transform, zIndex: 200 }));
}
