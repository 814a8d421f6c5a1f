// The browser's history. Each screen has an entry, so that Back and a reload return to it. An open
// menu or dialog has one more entry, so that Back or Escape closes it first.

import * as game from "./game.js";

/** @typedef {{address: string, place: string}} Whereabouts */
/** @typedef {Whereabouts & {isCovered: boolean}} Entry */

/** @type {Map<string, () => void>} */
const closers = new Map();
/** @type {Whereabouts | undefined} */
let whereabouts;
/** Whether a `history.back()` that this script called is still under way. */
let isSteppingBack = false;
/** Whether the next screen answers a Back or a reload, and so already has its history entry. */
let isReturning = true;

/** @param {Whereabouts} latest */
export function showWhereabouts({ address, place }) {
  whereabouts = { address, place };
  queueMicrotask(updateHistory);
}

/**
 * Record that a menu or dialog is open, or has closed, so that Back and Escape can close it.
 * @param {string} name
 * @param {(() => void) | undefined} close The function that closes it, or undefined once closed.
 */
export function setOpen(name, close) {
  if (close) closers.set(name, close);
  else closers.delete(name);
  queueMicrotask(updateHistory);
}

function updateHistory() {
  if (isSteppingBack || !whereabouts || (isReturning && game.isWaiting())) return;
  /** @type {Entry | null} */
  const entry = history.state;
  const next = { ...whereabouts, isCovered: closers.size > 0 };
  const isSamePlace = isReturning || entry?.place === next.place;
  isReturning = false;
  const hasJustClosed = entry?.isCovered && !next.isCovered && isSamePlace;
  // The entry of a menu is used again by the screen that the menu leads to.
  const needsNewEntry = entry && !entry.isCovered && (next.isCovered || !isSamePlace);
  if (hasJustClosed) {
    isSteppingBack = true;
    history.back();
  } else if (needsNewEntry) {
    // Keep the sign-in link in the first entry only, where a phone may pass it to its own browser.
    history.pushState(next, "", location.pathname);
  } else if (JSON.stringify(entry) !== JSON.stringify(next)) {
    // Safari allows only a few of these a second.
    history.replaceState(next, "");
  }
}

function closeTopmost() {
  [...closers.values()].at(-1)?.();
}

addEventListener("popstate", ({ state }) => {
  if (isSteppingBack) {
    isSteppingBack = false;
    updateHistory();
  } else if (closers.size && state?.place === whereabouts?.place) {
    closeTopmost();
  } else if (state) {
    whereabouts = undefined;
    isReturning = true;
    game.open(state.address);
  }
});

// While something is open, no key reaches the cards beneath it.
document.addEventListener("keydown", (event) => {
  if (!closers.size) return;
  event.stopPropagation();
  // A key that is held down would answer the next question unread.
  if (event.key === "Escape" || (event.key === "Enter" && event.repeat)) event.preventDefault();
  if (event.key === "Escape" && !event.repeat) closeTopmost();
});
