// Making and finding elements. A string always becomes text, never HTML.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} symbol The id of one of the page's drawings. */
export function makeArt(symbol) {
  const art = document.createElementNS(SVG, "svg");
  art.setAttribute("aria-hidden", "true");
  art.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${symbol}`);
  return art;
}

/**
 * An element of `index.html`.
 * @template {HTMLElement} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}
