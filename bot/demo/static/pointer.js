// Waiting until a pressed button is released. Redrawing or moving it sooner would lose the click.

let release = Promise.resolve();

export function untilReleased() {
  return release;
}

document.addEventListener("pointerdown", ({ target, button }) => {
  const isOnButton = target instanceof Element && target.closest("button:enabled");
  if (!isOnButton || button !== 0) return;
  release = new Promise((resolve) => {
    const listening = new AbortController();
    const released = () => {
      listening.abort();
      // The click comes just after this event.
      setTimeout(resolve);
    };
    for (const name of ["pointerup", "pointercancel", "contextmenu"]) {
      document.addEventListener(name, released, { signal: listening.signal });
    }
  });
});
