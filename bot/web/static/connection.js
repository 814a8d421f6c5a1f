// The WebSocket to the bot, which reconnects whenever it drops. No act is ever sent twice.

import { credentials, retryLink, signIn } from "./signin.js";
import { language } from "./words.js";

/** @import {Act, Message} from "./protocol.js" */

const FIRST_RETRY = 500;
const LONGEST_RETRY = 8000;
/**
 * Milliseconds to wait for an answer before reconnecting, since a phone's connection can die
 * silently. It is longer than any search.
 */
const ANSWER_TIMEOUT = 25000;
const PONG_TIMEOUT = 2000;

/** @type {WebSocket | undefined} */
let socket;
let retry = FIRST_RETRY;
let watchdog = 0;
let giveUp = () => {};
/** Tests the connection at once, and reconnects if it is dead. */
let check = () => {};

/**
 * @param {(message: Message) => void} receive
 * @param {() => void} dropped
 */
export function connect(receive, dropped) {
  check = () => {};
  signIn().then(
    () => open(receive, dropped),
    () => connectAfter(nextPause(), receive, dropped),
  );
}

/**
 * @param {number} pause
 * @param {(message: Message) => void} receive
 * @param {() => void} dropped
 */
function connectAfter(pause, receive, dropped) {
  dropped();
  const timer = setTimeout(() => connect(receive, dropped), pause);
  check = () => {
    clearTimeout(timer);
    connect(receive, dropped);
  };
}

/**
 * Return the delay before the next reconnection, with exponential backoff. It is randomised, so
 * that a restarted bot is not met by every page at once.
 */
function nextPause() {
  const pause = retry * (0.5 + Math.random());
  retry = Math.min(2 * retry, LONGEST_RETRY);
  return pause;
}

/**
 * @param {(message: Message) => void} receive
 * @param {() => void} dropped
 */
function open(receive, dropped) {
  const address = new URL("line", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const { version } = document.body.dataset;
  const offers = Object.entries({ ...credentials(), language: language(), version });
  const connection = new WebSocket(address, [
    "spiderbot",
    ...offers.map((offer) => offer.join(".")),
  ]);
  const listening = new AbortController();
  const { signal } = listening;
  let pongIsDue = 0;
  let wasSignedIn = false;
  const stop = () => {
    listening.abort();
    clearTimeout(watchdog);
    clearTimeout(pongIsDue);
    check = () => {};
    connection.close();
  };
  /** @param {number} pause */
  const reopen = (pause) => {
    stop();
    connectAfter(pause, receive, dropped);
  };
  giveUp = () => reopen(nextPause());
  check = () => {
    if (connection.readyState !== WebSocket.OPEN) return reopen(0);
    connection.send(JSON.stringify({ kind: "ping" }));
    pongIsDue ||= setTimeout(() => reopen(0), PONG_TIMEOUT);
  };
  /** @param {MessageEvent<string>} event */
  const read = ({ data }) => {
    /** @type {Message} */
    const message = JSON.parse(data);
    if (message.kind === "outdated") {
      stop();
      location.reload();
    }
    if (message.kind === "pong") {
      clearTimeout(pongIsDue);
      pongIsDue = 0;
    }
    if (message.kind === "view") {
      retry = FIRST_RETRY;
      wasSignedIn = true;
    }
    if (message.kind === "end" && message.forGood) {
      stop();
      // Another tab may have opened a link, and so given this browser a new key.
      if (wasSignedIn || retryLink()) setTimeout(() => connect(receive, dropped), FIRST_RETRY);
    }
    receive(message);
  };
  connection.addEventListener("message", read, { signal });
  connection.addEventListener("close", giveUp, { signal });
  socket = connection;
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
  if (isDue) watchdog = setTimeout(() => giveUp(), ANSWER_TIMEOUT);
}

// A phone may drop the connection of a page that is out of sight, and not tell it.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) check();
});
addEventListener("online", () => check());
