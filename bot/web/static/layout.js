// Where every pile and card lies, in pixels from the corner of the table.

/** @import {Piles} from "./game.js" */
/** @import {Table} from "./protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} height
 * @property {Map<string, Box>} piles From left to right. A column's reaches the table's foot.
 * @property {Map<string, Point[]>} cards
 */

export const FACE_DOWN = "##";

const SHAPE = 130 / 94;
const BUILD = 13;
const WIDEST_CARD = 170;
// These are in widths of a card.
const GAP = 0.07;
const WIDEST_GAP = 0.4;
const ROOM_FOR_COLUMNS = 6.6;
const LEAST_UP_STEP = 0.36;
const LEAST_DOWN_STEP = 0.05;
const DOWN_STEP = 0.16;
const FAN_STEP = 0.42;

/** @param {string} pile */
export function isColumn(pile) {
  return Number(pile) > 0;
}

/** @param {string} pile */
export function isFoundation(pile) {
  return pile.length === 2 && pile.startsWith("f");
}

/**
 * @param {Piles} piles
 * @param {Table} table
 * @param {{width: number, height: number}} room
 * @returns {Layout}
 */
export function layOut(piles, table, room) {
  const names = [...piles.keys()];
  const columns = names.filter(isColumn);
  const slots = columns.length;
  // The window's height, since the room changes with the news and the cards must not.
  const byHeight = innerHeight / ROOM_FOR_COLUMNS;
  const byWidth = room.width / (slots + (slots + 1) * GAP);
  const cardWidth = Math.floor(Math.min(byWidth, byHeight, WIDEST_CARD));
  const cardHeight = Math.round(cardWidth * SHAPE);
  const gap = Math.min((room.width - slots * cardWidth) / (slots + 1), WIDEST_GAP * cardWidth);
  const margin = (room.width - slots * cardWidth - (slots - 1) * gap) / 2;
  const edge = Math.round(Math.max(6, cardWidth * 0.12));
  /** @param {number} slot */
  const left = (slot) => Math.round(margin + slot * (cardWidth + gap));

  /** @type {Layout} */
  const layout = { cardWidth, cardHeight, height: room.height, piles: new Map(), cards: new Map() };
  const topRow = slotsOfTopRow(names, slots);
  for (const [name, slot] of topRow) {
    const place = { x: left(slot), y: edge, width: cardWidth, height: cardHeight };
    const shifts = shiftsInTopRow(name, piles.get(name)?.length ?? 0, table, slots);
    layout.piles.set(name, place);
    layout.cards.set(
      name,
      shifts.map((shift) => ({ x: Math.round(place.x + shift * cardWidth), y: edge })),
    );
  }

  const labelHeight = Math.max(16, Math.round(cardWidth * 0.3));
  const top = (topRow.length ? edge + cardHeight : 0) + labelHeight;
  // A finger needs more of a covered card than an eye does.
  const upStep = Math.min(Math.max(0.42, 26 / cardWidth), 0.75);
  for (const [slot, name] of columns.entries()) {
    const marked = table.task?.marked === name;
    const length = (room.height - top - cardHeight - edge) / cardWidth;
    const points = dropsInColumn(piles.get(name) ?? [], marked, upStep, length).map((drop) => ({
      x: left(slot),
      y: Math.round(top + drop * cardWidth),
    }));
    layout.cards.set(name, points);
    layout.height = Math.max(layout.height, (points.at(-1)?.y ?? top) + cardHeight + edge);
  }
  for (const [slot, name] of columns.entries()) {
    layout.piles.set(name, {
      x: left(slot),
      y: top,
      width: cardWidth,
      height: layout.height - top,
    });
  }
  return layout;
}

/**
 * The cells or the stock stand on the left and the foundations on the right. Beside builds, the
 * stock is on the right.
 * @param {string[]} names
 * @param {number} slots
 * @returns {[string, number][]}
 */
function slotsOfTopRow(names, slots) {
  const right = names.includes("w")
    ? names.filter(isFoundation)
    : [...names.filter(isFoundation), "stock"];
  const left = ["f", "stock", "w", "a", "b", "c", "d"].filter((name) => !right.includes(name));
  /** @param {string[]} some */
  const present = (some) => some.filter((name) => names.includes(name));
  return [
    ...present(left).map((name, n) => /** @type {[string, number]} */ ([name, n])),
    ...present(right).map(
      (name, n, all) => /** @type {[string, number]} */ ([name, slots - all.length + n]),
    ),
  ];
}

/**
 * How far to the right of its place each card of a pile lies, in widths of a card.
 * @param {string} pile
 * @param {number} size
 * @param {Table} table
 * @param {number} slots
 */
function shiftsInTopRow(pile, size, { fan }, slots) {
  return Array.from({ length: size }, (_, n) => {
    if (pile === "f") return Math.floor(n / BUILD) * 0.55;
    if (pile === "w") return Math.max(0, n - Math.max(size - (fan ?? 1), 0)) * FAN_STEP;
    if (pile === "stock" && !fan) return -Math.floor(n / slots) * 0.25;
    return 0;
  });
}

/**
 * How far below the first each card lies. Cards close up to fit, as far as they can still be read.
 * @param {string[]} cards
 * @param {boolean} marked Its last face-down card has a star, which must show.
 * @param {number} upStep
 * @param {number} length
 */
function dropsInColumn(cards, marked, upStep, length) {
  const tight = cards.filter((card) => card === FACE_DOWN).length - Number(marked);
  const roomy = Math.max(cards.length - tight - 1, 0);
  const wanted = tight * DOWN_STEP + roomy * upStep;
  const least = tight * LEAST_DOWN_STEP + roomy * LEAST_UP_STEP;
  const ease = wanted > length ? Math.max((length - least) / (wanted - least), 0) : 1;
  const down = LEAST_DOWN_STEP + ease * (DOWN_STEP - LEAST_DOWN_STEP);
  const up = LEAST_UP_STEP + ease * (upStep - LEAST_UP_STEP);
  return cards.map((_, n) => Math.min(n, tight) * down + Math.max(n - tight, 0) * up);
}
