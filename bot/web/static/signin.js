// Signing in with a link, and signing out. The bot keeps the key in a cookie that no script reads.

const GONE = 410;
const LONGEST_LINK = 64;

/** The secret of a sign-in link to try. If the history has a state, it was tried already. */
let link = history.state ? "" : linkInAddress();
let hasTriedLink = false;
let wasLinkDead = false;
/** The result of the last sign-in: the screen to open, and the key in case cookies are blocked. */
let given = { address: "", key: "" };

// Opening another link in the same tab changes only the hash, so reload to sign in with it.
addEventListener("hashchange", () => {
  if (!history.state) location.reload();
});

/** Sign in with the untried link, if there is one. Throws if the bot cannot be reached. */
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

/** Return the key and the screen's address that the page sends when it connects. */
export function credentials() {
  return { key: given.key, address: given.address || (history.state?.address ?? "") };
}

/** End the sign-in once a screen has arrived. Return whether the link had expired. */
export function finishSigningIn() {
  const wasDead = wasLinkDead;
  wasLinkDead = false;
  given.address = "";
  return wasDead;
}

/**
 * Have the next connection sign in with the link in the URL, unless it has been tried, as after a
 * reload without cookies. Return whether there is a link to try.
 */
export function retryLink() {
  if (!hasTriedLink) link = linkInAddress();
  return Boolean(link);
}

/**
 * Have the next connection sign in with the link in pasted text. Return whether it holds one.
 * @param {string} text
 */
export function takePasted(text) {
  link = /(?:#|^\s*)([\w-]{32})(?![\w-])/.exec(text)?.[1] ?? "";
  return Boolean(link);
}

function linkInAddress() {
  return location.hash.slice(1, 1 + LONGEST_LINK);
}
