// Drawing one message: who sent it and when, its parts, and who can see it.

import { make } from "./elements.js";
import { drawParts } from "./parts.js";
import { clockTime } from "./times.js";

/** @import {Message} from "./protocol.js" */
/** @import {Controls} from "./parts.js" */

/**
 * @param {Message} message
 * @param {Controls} controls
 */
export function drawMessage(message, controls) {
  const sent = clockTime(new Date(message.sentAt));
  const header = make(
    "header",
    {},
    make("strong", {}, "spiderbot"),
    make("span", { className: "app" }, "APP"),
    make("span", { className: "sent" }, message.isEdited ? `${sent} (edited)` : sent),
  );
  const article = make("article", {}, header, drawParts("parts", message.parts, controls));
  if (message.cause) article.prepend(note(message.cause));
  if (message.isThinking) article.append(note("spiderbot is thinking…"));
  if (message.onlyFor) {
    article.classList.add("private");
    article.append(note("Only you can see this"));
  }
  return article;
}

/** @param {string} text */
function note(text) {
  return make("p", { className: "note" }, text);
}
