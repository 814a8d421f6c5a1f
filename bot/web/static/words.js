// What the page says by itself. All else is the bot's.

export const RECONNECTING = "Reconnecting… Every move that was confirmed is saved.";
export const UNCONFIRMED = "The connection dropped. This is the table as it was saved.";
export const PUT_BACK = "Put back.";
export const NO_MOVE = "That has no move.";
export const PLAY = "Play";

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @param {string} code */
function cardName([rank = "", suit = ""]) {
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

/** @param {string} pile */
function pileName(pile) {
  if (Number(pile)) return `Column ${pile}`;
  if (pile === "stock") return "Stock";
  if (pile === "w") return "Waste";
  if (pile === "f") return "Builds";
  const name = pile.toUpperCase();
  return name.length === 1 ? `Cell ${name}` : `Foundation of ${SUITS[name.charAt(1)]}`;
}

/**
 * @param {string} pile
 * @param {number} down
 * @param {string[]} up
 */
export function pileWithCards(pile, down, up) {
  const cards = [...(down ? [`${down} face down`] : []), ...up.map(cardName)];
  return `${pileName(pile)}: ${cards.join(", ") || "empty"}`;
}

/**
 * @param {string[]} cards
 * @param {string[]} places
 */
export function holding(cards, places) {
  const where = places.length ? `Can go to: ${places.map(pileName).join(", ")}.` : NO_MOVE;
  return `${cards.map(cardName).join(", ")}. ${where}`;
}
