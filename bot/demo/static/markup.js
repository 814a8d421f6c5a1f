// Drawing a message's text.

import { make } from "./elements.js";
import { drawTime } from "./times.js";

/** @import {Markup} from "./protocol.js" */
/** @import {Controls} from "./parts.js" */

/**
 * @param {Markup[]} nodes
 * @param {Controls} controls
 * @returns {(Node | string)[]}
 */
export function drawMarkup(nodes, controls) {
  return nodes.map((node) => drawNode(node, controls));
}

/**
 * @param {Markup} node
 * @param {Controls} controls
 * @returns {Node | string}
 */
function drawNode(node, controls) {
  switch (node.kind) {
    case "words":
      return node.text;
    case "styled":
      return make(node.tag, {}, ...drawMarkup(node.children, controls));
    case "link":
      return make(
        "a",
        { href: node.url, target: "_blank" },
        ...drawMarkup(node.children, controls),
      );
    case "mention":
      return make("span", { className: "mention" }, node.name);
    case "command":
      return tappable(node.name, () => controls.startCommand(node.name));
    case "jump":
      return tappable("Go to the message", () => controls.jumpTo(node.message));
    case "time":
      return drawTime(node.at, node.style);
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function tappable(label, onclick) {
  return make("button", { className: "mention", onclick }, label);
}
