// Joining the page's parts: what the bot sends is drawn, and so is each act until it is answered.

import { connect } from "./connection.js";
import { find } from "./elements.js";
import * as game from "./game.js";
import { checkHeld } from "./holding.js";
import "./keyboard.js";
import { enableUndoAndRedo, showPanel, showProblem } from "./panel.js";
import { checkPress } from "./pointer.js";
import { showRivals } from "./rivals.js";
import { showTime } from "./stopwatch.js";
import { clearTable, drawTable } from "./table.js";
import { say, useWords } from "./words.js";

/** @import {Message} from "./protocol.js" */

const main = find("main", HTMLElement);

/** The line dropped while an act had no answer. */
let isUnconfirmed = false;
/** Why the bot has closed the line. */
let reason = "";

/** @param {Message} message */
function receive(message) {
  if (message.kind === "view") {
    showProblem(isUnconfirmed ? say("unconfirmed") : "");
    isUnconfirmed = false;
    reason = "";
    showPanel(message);
    showTime(message.table?.time);
    if (message.isNew) clearTable();
    answered(message);
  } else if (message.kind === "refusal") {
    showProblem(message.problem);
    answered(message);
  } else if (message.kind === "words") {
    useWords(message.words);
  } else if (message.kind === "rivals") {
    showRivals(message.rivals);
  } else if (message.kind === "end") {
    reason = message.problem;
    if (message.forGood) clearAway();
  }
}

/** @param {Parameters<typeof game.receive>[0]} answer */
function answered(answer) {
  game.receive(answer);
  checkHeld();
}

function dropped() {
  if (game.disconnect()) isUnconfirmed = true;
  main.setAttribute("aria-busy", "true");
  showRivals([]);
  showProblem(reason || say("reconnecting"));
}

function clearAway() {
  const why = reason;
  receive({
    kind: "view",
    number: 0,
    answers: false,
    foreseen: false,
    above: [],
    table: null,
    below: [],
  });
  game.disconnect();
  showRivals([]);
  showProblem(why);
}

game.onChange(() => {
  drawTable();
  checkPress();
  enableUndoAndRedo();
  main.setAttribute("aria-busy", String(game.isWaiting()));
});
connect(receive, dropped);
