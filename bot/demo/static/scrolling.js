// Scrolling the channel, to keep the right message in view.

import { find } from "./elements.js";

const log = find("#log", HTMLElement);
const newsButton = find("#news", HTMLButtonElement);

/** Whether the log is scrolled to the bottom. `scrollTop` is zero there, and negative above. */
export function isAtFoot() {
  return log.scrollTop > -2;
}

/**
 * Scroll no further than it takes to show a message. One that is too tall is shown from its top.
 * @param {Element} message
 */
export function reveal(message) {
  const { top, bottom } = (whatFits(message) ?? message).getBoundingClientRect();
  const view = log.getBoundingClientRect();
  const downToItsFoot = Math.max(bottom - view.bottom, 0);
  const toItsTop = top - view.top;
  log.scrollTop += Math.round(Math.min(downToItsFoot, toItsTop));
}

/**
 * Scroll an edited message into view. One that is too tall to fit is left alone, with its buttons
 * under the player's thumb, unless its title has changed.
 * @param {Element} message
 * @param {string | undefined} titleBefore
 */
export function revealEdit(message, titleBefore) {
  const title = titleOf(message);
  const isAnotherPage = title !== undefined && title !== titleBefore;
  if (isAnotherPage || whatFits(message)) reveal(message);
}

/**
 * Return the first line of a framed message, such as a help page. A table has no frame or title.
 * @param {Element} message
 */
export function titleOf(message) {
  return message.querySelector(".card .text > *")?.textContent;
}

/**
 * Return the whole message if it fits in the view, or else its body if that fits, or else nothing.
 * @param {Element} message
 */
function whatFits(message) {
  const choices = [message, ...message.querySelectorAll(":scope > .parts")];
  return choices.find((element) => element.clientHeight <= log.clientHeight);
}

/** @param {Element} message */
export function isInView(message) {
  const view = log.getBoundingClientRect();
  const { top, bottom } = message.getBoundingClientRect();
  return top < view.bottom && bottom > view.top;
}

/**
 * Call `change`, then scroll so that the bottom of `message` stays where it was on the screen.
 * @param {Element | undefined} message
 * @param {() => void} change
 */
export function holdingStill(message, change) {
  const before = message?.getBoundingClientRect().bottom;
  change();
  if (message?.isConnected && before !== undefined) {
    log.scrollTop += message.getBoundingClientRect().bottom - before;
  }
}

/**
 * Show a button that scrolls to a new message, if that message is out of view.
 * @param {Element} message
 */
export function pointTo(message) {
  newsButton.hidden = isInView(message);
  newsButton.onclick = () => {
    newsButton.hidden = true;
    reveal(message);
  };
}

/** @param {Element | undefined} newest */
export function startAt(newest) {
  newsButton.hidden = true;
  log.scrollTop = 0;
  if (!newest) return;
  reveal(newest);
  revealButtonsOfTable(newest);
}

/**
 * Scroll a tall table's buttons into view, if that hides only the words above its cards.
 * @param {Element} message
 */
function revealButtonsOfTable(message) {
  const cards = message.querySelector(":scope > .parts > .picture");
  if (!cards?.parentElement) return;
  const view = log.getBoundingClientRect();
  const hiddenBelow = cards.parentElement.getBoundingClientRect().bottom - view.bottom;
  const roomAbove = cards.getBoundingClientRect().top - view.top;
  if (hiddenBelow > 0 && hiddenBelow <= roomAbove) log.scrollTop += Math.ceil(hiddenBelow);
}

log.addEventListener("scroll", () => {
  if (isAtFoot()) newsButton.hidden = true;
});
