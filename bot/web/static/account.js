// The signed-in player's name and Sign out button on Home, and the sign-in screen.

import { make } from "./elements.js";
import { showProblem } from "./news.js";
import { drawFan, drawLines, makeButton } from "./parts.js";
import { signOut, takePasted } from "./signin.js";
import { say } from "./words.js";

/** @import {Markup} from "./protocol.js" */

/** @param {Markup[]} lines */
export function drawAccount(lines) {
  const leave = () => signOut().catch(() => showProblem(say("notSignedOut")));
  return make("div", { className: "account" }, drawLines(lines), makeButton(say("signOut"), leave));
}

/**
 * Draw the sign-in form, into which a link can be pasted. A link cannot open the app on a phone's
 * home screen.
 * @param {string} advice How to get a link.
 * @param {() => void} connect
 */
export function drawSignIn(advice, connect) {
  const box = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  const button = make("button", { className: "good" }, say("signIn"));
  const form = make(
    "form",
    { className: "sign-in" },
    drawFan(["##", "KS", "QH", "JC"]),
    make("p", {}, advice),
    make("label", {}, say("pasteLink"), box),
    button,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    button.disabled = takePasted(box.value);
    showProblem(button.disabled ? "" : say("notALink"));
    if (button.disabled) connect();
  };
  return form;
}
