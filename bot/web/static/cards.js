// The cards' elements: reusing them from one position to the next, and animating them into place.

import { find, make, makeArt } from "./elements.js";
import { FACE_DOWN, isColumn } from "./layout.js";
import { animate } from "./motion.js";
import { playCards } from "./sounds.js";

/** @import {Piles} from "./game.js" */
/** @import {Layout, Point} from "./layout.js" */
/** @import {Table} from "./protocol.js" */
/** @typedef {{card: HTMLElement, code: string, source: string, cards: HTMLElement[]}} Grip */

const GLIDE = 220;
const TURN = 180;
const STAGGER = 35;
const LONGEST_STAGGER = 700;
const IN_THE_AIR = 200;

const layer = find("#cards", HTMLElement);
/** @type {Map<string, HTMLElement[]>} */
let lying = new Map();
/** @type {WeakMap<HTMLElement, Point>} */
const places = new WeakMap();

/** @param {string} pile */
export function cardsIn(pile) {
  return lying.get(pile) ?? [];
}

/**
 * Return a grip: a snapshot of a card, its pile and the cards on top of it. The card's code is
 * recorded because its element may show another card later.
 * @param {HTMLElement} card
 * @returns {Grip}
 */
export function gripOn(card) {
  const source = card.dataset.in ?? "";
  const pile = cardsIn(source);
  return { card, code: card.dataset.card ?? "", source, cards: pile.slice(pile.indexOf(card)) };
}

/** @param {Grip} grip */
export function isStillThere({ code, source, card, cards }) {
  const end = cardsIn(source).slice(-cards.length);
  return card.dataset.card === code && cards.every((each, n) => each === end[n]);
}

/**
 * Whether the cards may be lifted. They must be face up and not in a finished build, and only a
 * column lets several go together.
 * @param {Grip} grip
 */
export function canPickUp({ code, source, cards }) {
  return code !== FACE_DOWN && source !== "f" && (isColumn(source) || cards.length === 1);
}

/**
 * Return the topmost card at a point. A card that is still moving counts as at its destination.
 * @param {Point} point
 * @param {Layout} layout
 */
export function cardAt({ x, y }, { cardWidth, cardHeight }) {
  return [...lying.values()].flat().findLast((card) => {
    const place = placeOf(card);
    return x >= place.x && x < place.x + cardWidth && y >= place.y && y < place.y + cardHeight;
  });
}

/** @param {HTMLElement} card */
export function placeOf(card) {
  return places.get(card) ?? { x: 0, y: 0 };
}

/**
 * @param {HTMLElement} card
 * @param {Point} point
 */
export function put(card, point) {
  places.set(card, point);
  card.style.transform = translation(point);
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Piles} piles
 * @param {Layout} layout
 * @param {boolean} glides
 */
export function showCards(piles, layout, glides) {
  const before = lying;
  const dealer = layout.piles.get("stock") ?? { x: 0, y: -layout.cardHeight };
  lying = match(piles);
  /** @type {[HTMLElement, Point][]} */
  const travelling = [];
  for (const [pile, cards] of lying) {
    const kept = sharedStart(cards, before.get(pile) ?? []);
    for (const [n, card] of cards.entries()) {
      const point = layout.cards.get(pile)?.[n] ?? { x: 0, y: 0 };
      const from = places.get(card);
      if (n >= kept) {
        card.dataset.in = pile;
        layer.append(card);
      }
      if (card.classList.contains("held") || (from?.x === point.x && from.y === point.y)) continue;
      const start = glides && (from ? whereItShows(card) : dealer);
      for (const animation of card.getAnimations()) animation.cancel();
      put(card, point);
      if (start && n >= kept) travelling.push([card, start]);
      else if (start) glide(card, start, 0, "auto");
    }
  }
  sendOff(travelling);
  for (const [pile, cards] of lying) {
    for (const [n, card] of cards.entries()) showFace(card, piles.get(pile)?.[n] ?? FACE_DOWN);
  }
}

export function removeCards() {
  layer.replaceChildren();
  lying = new Map();
}

/**
 * Shade the cards that are not in a column's last run, and star the card that a puzzle asks the
 * player to uncover.
 * @param {Table} table
 */
export function markCards({ piles, runs, task }) {
  for (const [pile, cards] of lying) {
    const codes = cards.map((card) => card.dataset.card);
    const isAsSent = codes.join(" ") === piles[pile];
    const run = runs[Number(pile) - 1] ?? cards.length;
    const star = task?.marked === pile ? codes.lastIndexOf(FACE_DOWN) : -1;
    for (const [n, card] of cards.entries()) {
      if (isAsSent) card.classList.toggle("covered", n < cards.length - run);
      else if (n === cards.length - 1) card.classList.remove("covered");
      if (codes[n] === FACE_DOWN) setArt(card, n === star ? "marked-back" : "back");
      else setArt(card, `${pile === "w" && n < cards.length - 1 ? "fanned" : "card"}-${codes[n]}`);
    }
  }
}

/**
 * Assign an element to every card of `piles`, reusing a card's old element wherever possible.
 * @param {Piles} piles
 */
function match(piles) {
  /** @type {Map<string, HTMLElement[]>} */
  const matched = new Map();
  const spare = [...lying].flatMap(([pile, cards]) => {
    const kept = sharedStart(
      cards.map((card) => card.dataset.card),
      piles.get(pile) ?? [],
    );
    matched.set(pile, cards.slice(0, kept));
    return cards.slice(kept);
  });
  /** @type {[string, number, string][]} */
  let wanted = [...piles].flatMap(([pile, codes]) =>
    codes.map((code, n) => /** @type {[string, number, string]} */ ([pile, n, code])),
  );
  /** @type {((card: HTMLElement, pile: string, n: number, code: string) => boolean)[]} */
  const likenesses = [
    (card, _, __, code) => code !== FACE_DOWN && card.dataset.card === code,
    (card, pile, n) => lying.get(pile)?.[n] === card,
    () => true,
  ];
  for (const isAlike of likenesses) {
    wanted = wanted.filter(([pile, n, code]) => {
      const cards = matched.get(pile) ?? [];
      matched.set(pile, cards);
      if (cards[n]) return false;
      const found = spare.findLastIndex((card) => isAlike(card, pile, n, code));
      if (found >= 0) cards[n] = /** @type {HTMLElement} */ (spare.splice(found, 1)[0]);
      return found < 0;
    });
  }
  for (const [pile, n] of wanted) /** @type {HTMLElement[]} */ (matched.get(pile))[n] = newCard();
  for (const card of spare) card.remove();
  return new Map([...piles.keys()].map((pile) => [pile, matched.get(pile) ?? []]));
}

/**
 * @param {unknown[]} one
 * @param {unknown[]} other
 */
function sharedStart(one, other) {
  const differs = one.findIndex((each, n) => each !== other[n]);
  return differs < 0 ? one.length : differs;
}

function newCard() {
  return make("div", { className: "card" }, makeArt("back"));
}

/**
 * @param {HTMLElement} card
 * @param {string} code
 */
function showFace(card, code) {
  const old = card.dataset.card;
  if (old === code) return;
  card.dataset.card = code;
  setArt(card, code === FACE_DOWN ? "back" : `card-${code}`);
  const art = card.firstElementChild;
  const delay = Number(card.getAnimations()[0]?.effect?.getTiming().delay ?? 0);
  if (old && art) animate(art, [{ scale: "0 1" }, { scale: "1 1" }], { duration: TURN, delay });
}

/**
 * @param {HTMLElement} card
 * @param {string} symbol
 */
function setArt(card, symbol) {
  const art = card.querySelector("use");
  if (art?.getAttribute("href") !== `#${symbol}`) art?.setAttribute("href", `#${symbol}`);
}

/**
 * Return where a card is on the screen right now, which may be part-way through an animation.
 * @param {HTMLElement} card
 * @returns {Point}
 */
function whereItShows(card) {
  if (!card.getAnimations().length) return placeOf(card);
  const { e, f } = new DOMMatrix(getComputedStyle(card).transform);
  return { x: e, y: f };
}

/**
 * Animate cards to their new piles. A run moves as one. Other cards, as in a deal, leave in turn.
 * @param {[HTMLElement, Point][]} travelling
 */
function sendOff(travelling) {
  const isRun = travelling.every(
    ([card, from]) =>
      isColumn(card.dataset.in ?? "") &&
      card.dataset.in === travelling[0]?.[0].dataset.in &&
      from.x === travelling[0]?.[1].x,
  );
  const stagger = isRun ? 0 : Math.min(STAGGER, LONGEST_STAGGER / travelling.length);
  playCards(isRun ? Math.min(travelling.length, 1) : travelling.length);
  for (const [n, [card, from]] of travelling.entries()) {
    glide(card, from, n * stagger, IN_THE_AIR + n);
  }
}

/**
 * @param {HTMLElement} card
 * @param {Point} from
 * @param {number} delay
 * @param {number | string} zIndex
 */
function glide(card, from, delay, zIndex) {
  const frames = [from, placeOf(card)].map((point) => ({ transform: translation(point), zIndex }));
  animate(card, frames, { duration: GLIDE, delay, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
}
