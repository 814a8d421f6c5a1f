// Starts the page, or tells a browser that it is too old. So this is no module, and its syntax is
// that of 2015.

function isNewEnough() {
  return (
    "CSS" in window &&
    CSS.supports("overscroll-behavior", "none") && // Safari 16
    CSS.supports("selector(:modal)") && // Chrome 105
    "findLast" in Array.prototype // Firefox 104
  );
}

function start() {
  const script = document.createElement("script");
  script.type = "module";
  script.text = /** @type {HTMLScriptElement} */ (document.getElementById("modules")).text;
  document.head.appendChild(script);
}

function sayTooOld() {
  const data = /** @type {HTMLScriptElement} */ (document.getElementById("words"));
  const words = JSON.parse(data.text);
  // The styles may be beyond it too.
  for (const sheet of Array.from(document.styleSheets)) sheet.disabled = true;
  document.body.textContent = words.texts.tooOld;
}

if (isNewEnough()) start();
else sayTooOld();
