// A wrapper round `localStorage`. If that is blocked or full, values last until a reload.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

export const inBrowser = {
  /** @param {string} name */
  get(name) {
    if (unsaved.has(name)) return unsaved.get(name) ?? null;
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {string | null} value Null removes the item.
   */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, value);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
    }
  },
};
