// The game's state: the table as the bot last sent it, plus the acts that it has yet to answer. The
// page knows no rules. It shows a move optimistically, and the bot's answer overrides it.

import { expectAnswer, send } from "./connection.js";

/** @import {Act, Move, Notice, Press, Refusal, Role, Table, View} from "./protocol.js" */
/** @typedef {Map<string, string[]>} Piles */
/** @typedef {{source: string, size: number, taps: string[], targets: string[]}} Lift */
/** @typedef {{act: Act, role?: Role | undefined, counts: boolean}} Unanswered */

const MOST_UNANSWERED = 20;

/** @type {Table | null} */
let sent = null;
let viewNumber = 0;
let isConnected = false;
/** @type {Unanswered[]} */
let unanswered = [];
/** @type {((isStillMeant: boolean) => void)[]} Input that is waiting for the bot's answers. */
let queued = [];
/** @type {Map<number, Piles>} Earlier positions by undo depth, so that Undo can show at once. */
const seen = new Map();
/** @type {() => void} */
let changed = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  changed = listener;
}

/** @param {View | Notice | Refusal} answer */
export function receive(answer) {
  const isView = answer.kind === "view";
  if (answer.kind === "refusal" || answer.answers) unanswered.shift();
  const isForeseen = isView && answer.foreseen;
  if (!isForeseen) {
    for (const each of unanswered) each.counts = false;
  }
  if (isView) {
    if (!answer.foreseen) seen.clear();
    sent = answer.table;
    if (sent) seen.set(sent.depth, pilesOf(sent));
  }
  viewNumber = answer.number;
  isConnected = true;
  expectAnswer(isWaiting());
  changed();
  for (const resume of queued.splice(0)) resume(isForeseen);
}

/** Mark the game as offline and drop pending acts. Return whether any was still unanswered. */
export function disconnect() {
  const wasWaiting = isWaiting();
  isConnected = false;
  unanswered = [];
  queued = [];
  changed();
  return wasWaiting;
}

export function table() {
  return sent;
}

/** @param {Table} step The table of another step of a study. */
export function showTable(step) {
  sent = step;
  changed();
}

export function isOnline() {
  return isConnected;
}

export function isWaiting() {
  return unanswered.length > 0;
}

export function isUndoing() {
  return unanswered.some(({ role }) => role === "undo");
}

export function canMove() {
  return isConnected && Boolean(sent?.moves) && unanswered.length < MOST_UNANSWERED;
}

/** Return the piles and the undo depth as they will be if the unanswered acts succeed. */
export function foresee() {
  const tables = new Map(seen);
  /** @type {Piles} */
  let piles = sent ? pilesOf(sent) : new Map();
  let depth = sent?.depth ?? 0;
  for (const { act, role } of unanswered.filter((each) => each.counts)) {
    if (role === "undo" || role === "redo") {
      depth += role === "undo" ? -1 : 1;
      piles = tables.get(depth) ?? piles;
    } else if (act.kind === "move") {
      piles = carried(piles, act);
      tables.set(++depth, piles);
    } else if (act.kind === "stock") {
      tables.delete(++depth);
    }
  }
  return { piles, depth };
}

/** Return the names of the piles that the unanswered acts have changed. */
export function changedPiles() {
  const piles = [...foresee().piles];
  return piles
    .filter(([name, cards]) => cards.join(" ") !== sent?.piles[name])
    .map(([name]) => name);
}

/**
 * Return the legal moves that the bot sent, best first, except those that involve a pile which has
 * changed since.
 * @returns {Lift[]}
 */
export function knownLifts() {
  const unknown = changedPiles();
  /** @param {string} pile */
  const isAsSent = (pile) => !unknown.includes(pile);
  return (sent?.moves ?? [])
    .map((written) => {
      const [tapped = [], others = []] = written.split(" / ").map((part) => part.split(" "));
      const [source = "", size, ...taps] = tapped;
      return { source, size: Number(size), taps, targets: [...taps, ...others].filter(isAsSent) };
    })
    .filter(({ source, targets }) => isAsSent(source) && targets.length);
}

/**
 * @param {string} source
 * @param {number} size
 */
export function liftOf(source, size) {
  const lift = knownLifts().find((each) => each.source === source && each.size === size);
  return lift ?? { source, size, taps: [], targets: [] };
}

/**
 * Run `step` once all acts are answered, so that the legal moves are known. Later input waits too.
 * @param {() => void} step
 * @param {() => void} withdraw Called instead, if an answer brings an unexpected position.
 */
export function whenAnswered(step, withdraw) {
  if (!isWaiting()) step();
  else queued.push((isStillMeant) => (isStillMeant ? whenAnswered(step, withdraw) : withdraw()));
}

/**
 * Send a move, and show it at once unless it is known to be illegal. An illegal move is still sent,
 * so that the bot can say why.
 * @param {Move} move
 */
export function play(move) {
  const card = foresee().piles.get(move.source)?.at(-move.size);
  const isShown = isWaiting() || liftOf(move.source, move.size).targets.includes(move.target);
  inTurn(() => {
    if (card && canMove()) act({ act: { kind: "move", card, ...move }, counts: isShown });
  });
}

/**
 * Whether the stock may be tapped in quick succession: true if it draws to a waste, and false if it
 * deals to the columns.
 */
export function isStockQuick() {
  return Boolean(sent?.fan);
}

export function turnStock() {
  inTurn(() => {
    const isUnderWay = unanswered.some(({ act }) => act.kind === "stock");
    if (canMove() && (isStockQuick() || !isUnderWay)) act({ act: { kind: "stock" }, counts: true });
  });
}

/**
 * Send a press of a control. A repeat before the answer is ignored, except for Undo and Redo.
 * @param {Press} control
 * @param {Role} [role]
 */
export function press(control, role) {
  inTurn(() => {
    const repeats = role === "undo" || role === "redo";
    const isUnderWay = unanswered.some(
      ({ act }) => act.kind === "press" && act.label === control.label && act.nth === control.nth,
    );
    if (isConnected && (repeats || !isUnderWay) && unanswered.length < MOST_UNANSWERED) {
      act({ act: { kind: "press", ...control }, role, counts: true });
    }
  });
}

/**
 * Ask the bot for the screen at an address.
 * @param {string} address An address that the bot sent earlier, or "" for Home.
 */
export function open(address) {
  if (isConnected) act({ act: { kind: "open", address }, counts: true });
}

/** @param {() => void} step */
function inTurn(step) {
  if (!queued.length) step();
  else queued.push((isStillMeant) => isStillMeant && inTurn(step));
}

/** @param {Unanswered} next */
function act(next) {
  // After an act that will be refused, the bot refuses the rest.
  const counts = next.counts && unanswered.every((each) => each.counts);
  if (!isWaiting()) expectAnswer(true);
  unanswered.push({ ...next, counts });
  send(next.act, viewNumber);
  changed();
}

/**
 * @param {Table} table
 * @returns {Piles}
 */
function pilesOf({ piles }) {
  return new Map(
    Object.entries(piles).map(([name, cards]) => [name, cards ? cards.split(" ") : []]),
  );
}

/**
 * @param {Piles} piles
 * @param {Move} move
 * @returns {Piles}
 */
function carried(piles, { source, size, target }) {
  const from = piles.get(source) ?? [];
  const onto = piles.get(target) ?? [];
  return new Map(piles)
    .set(source, from.slice(0, -size))
    .set(target, [...onto, ...from.slice(-size)]);
}
