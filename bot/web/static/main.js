// The page's entry point. It passes the bot's messages to the modules that draw them.

import { drawAccount, drawSignIn } from "./account.js";
import { connect } from "./connection.js";
import { find } from "./elements.js";
import { showResult, showVerdict } from "./ending.js";
import * as game from "./game.js";
import { showWhereabouts } from "./history.js";
import { checkHeld } from "./holding.js";
import "./keyboard.js";
import { showProblem } from "./news.js";
import { enableUndoAndRedo, showNotice, showPanel } from "./panel.js";
import { drawPart } from "./parts.js";
import { checkPress } from "./pointer.js";
import { showRivals } from "./rivals.js";
import { showSheet } from "./sheet.js";
import { shield } from "./shield.js";
import { finishSigningIn } from "./signin.js";
import { showTime } from "./stopwatch.js";
import { showStudy } from "./study.js";
import { clearTable, drawTable, measureTable } from "./table.js";
import { say, useWords } from "./words.js";

/** @import {Message, View} from "./protocol.js" */

/** @type {View} */
const BLANK = {
  kind: "view",
  number: 0,
  answers: false,
  foreseen: false,
  frame: "sheet",
  headline: [],
  above: [],
  table: null,
  below: [],
};

const main = find("main", HTMLElement);
const homeButton = find("#home", HTMLButtonElement);

/** Whether the connection dropped while an act was unanswered. */
let isUnconfirmed = false;
/** The reason that the bot gave for closing the connection. */
let reason = "";

/** @param {Message} message */
function receive(message) {
  if (message.kind === "view") {
    showView(message);
  } else if (message.kind === "notice") {
    showNotice(message.parts);
    answered(message);
  } else if (message.kind === "refusal") {
    showProblem(message.problem);
    answered(message);
  } else if (message.kind === "verdict") {
    showVerdict(message.lines);
  } else if (message.kind === "words") {
    useWords(message.words);
  } else if (message.kind === "rivals") {
    showRivals(message.rivals);
  } else if (message.kind === "end" && message.forGood) {
    showSignedOut(message.problem);
  } else if (message.kind === "end") {
    reason = message.problem;
  }
}

/** @param {View} view */
function showView(view) {
  showProblem(finishSigningIn() ? say("deadLink") : isUnconfirmed ? say("unconfirmed") : "");
  isUnconfirmed = false;
  reason = "";
  homeButton.hidden = view === BLANK;
  const isNewFrame = document.body.dataset.frame !== view.frame;
  document.body.dataset.frame = view.frame;
  const table = showStudy(view) ?? view.table;
  showResult(view);
  showPanel(view);
  showTime(table?.time);
  const account = view.account ? [drawAccount(view.account)] : [];
  showSheet([...(view.sheet ?? []).map(drawPart), ...account], view.place ?? "");
  if (view.isNew || !table) clearTable();
  if (isNewFrame) measureTable();
  if (view.address && view.place) showWhereabouts({ address: view.address, place: view.place });
  answered({ ...view, table });
}

/** @param {string} advice */
function showSignedOut(advice) {
  showView(BLANK);
  game.disconnect();
  showRivals([]);
  showSheet([drawSignIn(advice, () => connect(receive, dropped))], "sign-in");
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

homeButton.addEventListener("click", (event) => {
  shield(event);
  game.open("");
});

// Refresh Home or a leaderboard, since the tab may have been hidden overnight.
document.addEventListener("visibilitychange", () => {
  const isSheet = document.body.dataset.frame === "sheet";
  if (!document.hidden && isSheet && history.state) game.open(history.state.address);
});

game.onChange(() => {
  drawTable();
  checkPress();
  enableUndoAndRedo();
  main.setAttribute("aria-busy", String(game.isWaiting()));
});
connect(receive, dropped);
