// The arrows of a study, which show the next move, or a mistake and the better move.

import { cardsIn, placeOf } from "./cards.js";
import { find, makeShape } from "./elements.js";

/** @import {Layout} from "./layout.js" */
/** @import {Hint, Table} from "./protocol.js" */

const layer = makeShape("svg", { id: "arrows", "aria-hidden": "true" });
find("#table", HTMLElement).append(layer);

/**
 * @param {Table} table
 * @param {Layout} layout
 */
export function showArrows({ hasArrows, hint, mistake }, layout) {
  const moves = Object.entries(hasArrows ? { mistake, hinted: hint } : {});
  layer.replaceChildren(...moves.flatMap(([kind, move]) => drawArrow(move, kind, layout)));
}

/**
 * Return a move's arrow, in a list that is empty if the move has no single target, as in a deal.
 * @param {Hint | undefined} move
 * @param {string} kind
 * @param {Layout} layout
 */
function drawArrow(move, kind, { piles, cardWidth, cardHeight }) {
  const card = move && cardsIn(move.source).at(-move.size);
  const pile = move?.target && piles.get(move.target);
  if (!card || !pile) return [];
  const under = cardsIn(move.target ?? "").at(-1);
  const [from, to] = [placeOf(card), under ? placeOf(under) : pile];
  const [x, y] = [from.x + cardWidth / 2, from.y + cardHeight * (move.size > 1 ? 0.2 : 0.65)];
  const [across, down] = [to.x + cardWidth / 2 - x, to.y + cardHeight * 0.65 - y];
  const [length, half] = [Math.hypot(across, down), Math.max(cardWidth * 0.05, 2.2)];
  const neck = length - 6 * half;
  const outline = `M0 ${-half}H${neck}V${-3.2 * half}L${length} 0 ${neck} ${3.2 * half}V${half}H0Z`;
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return [makeShape("path", { class: kind, d: outline, transform })];
}
