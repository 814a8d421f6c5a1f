// What the browser keeps for the page. Where storage is blocked or full, it lasts until a reload.

export const inTab = keeper(() => sessionStorage);
export const inBrowser = keeper(() => localStorage);

/** @param {() => Storage} storage Merely naming a blocked storage throws. */
function keeper(storage) {
  /** @type {Map<string, string | null>} */
  const unsaved = new Map();
  return {
    /** @param {string} name */
    get(name) {
      if (unsaved.has(name)) return unsaved.get(name) ?? null;
      try {
        return storage().getItem(name);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {string | null} value Null forgets it.
     */
    set(name, value) {
      try {
        if (value === null) storage().removeItem(name);
        else storage().setItem(name, value);
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}
