// Drawing the bot's text, buttons and lists as elements.

import { make, makeArt } from "./elements.js";
import * as game from "./game.js";
import { FACE_DOWN } from "./layout.js";
import { holdOff, shield } from "./shield.js";
import { drawTime } from "./times.js";

/** @import {Button, Markup, Part, Tile} from "./protocol.js" */
/** @typedef {Extract<Part, {kind: "list"}>} List */

const TAPPED_QUICKLY = ["undo", "redo", "draw"];
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
export function drawPart(part) {
  switch (part.kind) {
    case "text":
      return drawLines(part.lines);
    case "row":
      return drawRow(part.buttons);
    case "picture":
      return make("img", { src: part.url, alt: part.alt });
    case "list":
      return part.chosen ? drawChoice(part) : drawList(part);
    case "divider":
      return make("hr", {});
    case "aside":
      return make("div", { className: "aside" }, drawLines(part.lines), drawButton(part.button));
    case "toggle":
      return drawToggle(part);
    case "ranking":
      return drawRanking(part);
    case "shelf":
      return drawShelf(part);
  }
}

/** @param {Button[]} buttons */
export function drawRow(buttons) {
  const className = buttons.some(({ style }) => style === "current") ? "row tabs" : "row";
  return make("div", { className }, ...buttons.map(drawButton));
}

/** @param {Part[]} parts */
export function buttonsIn(parts) {
  return parts.flatMap((part) => (part.kind === "row" ? part.buttons : []));
}

/** @param {Markup[]} lines */
export function drawLines(lines) {
  return make("div", { className: "text" }, ...lines.map(drawMarkup));
}

/**
 * @param {Markup} node
 * @returns {Node | string}
 */
export function drawMarkup(node) {
  if (node.kind === "time") return drawTime(node.at, node.style);
  if (node.kind === "styled") return make(node.tag, {}, ...node.children.map(drawMarkup));
  // A link leads to Discord, and only its words are of use here.
  return node.kind === "link" ? make("span", {}, ...node.children.map(drawMarkup)) : node.text;
}

/**
 * Give a button element the style, role and click handler of one of the bot's buttons.
 * @param {HTMLButtonElement} element
 * @param {Button} button
 */
export function setButton(element, { label, style = "", disabled = false, role, nth = 0 }) {
  Object.assign(element, { className: style, disabled });
  if (role) element.dataset.role = role;
  if (style === "current") element.setAttribute("aria-current", "true");
  element.onclick = (event) => {
    if (!TAPPED_QUICKLY.includes(role ?? "")) shield(event);
    if (role === "draw") game.turnStock();
    else game.press({ label, value: "", nth }, role);
  };
}

/**
 * Create a button that calls `act`, only once for a double tap.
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
  // Its action cannot be undone, and a slow answer may show it after the double-tap shield is gone.
  if (button.style === "danger") holdOff(element);
  return element;
}

/**
 * Draw a list of options as buttons. A `select` would treat each arrow key as a choice.
 * @param {List} list
 */
function drawList({ label, options, nth = 0 }) {
  const choices = options.map(([text, value]) =>
    makeButton(text, () => game.press({ label, value, nth })),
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

/**
 * Draw a list that has a current choice, such as the language, as a `select`.
 * @param {List} list
 */
function drawChoice({ label, options, chosen, nth = 0 }) {
  const listed = options.map(([text, value]) => new Option(text, value, false, value === chosen));
  const select = make("select", {}, ...listed);
  select.setAttribute("aria-label", label);
  select.onchange = () => game.press({ label, value: select.value, nth });
  return select;
}

/** @param {Extract<Part, {kind: "toggle"}>} toggle */
function drawToggle({ title, description, isOn, button }) {
  const toggle = make("div", { className: isOn ? "toggle on" : "toggle" });
  toggle.append(make("span", {}, title), make("small", {}, description));
  return underButton(toggle, button, button.label, description);
}

/** @param {Extract<Part, {kind: "ranking"}>} ranking */
function drawRanking({ players }) {
  const rows = players.map(({ place, name, points, isOwn }) => {
    const cells = [drawLines(place), drawLines(name), points].map((cell) => make("td", {}, cell));
    return make("tr", { className: isOwn ? "own" : "" }, ...cells);
  });
  return make("table", { className: "ranking" }, make("tbody", {}, ...rows));
}

/** @param {Extract<Part, {kind: "shelf"}>} shelf */
function drawShelf({ heading, note, leads, tiles }) {
  const shelf = make(
    "section",
    { className: leads ? "shelf leads" : "shelf" },
    make("h2", {}, heading),
    ...(note ? [make("small", {}, note)] : []),
    make("div", { className: "tiles" }, ...tiles.map(drawTile)),
  );
  shelf.style.setProperty("--tiles", String(tiles.length));
  return shelf;
}

/** @param {Tile} tile */
function drawTile({ button, cards, caption, isDone }) {
  const tile = make("div", { className: `tile ${button.style ?? ""}` });
  tile.classList.toggle("done", isDone);
  tile.append(drawFan(cards), make("span", {}, button.label, make("small", {}, caption)));
  return underButton(tile, button, isDone ? `${button.label} ✓` : button.label, caption);
}

/**
 * Return `face` with a transparent button over it. The face's text stays outside the button,
 * because voice control expects all text inside a button to be part of its name.
 * @param {HTMLElement} face
 * @param {Button} button
 * @param {string} name
 * @param {string} description
 */
function underButton(face, button, name, description) {
  const element = make("button", { type: "button" });
  setButton(element, button);
  // The button's style is shown by the face instead.
  element.className = "";
  element.setAttribute("aria-label", name);
  element.setAttribute("aria-description", description);
  face.setAttribute("aria-hidden", "true");
  return make("div", { className: "under-button" }, face, element);
}

/** @param {string[]} cards */
export function drawFan(cards) {
  const faces = cards.map((code, n) => {
    const art = makeArt(code === FACE_DOWN ? "back" : `card-${code}`);
    const face = make("span", { className: "face" }, art);
    face.dataset.suit = code.charAt(1);
    face.style.setProperty("--from-middle", String(n - (cards.length - 1) / 2));
    return face;
  });
  return make("span", { className: "fan" }, ...faces);
}
