// The list that shows each player's progress in a race.

import { find, make } from "./elements.js";

/** @import {Rival} from "./protocol.js" */

const list = find("#rivals", HTMLOListElement);

/** @param {Rival[]} rivals */
export function showRivals(rivals) {
  list.hidden = !rivals.length;
  list.replaceChildren(...rivals.map(drawRival));
}

/** @param {Rival} rival */
function drawRival({ name, progress, note, own }) {
  const words = [make("bdi", {}, name), make("span", {}, note)];
  const rival = make("li", { className: own ? "own" : "" }, ...words);
  rival.style.setProperty("--progress", `${progress}%`);
  return rival;
}
