// Signing in with a link, and signing out. The bot keeps the key in a cookie that no script reads.

const GONE = 410;
const LONGEST_LINK = 64;

/** The secret of a link that has yet to be tried. An entry of the history has had its try. */
let link = history.state ? "" : linkInAddress();
let hasTriedLink = false;
let wasLinkDead = false;
/** What the last link gave: its screen, and the key for a browser that refuses the cookie. */
let given = { address: "", key: "" };

// Another link in the same tab is another visit.
addEventListener("hashchange", () => {
  if (!history.state) location.reload();
});

/** Use the link, if there is one. This fails if the bot cannot be reached. */
export async function signIn() {
  if (!link) return;
  const response = await fetch("sign-in", { method: "POST", body: link });
  wasLinkDead = response.status === GONE;
  if (response.ok) given = await response.json();
  else if (!wasLinkDead) throw new Error(`Signing in failed with ${response.status}.`);
  link = "";
  hasTriedLink = true;
}

export async function signOut() {
  const response = await fetch("sign-out", { method: "POST", body: given.key });
  if (!response.ok) throw new Error(`Signing out failed with ${response.status}.`);
  location.replace(location.pathname);
}

/** What the page tells the bot as it connects. */
export function credentials() {
  return { key: given.key, address: given.address || (history.state?.address ?? "") };
}

/** Call this once a screen has come. Says whether the link that was meant to open it was dead. */
export function finishSigningIn() {
  const wasDead = wasLinkDead;
  wasLinkDead = false;
  given.address = "";
  return wasDead;
}

/**
 * Says whether the link in the address is worth a try, as after a reload without cookies.
 * If so, the next connection uses it.
 */
export function retryLink() {
  if (!hasTriedLink) link = linkInAddress();
  return Boolean(link);
}

/**
 * Says whether the text holds a link. If so, the next connection uses it.
 * @param {string} text
 */
export function takePasted(text) {
  link = /(?:#|^\s*)([\w-]{32})(?![\w-])/.exec(text)?.[1] ?? "";
  return Boolean(link);
}

function linkInAddress() {
  return location.hash.slice(1, 1 + LONGEST_LINK);
}
