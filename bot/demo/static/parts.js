// Drawing the parts that a message is made of.

import { make } from "./elements.js";
import { openList } from "./list.js";
import { drawMarkup } from "./markup.js";

/** @import {Button, List, Part, Picture} from "./protocol.js" */

/**
 * @typedef {object} Controls What a player can do from within one message.
 * @property {(control: string, value?: string) => void} press
 * @property {(name: string) => void} startCommand
 * @property {(message: string) => void} jumpTo
 */

/**
 * @param {string} className
 * @param {Part[]} parts
 * @param {Controls} controls
 */
export function drawParts(className, parts, controls) {
  return make("div", { className }, ...parts.map((part) => drawPart(part, controls)));
}

/**
 * Preload the pictures in these parts, so that each replaces the old one without a flicker.
 * @param {Part[]} parts
 */
export async function loadPictures(parts) {
  for (const part of parts) {
    if (part.kind === "card") await loadPictures(part.parts);
    if (part.kind === "picture") {
      await new Promise((done) => make("img", { onload: done, onerror: done, src: part.url }));
    }
  }
}

/**
 * @param {Part} part
 * @param {Controls} controls
 * @returns {HTMLElement}
 */
function drawPart(part, controls) {
  switch (part.kind) {
    case "text":
      return make("div", { className: "text" }, ...drawMarkup(part.lines, controls));
    case "card": {
      const card = drawParts("card parts", part.parts, controls);
      card.style.borderLeftColor = part.accent;
      return card;
    }
    case "aside": {
      const text = drawParts("parts", part.parts, controls);
      return make("div", { className: "aside" }, text, drawPart(part.beside, controls));
    }
    case "row":
      return drawParts("row", part.parts, controls);
    case "divider":
      return make("hr", {});
    case "button":
      return drawButton(part, controls);
    case "link button":
      return make(
        "a",
        { className: "button", href: part.url, target: "_blank" },
        `${part.label} ↗`,
      );
    case "list":
      return drawList(part, controls);
    case "picture":
      return drawPicture(part);
    case "file":
      return make("a", { className: "file", href: part.url, download: part.name }, part.name);
  }
}

/**
 * @param {Button} button
 * @param {Controls} controls
 */
function drawButton({ control, label, style, disabled }, controls) {
  const onclick = () => controls.press(control);
  return make("button", { className: `button ${style}`, disabled, onclick }, label);
}

/**
 * Draw a select. It shows the option that the bot marked as selected, and keeps no choice itself.
 * @param {List} list
 * @param {Controls} controls
 */
function drawList(list, controls) {
  const selected = list.options.find((option) => option.selected);
  const opener = make(
    "button",
    { className: "list", role: "combobox", ariaLabel: list.placeholder, disabled: list.disabled },
    make("span", { className: selected ? "" : "muted" }, selected?.label ?? list.placeholder),
  );
  opener.onclick = () => openList(list, opener, (value) => controls.press(list.control, value));
  return opener;
}

/** @param {Picture} picture */
function drawPicture({ url, alt, width, height }) {
  const image = make("img", { className: "picture", loading: "lazy", alt, src: url });
  image.style.setProperty("--width", `${width}px`);
  image.style.setProperty("--ratio", String(width / height));
  return image;
}
