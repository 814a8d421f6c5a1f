// The button bar of a game in play. Each button keeps its position and size for the whole game.

import { make, makeArt } from "./elements.js";
import { buttonsIn, setButton } from "./parts.js";
import { shield } from "./shield.js";
import { say } from "./words.js";

/** @import {List} from "./parts.js" */
/** @import {Part} from "./protocol.js" */

const ORDER = [
  ...["undo", "redo", "tryAgain", "tidy", "deal", "nextPlayable", "draw"],
  ...["list", "goBack", "menu", "hint", "answer"],
];

const bar = make("div", { id: "bar" });
/**
 * The bar's buttons by role. They are reused, since a button that is replaced between a finger's
 * press and its lift would miss the tap.
 */
const buttons = new Map(ORDER.map((role) => [role, newButton(role)]));

/** @param {Part[]} parts */
export function isBar(parts) {
  return buttonsIn(parts).some(({ role }) => role === "undo");
}

/**
 * @param {Part[]} parts
 * @param {(list: List) => void} openList
 */
export function drawBar(parts, openList) {
  const list = parts.find((part) => part.kind === "list");
  const wanted = [...buttons].flatMap(([role, element]) => {
    const button = buttonsIn(parts).find((each) => each.role === role);
    if (button) {
      setButton(element, button);
      setLabel(element, button.label);
    } else if (role === "list" && list) {
      setLabel(element, say("otherMoves"));
      element.disabled = !list.options.length;
      element.onclick = (event) => {
        shield(event);
        openList(list);
      };
    } else {
      return [];
    }
    return [element];
  });
  const isSame =
    wanted.length === bar.children.length && wanted.every((each) => bar.contains(each));
  if (!isSame) bar.replaceChildren(...wanted);
  bar.dataset.buttons = String(wanted.length);
  return bar;
}

/** @param {string} role */
function newButton(role) {
  return make("button", { type: "button" }, makeArt(`icon-${role}`), make("span", {}));
}

/**
 * @param {HTMLElement} button
 * @param {string} label
 */
function setLabel(button, label) {
  const words = button.querySelector("span");
  if (words && words.textContent !== label) words.textContent = label;
}
