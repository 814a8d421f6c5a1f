// How far the others in a race have come.

import { find, make } from "./elements.js";

/** @import {Rival} from "./protocol.js" */

const list = find("#rivals", HTMLOListElement);

/** @param {Rival[]} rivals */
export function showRivals(rivals) {
  list.hidden = !rivals.length;
  list.replaceChildren(
    ...rivals.map(({ name, progress, note, own }) =>
      make(
        "li",
        { className: own ? "own" : "" },
        make("bdi", {}, name),
        make("span", {}, note),
        make("progress", { max: 100, value: progress, ariaHidden: "true" }),
      ),
    ),
  );
}
