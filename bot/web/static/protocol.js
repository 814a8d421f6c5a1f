// What the bot and the page send each other. `views.py` and `messages.py` are the other side.

/**
 * @typedef {{kind: "words", text: string}
 *   | {kind: "styled", tag: keyof HTMLElementTagNameMap, children: Markup[]}
 *   | {kind: "time", at: number, style: string}} Markup
 * @typedef {"undo" | "redo" | "hint" | "tidy" | "deal" | "draw" | "nextPlayable" | "goBack"
 *   | "menu" | "tryAgain" | "answer" | "step" | "close"} Role
 * @typedef {{label: string, style?: string, disabled?: boolean, role?: Role}} Button
 * @typedef {{kind: "text", lines: Markup[]}
 *   | {kind: "row", buttons: Button[]}
 *   | {kind: "list", label: string, options: [string, string][]}
 *   | {kind: "picture", url: string, alt: string}} Part
 */

/**
 * @typedef {object} Time A game's clock, in seconds.
 * @property {number} seconds What it would read now without the two limits.
 * @property {number} least
 * @property {number | null} most It stops here, until the next move.
 */

/**
 * @typedef {object} Table
 * @property {Record<string, string>} piles Each pile's cards from the bottom up: `## 9S 8S`.
 * @property {number[]} runs How many cards at each column's end hold together.
 * @property {string[] | null} moves Best first. `3 2 7 9 / 10` takes two cards from 3. Taps send
 *   them to 7 and then to 9, and they may also be put on 10.
 * @property {number} depth How many turns Undo can take back.
 * @property {number} [fan] How many cards of the waste show.
 * @property {{source: string, size: number, target: string | null}} [hint]
 * @property {Time} [time]
 * @property {boolean} [moveIsTold] The first line of the news only tells the last move.
 * @property {boolean} [won]
 * @property {{goal: string, progress: string, done: boolean, marked: string | null}} [task]
 */

/**
 * @typedef {object} View
 * @property {"view"} kind
 * @property {number} number
 * @property {boolean} answers It is the answer to the page's oldest act.
 * @property {boolean} foreseen That act was made as it was meant, so the next ones still count.
 * @property {boolean} [isNew] It shows another game or puzzle than the last view did.
 * @property {number} [now] The bot's time, in seconds since the epoch.
 * @property {Part[]} above
 * @property {Table | null} table
 * @property {Part[]} below
 */

/**
 * @typedef {object} Words What the page says by itself, from `words.py`.
 * @property {string} language A tag such as `pt-BR`.
 * @property {Record<string, string>} texts Some have `{fields}` to fill.
 * @property {Record<string, string>} cards
 * @property {Record<string, string>} piles
 * @property {string[]} faceDown For each number of cards.
 */

/**
 * @typedef {{name: string, progress: number, note: string, own: boolean}} Rival
 * @typedef {{kind: "refusal", number: number, problem: string}} Refusal
 * @typedef {View | Refusal
 *   | {kind: "key", key: string}
 *   | {kind: "pong"}
 *   | {kind: "words", words: Words}
 *   | {kind: "rivals", rivals: Rival[]}
 *   | {kind: "end", problem: string, forGood: boolean}} Message
 */

/**
 * @typedef {{source: string, size: number, target: string}} Move
 * @typedef {{label: string, value: string, nth: number}} Press
 * @typedef {({kind: "move", card: string} & Move)
 *   | {kind: "stock"}
 *   | ({kind: "press"} & Press)} Act
 */

export {};
