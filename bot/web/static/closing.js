// Escape and the browser's Back close whatever lies over the table, the topmost first.

const OPEN = "open";

/** @type {Map<string, () => void>} */
const closers = new Map();
/** The page itself has asked for the step back that is under way. */
let isSteppingBack = false;

/**
 * @param {string} name
 * @param {(() => void) | undefined} close With none, it is not open.
 */
export function setOpen(name, close) {
  if (close) closers.set(name, close);
  else closers.delete(name);
  updateHistory();
}

/** While anything is open the history has one more entry, for Back to take. */
function updateHistory() {
  const hasEntry = history.state === OPEN;
  if (isSteppingBack || hasEntry === closers.size > 0) return;
  isSteppingBack = hasEntry;
  if (hasEntry) history.back();
  else history.pushState(OPEN, "");
}

function closeTopmost() {
  [...closers.values()].at(-1)?.();
}

addEventListener("popstate", () => {
  const isPlayers = !isSteppingBack;
  isSteppingBack = false;
  if (isPlayers && closers.size) closeTopmost();
  else updateHistory();
});

// While something is open, no key reaches the cards beneath it.
document.addEventListener("keydown", (event) => {
  if (!closers.size) return;
  event.stopPropagation();
  // A key that is held down would answer the next question unread.
  if (event.key === "Escape" || (event.key === "Enter" && event.repeat)) event.preventDefault();
  if (event.key === "Escape" && !event.repeat) closeTopmost();
});
