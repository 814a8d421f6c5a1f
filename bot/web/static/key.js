// The page's way in: the link in its address, and the key that this tab was given for that link.

const link = location.hash.slice(1);

// Another link in the same tab is another visit.
addEventListener("hashchange", () => location.reload());

export function hello() {
  const key = sessionStorage.getItem("link") === link ? sessionStorage.getItem("key") : null;
  return { kind: "hello", link: link.slice(0, 64), key: key ?? "" };
}

/** @param {string} key */
export function keepKey(key) {
  sessionStorage.setItem("link", link);
  sessionStorage.setItem("key", key);
}

export function forgetKey() {
  sessionStorage.removeItem("link");
  sessionStorage.removeItem("key");
}
