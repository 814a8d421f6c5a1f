// The bot's text, buttons and lists as elements.

import { make } from "./elements.js";
import * as game from "./game.js";
import { holdOff, shield } from "./shield.js";
import { drawTime } from "./times.js";

/** @import {Button, Markup, Part} from "./protocol.js" */
/** @typedef {Extract<Part, {kind: "list"}>} List */

const TAPPED_QUICKLY = ["undo", "redo", "draw", "step"];
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
export function drawPart(part) {
  switch (part.kind) {
    case "text":
      return make("div", { className: "text" }, ...part.lines.map(drawMarkup));
    case "row":
      return make("div", { className: "row" }, ...part.buttons.map(drawButton));
    case "picture":
      return make("img", { src: part.url, alt: part.alt });
    case "list":
      return drawList(part);
  }
}

/**
 * @param {Markup} node
 * @returns {Node | string}
 */
export function drawMarkup(node) {
  if (node.kind === "time") return drawTime(node.at, node.style);
  if (node.kind === "styled") return make(node.tag, {}, ...node.children.map(drawMarkup));
  return node.text;
}

/**
 * Make an element stand for one of the bot's buttons.
 * @param {HTMLButtonElement} element
 * @param {Button} button
 */
export function setButton(element, { label, style = "", disabled = false, role }) {
  Object.assign(element, { className: style, disabled });
  Object.assign(element.dataset, { label }, role && { role });
  element.onclick = (event) => {
    if (!TAPPED_QUICKLY.includes(role ?? "")) shield(event);
    if (role === "draw") game.turnStock();
    else game.press({ label, value: "", nth: placeAmongNamesakes(element) }, role);
  };
}

/**
 * A button that a double tap presses once.
 * @param {string} label
 * @param {() => void} act
 */
export function makeButton(label, act) {
  const element = make("button", { type: "button" }, label);
  element.onclick = (event) => {
    shield(event);
    act();
  };
  return element;
}

/** @param {Button} button */
function drawButton(button) {
  const element = make("button", { type: "button" }, button.label);
  setButton(element, button);
  // It cannot be taken back, and a slow answer may bring it after the shield has gone.
  if (button.style === "danger") holdOff(element);
  return element;
}

/**
 * A language may have one word for two buttons.
 * @param {HTMLElement} button
 */
function placeAmongNamesakes(button) {
  const buttons = [...document.querySelectorAll("footer button")];
  return buttons
    .filter((each) => each.getAttribute("data-label") === button.dataset.label)
    .indexOf(button);
}

/**
 * It is made of buttons, since a `select` takes an arrow key for a choice.
 * @param {List} list
 */
function drawList({ label, options }) {
  const choices = options.map(([text, value]) =>
    makeButton(text, () => game.press({ label, value, nth: 0 })),
  );
  const list = make("fieldset", { className: "list" }, make("legend", {}, label), ...choices);
  list.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    choices[choices.findIndex((choice) => choice.matches(":focus")) + step]?.focus();
    event.preventDefault();
    event.stopPropagation();
  };
  return list;
}
