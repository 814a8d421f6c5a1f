// The bot's words and buttons: the headline above the table, and the news and controls beside it.

import { find, make } from "./elements.js";
import * as game from "./game.js";
import { drawTime, setClock } from "./times.js";
import { say } from "./words.js";

/** @import {Button, Markup, Part, Role, View} from "./protocol.js" */

const TIME_TO_READ = 500;

const headline = find("#headline", HTMLElement);
const news = find("#news", HTMLElement);
const controls = find("#controls", HTMLElement);
const problem = find("#problem", HTMLElement);

/** @type {Map<Role, HTMLButtonElement>} */
const byRole = new Map();
let wasRedoOffered = false;
/** Typed moves that are not yet sent. A move by someone else at the table closes their form. */
let draft = "";
/** The parts that the controls were last drawn from. */
let drawn = "";
/** In seconds. A deadline goes by the bot's clock. */
let clockIsBehind = 0;

/** @param {View} view */
export function showPanel({ above, below, now }) {
  const focused = document.activeElement?.closest("footer button")?.textContent;
  const first = above.find((part) => part.kind === "text");
  const [title, ...story] = first?.lines ?? [];
  if (now) clockIsBehind = now - Date.now() / 1000;
  tick();
  headline.replaceChildren(...(title ? [drawMarkup(title)] : []));
  news.replaceChildren(
    ...story.map(drawMarkup),
    ...above.filter((each) => each !== first).map(drawPart),
  );
  // A button that is replaced between a finger's press and its lift would miss the tap.
  if (drawn !== JSON.stringify(below)) {
    drawn = JSON.stringify(below);
    byRole.clear();
    controls.replaceChildren(...below.map(drawPart));
    controls.querySelector("textarea")?.focus();
  }
  if (focused && document.activeElement === document.body) refocus(focused);
}

/** @param {string} words */
export function showProblem(words) {
  problem.textContent = words;
}

/** Undo can take back a move that is not yet answered, and Redo such an Undo. */
export function enableUndoAndRedo() {
  const [undo, redo] = [byRole.get("undo"), byRole.get("redo")];
  if (undo) undo.disabled = game.foresee().depth < 1;
  if (redo) redo.disabled = !wasRedoOffered && !game.isUndoing();
}

/** @param {Role} role */
export function pressRole(role) {
  byRole.get(role)?.click();
}

/** @param {string} label */
function refocus(label) {
  const buttons = [...news.querySelectorAll("button"), ...controls.querySelectorAll("button")];
  const enabled = buttons.filter((button) => !button.matches(":disabled, .danger"));
  (enabled.find((button) => button.textContent === label) ?? enabled.at(-1))?.focus();
}

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
function drawPart(part) {
  switch (part.kind) {
    case "text":
      return make("div", { className: "text" }, ...part.lines.map(drawMarkup));
    case "row":
      return make("div", { className: "row" }, ...part.buttons.map(drawButton));
    case "picture":
      return make("img", { src: part.url, alt: part.alt });
    case "list":
      return drawList(part.label, part.options);
    case "form":
      return drawForm(part);
  }
}

/**
 * @param {Markup} node
 * @returns {Node | string}
 */
function drawMarkup(node) {
  if (node.kind === "time") return drawTime(node.at, node.style);
  if (node.kind === "styled") return make(node.tag, {}, ...node.children.map(drawMarkup));
  return node.text;
}

/** @param {Button} button */
function drawButton({ label, style = "", disabled = false, role }) {
  const onclick = () => game.press({ label, value: "", nth: placeAmongNamesakes(element) }, role);
  const element = make("button", { type: "button", className: style, disabled, onclick }, label);
  if (style === "danger") holdOffPointer(element);
  if (role) byRole.set(role, element);
  if (role === "redo") wasRedoOffered = !disabled;
  return element;
}

/**
 * The second half of a double click must not answer the question that the first half raised.
 * @param {HTMLElement} button
 */
function holdOffPointer(button) {
  button.style.pointerEvents = "none";
  setTimeout(() => button.style.removeProperty("pointer-events"), TIME_TO_READ);
}

/**
 * A language may have one word for two buttons.
 * @param {HTMLElement} button
 * @returns {number}
 */
function placeAmongNamesakes(button) {
  const buttons = [...document.querySelectorAll("footer .row button")];
  return buttons.filter((each) => each.textContent === button.textContent).indexOf(button);
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 */
function drawList(label, options) {
  const choices = options.map(([text, value]) => new Option(text, value));
  const list = make(
    "select",
    { ariaLabel: label, disabled: !options.length },
    new Option(label, ""),
  );
  list.append(...choices);
  list.onchange = () => {
    if (list.value) game.press({ label, value: list.value, nth: 0 });
    list.value = "";
  };
  return list;
}

/** @param {Extract<Part, {kind: "form"}>} form */
function drawForm({ label, prompt, example, longest }) {
  const box = make("textarea", { placeholder: example, maxLength: longest, required: true });
  box.autocapitalize = "off";
  box.value = draft;
  box.oninput = () => {
    draft = box.value;
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    draft = "";
    game.press({ label, value: box.value, nth: 0 });
  };
  const submit = make("button", { type: "submit", className: "main" }, say("play"));
  return make("form", { onsubmit }, make("label", {}, prompt, box), submit);
}

function tick() {
  setClock(Date.now() / 1000 + clockIsBehind);
}

setInterval(tick, 1000);
