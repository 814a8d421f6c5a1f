// The browser's history. Each screen has an entry, so that Back and a reload return to it.
// Whatever lies over a screen has one more entry, and Back or Escape closes that first.

import * as game from "./game.js";

/** @typedef {{address: string, place: string}} Whereabouts */
/** @typedef {Whereabouts & {isCovered: boolean}} Entry */

/** @type {Map<string, () => void>} */
const closers = new Map();
/** @type {Whereabouts | undefined} */
let whereabouts;
/** The page itself has asked for the step back that is under way. */
let isSteppingBack = false;
/** The next screen is the answer to a Back or a reload, so it already has its entry. */
let isReturning = true;

/** @param {Whereabouts} latest */
export function showWhereabouts({ address, place }) {
  whereabouts = { address, place };
  queueMicrotask(updateHistory);
}

/**
 * Say that something lies over the screen, and how to close it.
 * @param {string} name
 * @param {(() => void) | undefined} close With none, it is not open.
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
    // The link stays in the first entry only, for a phone that passes it on to its own browser.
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
