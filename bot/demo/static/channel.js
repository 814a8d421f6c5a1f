// The channel's messages on the screen. A message is redrawn only when it has changed.

import { find } from "./elements.js";
import * as scrolling from "./scrolling.js";

/** @import {Message} from "./protocol.js" */
/** @typedef {(message: Message) => HTMLElement} Draw */

const list = find("#messages", HTMLElement);

/** @type {Map<string, HTMLElement>} The messages' elements by id, oldest first. */
const drawn = new Map();
/** @type {HTMLElement | undefined} The message last pressed, or the bot's new answer to that. */
let active;

/**
 * @param {Message[]} messages
 * @param {Draw} draw
 */
export function showAll(messages, draw) {
  drawn.clear();
  for (const message of messages) drawn.set(message.id, draw(message));
  list.replaceChildren(...drawn.values());
  active = undefined;
  scrolling.startAt([...drawn.values()].at(-1));
}

/**
 * @param {Message[]} written
 * @param {string[]} deleted
 * @param {Draw} draw
 * @param {boolean} isAnswer Whether the player is waiting for the bot.
 */
export function showChanges(written, deleted, draw, isAnswer) {
  const newest = written.findLast((message) => !drawn.has(message.id));
  const wasAtFoot = scrolling.isAtFoot();
  scrolling.holdingStill(anchor(deleted), () => {
    for (const id of deleted) {
      drawn.get(id)?.remove();
      drawn.delete(id);
    }
    for (const message of written) put(message.id, draw(message));
  });
  const arrived = newest && drawn.get(newest.id);
  if (arrived && (isAnswer || wasAtFoot)) scrolling.reveal(arrived);
  else if (arrived) scrolling.pointTo(arrived);
  if (arrived && isAnswer) active = arrived;
}

/**
 * Wait for the bot's answer to an act, and then bring it into view.
 * @template Answer
 * @param {string | undefined} pressedId The message whose control was used, if any.
 * @param {() => Promise<Answer>} act
 */
export async function awaitAnswer(pressedId, act) {
  const pressed = pressedId ? drawn.get(pressedId) : undefined;
  const title = pressed && scrolling.titleOf(pressed);
  active = pressed;
  if (pressed) pressed.ariaBusy = "true";
  const answer = await act();
  if (pressed) pressed.ariaBusy = "false";
  // A note that the bot shows while it works is gone by now, and is not the answer.
  if (active?.isConnected && active !== pressed) scrolling.reveal(active);
  else if (pressed?.isConnected) scrolling.revealEdit(pressed, title);
  return answer;
}

/** @param {string} id */
export function isAwaited(id) {
  return drawn.get(id)?.ariaBusy === "true";
}

/** @param {string} id */
export function jumpTo(id) {
  const message = drawn.get(id);
  if (message) scrolling.reveal(message);
}

/**
 * Return the message to hold still during a change: the active one if it is in view, or else the
 * lowest in view.
 * @param {string[]} deleted
 */
function anchor(deleted) {
  const staying = [...drawn].filter(([id]) => !deleted.includes(id)).map(([, message]) => message);
  const inView = staying.filter(scrolling.isInView);
  return inView.find((message) => message === active) ?? inView.at(-1);
}

/**
 * Add a message, or update the element of an edited one. The focus stays on a button with the same
 * label.
 * @param {string} id
 * @param {HTMLElement} fresh
 */
function put(id, fresh) {
  const old = drawn.get(id);
  if (!old) {
    drawn.set(id, fresh);
    list.append(fresh);
    return;
  }
  const focused = old.querySelector("button:focus")?.textContent;
  old.replaceChildren(...fresh.children);
  const successor = [...old.querySelectorAll("button")].find((b) => b.textContent === focused);
  successor?.focus({ preventScroll: true });
}
