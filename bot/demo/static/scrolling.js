// What is in view in the channel.

import { find } from "./elements.js";

const log = find("#log", HTMLElement);
const newsButton = find("#news", HTMLButtonElement);

/** The log is laid out from its foot, where `scrollTop` is zero. Above that it is negative. */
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
 * A message that is too tall to be shown whole stays where it is, with its buttons under the
 * player's thumb, unless their press has made it another page.
 * @param {Element} message
 * @param {string | undefined} titleBefore
 */
export function revealEdit(message, titleBefore) {
  const title = titleOf(message);
  const isAnotherPage = title !== undefined && title !== titleBefore;
  if (isAnotherPage || whatFits(message)) reveal(message);
}

/**
 * The first line of a page, which is drawn as a card. A table has none.
 * @param {Element} message
 */
export function titleOf(message) {
  return message.querySelector(".card .text > *")?.textContent;
}

/**
 * The whole message, or else all of it but the lines that say who sent it and to whom.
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
 * Make a change, and leave the foot of one message where it was on the screen.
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
 * Offer the way to a message that has come while the player was looking at older ones.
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
 * Where a table is too tall, the words above its cards give way to the buttons below them.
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
