// The WebSocket to the demo, which reconnects whenever it drops.

/** @import {Act, Answer, Viewpoint, Update, Welcome} from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {() => string[]} languages The visitor's languages, most preferred first.
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(update: Update) => Promise<void>} updated
 * @property {() => void} stopped
 */

const RETRY_MILLISECONDS = 1000;
/** @type {Answer} */
const STOPPED = { kind: "answer", problem: "Start the demo again first." };

/** @type {WebSocket | undefined} */
let socket;
/** @type {((answer: Answer) => void)[]} A callback for each unanswered act, oldest first. */
const unanswered = [];
let handling = Promise.resolve();

/** @param {Listener} listener */
export function connect(listener) {
  const address = new URL("feed", location.href);
  address.protocol = "ws";
  for (const tag of listener.languages()) address.searchParams.append("language", tag);
  socket = new WebSocket(address);
  socket.addEventListener("message", ({ data }) => {
    inTurn(() => receive(JSON.parse(data), listener));
  });
  socket.addEventListener("close", () => {
    inTurn(() => {
      for (const answer of unanswered.splice(0)) answer(STOPPED);
      listener.stopped();
      setTimeout(() => connect(listener), RETRY_MILLISECONDS);
    });
  });
}

/**
 * Send an act, and return the demo's answer. All that the act changed is drawn before that comes.
 * @param {Viewpoint} viewpoint
 * @param {string} locale
 * @param {Act} act
 * @returns {Promise<Answer>}
 */
export function send({ player, channel }, locale, act) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(STOPPED);
  socket.send(JSON.stringify({ ...act, player, channel, locale }));
  return new Promise((resolve) => unanswered.push(resolve));
}

/**
 * Run a job after all earlier jobs. An update waits for its pictures to load, and later events must
 * not overtake it.
 * @param {() => void | Promise<void>} job
 */
function inTurn(job) {
  handling = handling.then(job).catch(reportError);
}

/**
 * @param {Welcome | Update | Answer} event
 * @param {Listener} listener
 */
async function receive(event, listener) {
  switch (event.kind) {
    case "welcome":
      return listener.welcomed(event);
    case "update":
      return listener.updated(event);
    case "answer":
      return unanswered.shift()?.(event);
  }
}
