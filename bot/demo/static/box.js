// The message box, with its suggestions and the line above it that says what went wrong.

import { completions } from "./completions.js";
import { find, make } from "./elements.js";

/** @import {Answer, Command} from "./protocol.js" */

const form = find("#box", HTMLFormElement);
const input = find("#box input", HTMLInputElement);
const suggestions = find("#suggestions", HTMLElement);
const problem = find("#box-problem", HTMLElement);

/** @type {Command[]} */
let commands = [];
let highlighted = -1;

/** @param {Command[]} offered */
export function offerCommands(offered) {
  commands = offered;
}

/** @param {string} text */
export function showProblem(text) {
  problem.textContent = text;
}

/** @param {string} line */
export function fill(line) {
  input.value = line;
  input.focus();
  suggest();
}

/**
 * Call `send` with each line that is submitted. A refused line is put back in the box, to be
 * corrected.
 * @param {(line: string) => Promise<Answer>} send
 */
export function onLine(send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const line = input.value;
    if (!line.trim()) return;
    fill("");
    const answer = await send(line);
    if (answer.problem) input.value ||= line;
  });
}

function suggest() {
  highlighted = -1;
  const items = completions(input.value, commands).map(({ label, description, line }) =>
    make(
      "li",
      { role: "option", onclick: () => fill(line) },
      label,
      make("small", {}, description),
    ),
  );
  suggestions.replaceChildren(...items);
}

/** @param {KeyboardEvent} event */
function steerSuggestions(event) {
  const items = [...suggestions.querySelectorAll("li")];
  if (!items.length) return;
  if (event.key === "Escape") {
    suggestions.replaceChildren();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const step = event.key === "ArrowDown" ? 1 : -1;
    highlighted = Math.min(Math.max(highlighted + step, 0), items.length - 1);
    for (const [index, item] of items.entries()) item.ariaSelected = String(index === highlighted);
    items[highlighted]?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Tab" || (event.key === "Enter" && highlighted >= 0)) {
    items[Math.max(highlighted, 0)]?.click();
  } else {
    return;
  }
  event.preventDefault();
}

input.addEventListener("keydown", steerSuggestions);
input.addEventListener("focus", suggest);
input.addEventListener("blur", () => suggestions.replaceChildren());
input.addEventListener("input", () => {
  showProblem("");
  suggest();
});
// Otherwise the box would lose the focus, and the suggestions close, before the click.
suggestions.addEventListener("mousedown", (event) => event.preventDefault());
