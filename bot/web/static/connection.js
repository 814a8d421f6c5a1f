// The line to the bot, which is opened again whenever it drops. Nothing is ever sent twice.

import { forgetKey, hello, keepKey } from "./key.js";
import { language } from "./words.js";

/** @import {Act, Message} from "./protocol.js" */

const FIRST_RETRY = 500;
const LONGEST_RETRY = 8000;
/** Longer than any search. A phone's connection can die without a word. */
const PATIENCE = 25000;
const PATIENCE_FOR_PONG = 2000;

/** @type {WebSocket | undefined} */
let socket;
let retry = FIRST_RETRY;
let watchdog = 0;
let giveUp = () => {};
/** Finds out at once whether the line works, and opens another if not. */
let check = () => {};

/**
 * @param {(message: Message) => void} receive
 * @param {() => void} dropped
 */
export function connect(receive, dropped) {
  const address = new URL("line", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const line = new WebSocket(address);
  const listening = new AbortController();
  const { signal } = listening;
  let pongIsDue = 0;
  const stop = () => {
    listening.abort();
    clearTimeout(watchdog);
    clearTimeout(pongIsDue);
    check = () => {};
    line.close();
  };
  /** @param {number} delay */
  const reopen = (delay) => {
    stop();
    dropped();
    const timer = setTimeout(() => connect(receive, dropped), delay);
    check = () => {
      clearTimeout(timer);
      connect(receive, dropped);
    };
  };
  giveUp = () => {
    // At random, so that a restarted bot is not met by every page at once.
    reopen(retry * (0.5 + Math.random()));
    retry = Math.min(2 * retry, LONGEST_RETRY);
  };
  check = () => {
    if (line.readyState !== WebSocket.OPEN) return reopen(0);
    line.send(JSON.stringify({ kind: "ping" }));
    pongIsDue ||= setTimeout(() => reopen(0), PATIENCE_FOR_PONG);
  };
  /** @param {MessageEvent<string>} event */
  const read = ({ data }) => {
    /** @type {Message} */
    const message = JSON.parse(data);
    if (message.kind === "key") keepKey(message.key);
    if (message.kind === "pong") {
      clearTimeout(pongIsDue);
      pongIsDue = 0;
    }
    if (message.kind === "view") retry = FIRST_RETRY;
    if (message.kind === "end" && message.forGood) {
      forgetKey();
      stop();
    }
    receive(message);
  };
  const greet = () => line.send(JSON.stringify({ ...hello(), language: language() }));
  line.addEventListener("open", greet, { signal });
  line.addEventListener("message", read, { signal });
  line.addEventListener("close", giveUp, { signal });
  socket = line;
  expectAnswer(true);
}

/**
 * @param {Act} act
 * @param {number} view
 */
export function send(act, view) {
  socket?.send(JSON.stringify({ ...act, view }));
}

/** @param {boolean} isDue */
export function expectAnswer(isDue) {
  clearTimeout(watchdog);
  if (isDue) watchdog = setTimeout(() => giveUp(), PATIENCE);
}

// A phone may drop the line of a page that is out of sight, and not tell it.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) check();
});
addEventListener("online", () => check());
