// Computing the position of every pile and card, in pixels from the table's top left corner.

/** @import {Piles} from "./game.js" */
/** @import {Table} from "./protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */
/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} height
 * @property {number} bareFelt The height of the empty felt below the lowest card.
 * @property {Map<string, Box>} piles Each pile's area. Columns come last, and reach the bottom.
 * @property {Map<string, Point[]>} cards
 */
/**
 * @typedef {object} Plan The sizes that depend only on the window, and so last for a whole game.
 * @property {boolean} atSides Whether the other piles are beside the columns, not above them.
 * @property {number} cardWidth A card's width, unless a column grows unusually tall.
 * @property {number} edge The margin above and below the cards.
 * @property {number} label The height of a column's number.
 * @property {(slot: number) => number} middleOf The x of a slot's centre. Column 1 is slot 0.
 */

export const FACE_DOWN = "##";

const SHAPE = 130 / 94;
const BUILD = 13;
const WIDEST_CARD = 190;
/** The least width of a card, in pixels. If the cards still do not fit, the table scrolls. */
const NARROWEST_CARD = 23;
// These are in widths of a card.
const GAP = 0.07;
const WIDEST_GAP = 0.35;
const LEAST_UP_STEP = 0.37;
const LEAST_DOWN_STEP = 0.06;
const DOWN_STEP = 0.16;
const FAN_STEP = 0.52;
const DEAL_STEP = 0.22;
/** The distance, in column slots, from the outermost column to the piles beside it. */
const TO_THE_SIDE = 1.2;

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
 * @param {Size} room
 * @returns {Layout}
 */
export function layOut(piles, table, room) {
  const columns = [...piles.keys()].filter(isColumn);
  const [above, atSides] = [
    planFor(columns.length, room, false),
    planFor(columns.length, room, true),
  ];
  // Room for a taller column is worth slightly smaller cards.
  const plan = atSides.cardWidth > 0.9 * above.cardWidth ? atSides : above;
  const { edge, label } = plan;
  /** @param {string} column */
  const stepsOf = (column) => countSteps(piles.get(column) ?? [], table.task?.marked === column);
  const tallest = Math.max(...columns.map((column) => leastDrop(stepsOf(column))));
  const fitting = Math.max(widthToFit(tallest, plan, room), NARROWEST_CARD);
  const cardWidth = Math.min(plan.cardWidth, fitting);
  const cardHeight = Math.round(cardWidth * SHAPE);
  const top = edge + label + (plan.atSides ? 0 : cardHeight);
  /** @param {number} slot */
  const left = (slot) => Math.round(plan.middleOf(slot) - cardWidth / 2);

  /** @type {Map<string, Box>} */
  const boxes = new Map();
  /** @type {Map<string, Point[]>} */
  const cards = new Map();
  for (const { name, slot, row } of placeOthers([...piles.keys()], columns.length, plan.atSides)) {
    const [x, y] = [left(slot), plan.atSides ? top + row * (cardHeight + edge) : edge];
    // Above the columns, a pile fans out towards the middle.
    const across = slot < columns.length / 2 ? 1 : -1;
    const points = fanOut(name, piles.get(name)?.length ?? 0, table, columns.length)
      .map((shift) => Math.round(shift * cardWidth))
      .map((shift) => (plan.atSides ? { x, y: y + shift } : { x: x + across * shift, y }));
    boxes.set(name, { x, y, width: cardWidth, height: cardHeight });
    cards.set(name, points);
  }

  const mostDrop = (room.height - top - cardHeight - edge) / cardWidth;
  // A covered card needs more of it showing to be tapped than to be read.
  const upStep = Math.min(Math.max(0.44, 26 / cardWidth), 0.75);
  for (const [slot, name] of columns.entries()) {
    const { down, up } = fitSteps(stepsOf(name), upStep, mostDrop);
    const { tight } = stepsOf(name);
    const points = (piles.get(name) ?? []).map((_, n) => {
      const drop = Math.min(n, tight) * down + Math.max(n - tight, 0) * up;
      return { x: left(slot), y: Math.round(top + drop * cardWidth) };
    });
    cards.set(name, points);
  }

  const lowest = Math.max(top, ...[...cards.values()].flat().map(({ y }) => y)) + cardHeight;
  const height = Math.max(room.height, lowest);
  for (const [slot, name] of columns.entries()) {
    boxes.set(name, { x: left(slot), y: top, width: cardWidth, height: height - top });
  }
  const bareFelt = Math.max(room.height - lowest - edge, 0);
  return { cardWidth, cardHeight, height, bareFelt, piles: boxes, cards };
}

/**
 * Choose the card size and spacing for a window. Games with more columns grow taller ones, so a
 * column gets room for six face-down cards and twice as many face-up cards as there are columns.
 * @param {number} columns
 * @param {Size} room
 * @param {boolean} atSides
 * @returns {Plan}
 */
function planFor(columns, room, atSides) {
  const slots = columns + (atSides ? 2 * TO_THE_SIDE : 0);
  const edge = Math.round(Math.max(4, room.height * 0.012));
  const label = Math.round(Math.max(15, room.height * 0.028));
  const usual = leastDrop({ tight: 6, roomy: 2 * columns - 1 });
  const byHeight = Math.max(widthToFit(usual, { atSides, edge, label }, room), NARROWEST_CARD);
  const byWidth = Math.floor(room.width / (slots + (slots + 1) * GAP));
  const cardWidth = Math.min(byHeight, byWidth, WIDEST_CARD);
  const gap = Math.min((room.width - slots * cardWidth) / (slots + 1), WIDEST_GAP * cardWidth);
  /** @param {number} slot */
  const middleOf = (slot) => room.width / 2 + (slot - (columns - 1) / 2) * (cardWidth + gap);
  return { atSides, cardWidth, edge, label, middleOf };
}

/**
 * @param {number} drop From a column's first card to its last, in widths of a card.
 * @param {Pick<Plan, "atSides" | "edge" | "label">} plan
 * @param {Size} room
 */
function widthToFit(drop, { atSides, edge, label }, room) {
  const wholeCards = atSides ? 1 : 2;
  return Math.floor((room.height - 2 * edge - label) / (drop + wholeCards * SHAPE));
}

/**
 * Give a slot and a row to each pile that is not a column. The cells or the stock go on the left,
 * and the foundations on the right. In Spider, finished builds go on the left and the stock on the
 * right.
 * @param {string[]} names
 * @param {number} columns
 * @param {boolean} atSides
 */
function placeOthers(names, columns, atSides) {
  const right = names.filter(
    (name) => isFoundation(name) || (name === "stock" && names.includes("f")),
  );
  const left = ["f", "stock", "w", "a", "b", "c", "d"].filter(
    (name) => names.includes(name) && !right.includes(name),
  );
  if (atSides) {
    return [
      ...left.map((name, row) => ({ name, slot: -TO_THE_SIDE, row })),
      ...right.map((name, row) => ({ name, slot: columns - 1 + TO_THE_SIDE, row })),
    ];
  }
  return [
    ...left.map((name, n) => ({ name, slot: n, row: 0 })),
    ...right.map((name, n) => ({ name, slot: columns - right.length + n, row: 0 })),
  ];
}

/**
 * Return each card's offset from its pile's position, in card widths.
 * @param {string} pile
 * @param {number} size
 * @param {Table} table
 * @param {number} columns
 */
function fanOut(pile, size, { fan }, columns) {
  return Array.from({ length: size }, (_, n) => {
    if (pile === "f") return Math.floor(n / BUILD) * FAN_STEP;
    if (pile === "w") return Math.max(0, n - Math.max(size - (fan ?? 1), 0)) * FAN_STEP;
    if (pile === "stock" && !fan) return Math.floor(n / columns) * DEAL_STEP;
    return 0;
  });
}

/**
 * The numbers of covered cards in a column: `tight` ones need only an edge showing, and `roomy`
 * ones must be readable.
 * @typedef {{tight: number, roomy: number}} Steps
 */

/**
 * @param {string[]} cards
 * @param {boolean} marked Whether the last face-down card has a star, which must show.
 * @returns {Steps}
 */
function countSteps(cards, marked) {
  const tight = cards.filter((card) => card === FACE_DOWN).length - Number(marked);
  return { tight, roomy: Math.max(cards.length - tight - 1, 0) };
}

/** @param {Steps} steps */
function leastDrop({ tight, roomy }) {
  return tight * LEAST_DOWN_STEP + roomy * LEAST_UP_STEP;
}

/**
 * Return the vertical spacing of a column's face-down and face-up cards, in card widths. It shrinks
 * to fit `mostDrop`, but only as far as the cards stay readable.
 * @param {Steps} steps
 * @param {number} upStep
 * @param {number} mostDrop
 */
function fitSteps(steps, upStep, mostDrop) {
  const wanted = steps.tight * DOWN_STEP + steps.roomy * upStep;
  const least = leastDrop(steps);
  const ease = wanted > mostDrop ? Math.max((mostDrop - least) / (wanted - least), 0) : 1;
  return {
    down: LEAST_DOWN_STEP + ease * (DOWN_STEP - LEAST_DOWN_STEP),
    up: LEAST_UP_STEP + ease * (upStep - LEAST_UP_STEP),
  };
}
