// The line to the bot, which is opened again whenever it drops. Nothing is ever sent twice.

import { forgetKey, hello, keepKey } from "./key.js";
import { language } from "./words.js";

/** @import {Act, Message} from "./protocol.js" */

const FIRST_RETRY = 500;
const LONGEST_RETRY = 8000;
/** Longer than any search. A phone's connection can die without a word. */
const PATIENCE = 25000;

/** @type {WebSocket | undefined} */
let socket;
let retry = FIRST_RETRY;
let watchdog = 0;
let giveUp = () => {};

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
  const stop = () => {
    listening.abort();
    clearTimeout(watchdog);
    line.close();
  };
  giveUp = () => {
    stop();
    dropped();
    // At random, so that a restarted bot is not met by every page at once.
    setTimeout(() => connect(receive, dropped), retry * (0.5 + Math.random()));
    retry = Math.min(2 * retry, LONGEST_RETRY);
  };
  /** @param {MessageEvent<string>} event */
  const read = ({ data }) => {
    /** @type {Message} */
    const message = JSON.parse(data);
    if (message.kind === "key") keepKey(message.key);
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
