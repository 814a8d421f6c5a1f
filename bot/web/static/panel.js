// The controls: the bar of a game in play, or in its place a menu, a question or an ending.

import "./about.js";
import { drawBar, isBar } from "./bar.js";
import { find, make } from "./elements.js";
import { drawEnding } from "./ending.js";
import * as game from "./game.js";
import { setOpen } from "./history.js";
import { showNews, showProblem } from "./news.js";
import { buttonsIn, drawPart, makeButton } from "./parts.js";
import { holdOff, shield } from "./shield.js";
import { say } from "./words.js";

/** @import {List} from "./parts.js" */
/** @import {Part, Role, View} from "./protocol.js" */

const footer = find("footer", HTMLElement);
const controls = find("#controls", HTMLElement);
const veil = find("#veil", HTMLElement);

/** @type {Part[]} The controls as the bot last sent them. */
let sent = [];

/** @param {View} view */
export function showPanel(view) {
  // A button that is replaced between a finger's press and its lift would miss the tap.
  const isSame = JSON.stringify(view.below) === JSON.stringify(sent) && !footer.matches(".notice");
  // A tap that was meant for a question must not land on a view that replaces it unexpectedly.
  if (!view.answers && buttonFor("close")) holdOff(document.body);
  sent = view.below;
  keepingFocus(() => {
    if (!isSame || isBar(sent)) showSent();
    showNews(view);
  });
}

/**
 * Show a notice. One with buttons covers the controls until it is answered or closed. One without
 * is shown as a message.
 * @param {Part[]} parts
 */
export function showNotice(parts) {
  showProblem("");
  if (buttonsIn(parts).length) {
    showOver(parts.map(drawPart));
    footer.classList.add("notice");
    // Focus the harmless button, since the first may do something that cannot be undone.
    buttonFor("close")?.focus({ preventScroll: true });
  } else {
    if (footer.matches(".notice")) keepingFocus(showSent);
    showProblem(...parts.map(drawPart));
  }
}

/** Enable or disable Undo and Redo, counting the moves and undos that are not yet answered. */
export function enableUndoAndRedo() {
  const [undo, redo] = [buttonFor("undo"), buttonFor("redo")];
  const isRedoOffered = buttonsIn(sent).some(({ role, disabled }) => role === "redo" && !disabled);
  if (undo) undo.disabled = game.foresee().depth < 1;
  if (redo) redo.disabled = !isRedoOffered && !game.isUndoing();
}

/** @param {Role} role */
export function pressRole(role) {
  buttonFor(role)?.click();
}

/** @param {Role} role */
function buttonFor(role) {
  return [...controls.querySelectorAll("button")].find(({ dataset }) => dataset.role === role);
}

function showSent() {
  if (isBar(sent)) show([drawBar(sent, openList)]);
  else if (document.body.dataset.frame === "ending") show(drawEnding(sent));
  else show(sent.map(drawPart));
}

/** @param {List} list */
function openList(list) {
  showOver([drawPart(list)]);
  controls.querySelector("button")?.focus();
}

/**
 * Show something in place of the controls, with a Back that also closes a menu beneath it.
 * @param {HTMLElement[]} elements
 */
function showOver(elements) {
  const back = makeButton(say("back"), () => {
    keepingFocus(showSent);
    pressRole("close");
    // The bot does not redraw Home or an ending under a question, so they may be out of date.
    const mayBeBehind = ["sheet", "ending"].includes(document.body.dataset.frame ?? "");
    if (mayBeBehind && history.state) game.open(history.state.address);
  });
  back.dataset.role = "close";
  show([...elements, make("div", { className: "row" }, back)]);
}

/** @param {HTMLElement[]} elements */
function show(elements) {
  if (!elements.length || elements[0] !== controls.firstChild)
    controls.replaceChildren(...elements);
  const isQuestion = Boolean(buttonFor("close"));
  footer.className = isQuestion ? "question" : isBar(sent) ? "playing" : "over";
  veil.hidden = !isQuestion;
  setOpen("question", isQuestion ? () => pressRole("close") : undefined);
}

/**
 * Call `redraw`. If that removes the focused button, move the focus to a harmless one.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const label = document.activeElement?.closest("#notes button, #controls button")?.textContent;
  redraw();
  const choice = controls.querySelector("fieldset")?.querySelector("button");
  // A second Enter at an ending would start the next game, which may be against the clock.
  const isAtTable = document.body.dataset.frame === "table" || buttonFor("close");
  if (!isAtTable || document.activeElement !== document.body || !(label || choice)) return;
  const buttons = [...footer.querySelectorAll("#notes button, #controls button")].filter(
    (each) => each instanceof HTMLElement,
  );
  const harmless = buttons.filter((button) => !button.matches(":disabled, .danger"));
  const namesake = harmless.find((button) => button.textContent === label);
  (choice ?? namesake ?? buttonFor("close") ?? buttonFor("menu") ?? harmless.at(-1))?.focus();
}

veil.addEventListener("click", (event) => {
  shield(event);
  pressRole("close");
});
