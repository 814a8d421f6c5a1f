// The page's way in: the link in its address, and the key that this tab was given for that link.

import { inTab } from "./storage.js";

const link = location.hash.slice(1);

// Another link in the same tab is another visit.
addEventListener("hashchange", () => location.reload());

export function hello() {
  const key = inTab.get("link") === link ? inTab.get("key") : null;
  return { kind: "hello", link: link.slice(0, 64), key: key ?? "" };
}

/** @param {string} key */
export function keepKey(key) {
  inTab.set("link", link);
  inTab.set("key", key);
}

export function forgetKey() {
  inTab.set("link", null);
  inTab.set("key", null);
}
