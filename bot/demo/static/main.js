// The demo page's entry point. It draws what the demo sends, and sends what the player does.

import * as box from "./box.js";
import * as channel from "./channel.js";
import { connect, send } from "./connection.js";
import { find } from "./elements.js";
import { openForm } from "./form.js";
import { drawMessage } from "./message.js";
import { loadPictures } from "./parts.js";
import { untilReleased } from "./pointer.js";
import { setClock, setLocale } from "./times.js";
import * as toolbar from "./toolbar.js";

/** @import {Act, Message, Update, Welcome} from "./protocol.js" */

const stoppedNotice = find("#stopped", HTMLElement);
const log = find("#log", HTMLElement);

/** @type {Map<string, Message>} The messages of every channel and player, by id. */
const messages = new Map();
let actsUnderWay = 0;

/** @param {Welcome} welcome */
function welcomed(welcome) {
  messages.clear();
  for (const message of welcome.messages) messages.set(message.id, message);
  stoppedNotice.hidden = true;
  document.body.inert = false;
  setClock(welcome.time);
  toolbar.offerViewpoints(welcome.viewpoints);
  toolbar.offerLocales(welcome.locales, welcome.locale);
  showViewpoint();
  log.ariaBusy = "false";
}

/** @param {Update} update */
async function updated({ time, written, deleted }) {
  await loadPictures(written.filter(isShown).flatMap((message) => message.parts));
  await untilReleased();
  setClock(time);
  if (!written.length && !deleted.length) return;
  for (const message of written) messages.set(message.id, message);
  for (const id of deleted) messages.delete(id);
  channel.showChanges(written.filter(isShown), deleted, draw, actsUnderWay > 0);
  toolbar.countUnread([...messages.values()]);
}

function stopped() {
  stoppedNotice.hidden = false;
}

function showViewpoint() {
  box.showProblem("");
  drawAll();
}

async function changeLanguage() {
  await act({ kind: "choose language" });
  drawAll();
}

function drawAll() {
  setLocale(toolbar.currentLocale());
  box.offerCommands(toolbar.currentViewpoint().commands[toolbar.currentLocale()] ?? []);
  channel.showAll([...messages.values()].filter(isShown), draw);
  toolbar.countUnread([...messages.values()]);
}

/** @param {Message} message */
function isShown(message) {
  const viewpoint = toolbar.currentViewpoint();
  const isForPlayer = message.onlyFor === null || message.onlyFor === viewpoint.player;
  return message.channel === viewpoint.channel && isForPlayer;
}

/** @param {Message} message */
function draw(message) {
  return drawMessage(message, {
    press: (control, value) => press(message.id, control, value),
    startCommand: (name) => box.fill(`${name} `),
    jumpTo: channel.jumpTo,
  });
}

/**
 * Press one of a message's controls. As in Discord, the message ignores further presses until this
 * one is answered.
 * @param {string} message
 * @param {string} control
 * @param {string} [value]
 */
async function press(message, control, value) {
  if (channel.isAwaited(message)) return;
  const { form } = await act({ kind: "press", message, control, value }, message);
  if (form) openForm(form, (values) => act({ kind: "submit", values }, message));
}

/**
 * @param {Act} what
 * @param {string} [pressed] The id of the message whose control was used.
 */
async function act(what, pressed) {
  box.showProblem("");
  actsUnderWay += 1;
  log.ariaBusy = "true";
  const answer = await channel.awaitAnswer(pressed, () =>
    send(toolbar.currentViewpoint(), toolbar.currentLocale(), what),
  );
  actsUnderWay -= 1;
  log.ariaBusy = String(actsUnderWay > 0);
  box.showProblem(answer.problem ?? "");
  return answer;
}

toolbar.onViewpointChange(showViewpoint);
toolbar.onLocaleChange(changeLanguage);
toolbar.onSkip((to) => act({ kind: "skip", to }));
box.onLine((line) => act({ kind: "type", line }));
// Load the fonts first, since one that came later would change every message's height.
await Promise.allSettled([...document.fonts].map((font) => font.load()));
connect({ languages: toolbar.wishedLanguages, welcomed, updated, stopped });
