// Starts the page, or says that the browser is too old. So that an old browser can run it, this is
// not a module, and uses only the syntax of 2015.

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
  // The browser may be too old for the styles too.
  for (const sheet of Array.from(document.styleSheets)) sheet.disabled = true;
  document.body.textContent = words.texts.tooOld;
}

if (isNewEnough()) start();
else sayTooOld();
