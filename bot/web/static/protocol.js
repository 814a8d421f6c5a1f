// What the bot and the page send each other. `views.py` and `messages.py` are the other side.

/**
 * @typedef {{kind: "words", text: string}
 *   | {kind: "styled", tag: keyof HTMLElementTagNameMap, children: Markup[]}
 *   | {kind: "link", children: Markup[]}
 *   | {kind: "time", at: number, style: string}} Markup
 * @typedef {"undo" | "redo" | "hint" | "tidy" | "deal" | "draw" | "nextPlayable" | "goBack"
 *   | "menu" | "tryAgain" | "answer" | "review" | "close"} Role
 * @typedef {{label: string, nth?: number, style?: string, disabled?: boolean, role?: Role}} Button
 * @typedef {{button: Button, cards: string[], caption: string, isDone: boolean}} Tile
 * @typedef {{place: Markup[], name: Markup[], points: string, isOwn: boolean}} Ranked
 * @typedef {{kind: "text", lines: Markup[]}
 *   | {kind: "row", buttons: Button[]}
 *   | {kind: "list", label: string, options: [string, string][], nth?: number, chosen?: string}
 *   | {kind: "divider"}
 *   | {kind: "aside", lines: Markup[], button: Button}
 *   | {kind: "toggle", title: string, description: string, isOn: boolean, button: Button}
 *   | {kind: "ranking", players: Ranked[]}
 *   | {kind: "shelf", heading: string, note: string, leads: boolean, tiles: Tile[]}
 *   | {kind: "picture", url: string, alt: string}} Part
 */

/**
 * @typedef {object} Time A game's clock, in seconds.
 * @property {number} seconds What it would read now without the two limits.
 * @property {number} least
 * @property {number | null} most It stops here, until the next move.
 */

/** @typedef {{source: string, size: number, target: string | null}} Hint A marked move. */

/**
 * @typedef {object} Table
 * @property {Record<string, string>} piles Each pile's cards from the bottom up: `## 9S 8S`.
 * @property {number[]} runs How many cards at each column's end hold together.
 * @property {string[] | null} moves Best first. `3 2 7 9 / 10` takes two cards from 3. Taps send
 *   them to 7 and then to 9, and they may also be put on 10.
 * @property {number} depth How many turns Undo can take back.
 * @property {number} [fan] How many cards of the waste show.
 * @property {Hint} [hint]
 * @property {Hint} [mistake] The page itself sets this and `hasArrows`, in a study.
 * @property {boolean} [hasArrows]
 * @property {Time} [time]
 * @property {boolean} [moveIsTold] The first line of the news only tells the last move.
 * @property {boolean} [won]
 * @property {{goal: string, progress: string, done: boolean, marked: string | null}} [task]
 */

/**
 * @typedef {object} Step One position of a study.
 * @property {Table} table It lists only the piles that have changed. Its hint is the next move.
 * @property {Markup[]} lines
 * @property {Button[]} [buttons]
 * @property {Hint} [better] The next move is a mistake, and this is the better one.
 */

/**
 * @typedef {object} Graph
 * @property {string} title
 * @property {string[]} levels The names of evenly spaced heights, from the bottom up.
 * @property {[number, number, string][]} points A step, a height, and the stroke that leads there.
 * @property {[string, string][]} key Strokes and their names.
 * @property {number[]} deals
 */

/** @typedef {{steps: Step[], shown: number, isReplay: boolean, graph: Graph | null}} Study */

/**
 * @typedef {object} View
 * @property {"view"} kind
 * @property {number} number
 * @property {boolean} answers It is the answer to the page's oldest act.
 * @property {boolean} foreseen That act was made as it was meant, so the next ones still count.
 * @property {boolean} [isNew] It shows another game or puzzle than the last view did.
 * @property {number} [now] The bot's time, in seconds since the epoch.
 * @property {string} [address] It brings this screen back.
 * @property {string} [place] Screens of one kind share it, and share an entry of the history.
 * @property {"table" | "ending" | "study" | "sheet"} frame
 * @property {Markup[]} headline
 * @property {Part[]} above The news.
 * @property {Table | null} table
 * @property {Part[]} below The controls.
 * @property {{words: string, figures: [string, string][]}} [result]
 * @property {Study} [study]
 * @property {Part[]} [sheet]
 * @property {Markup[]} [account] On Home: who is signed in.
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
 * @typedef {{kind: "notice", number: number, answers: boolean, parts: Part[]}} Notice
 * @typedef {View | Notice | Refusal
 *   | {kind: "verdict", lines: Markup[]}
 *   | {kind: "pong"}
 *   | {kind: "outdated"}
 *   | {kind: "words", words: Words}
 *   | {kind: "rivals", rivals: Rival[]}
 *   | {kind: "end", problem: string, forGood: boolean}} Message
 */

/**
 * @typedef {{source: string, size: number, target: string}} Move
 * @typedef {{label: string, value: string, nth: number}} Press
 * @typedef {({kind: "move", card: string} & Move)
 *   | {kind: "stock"}
 *   | {kind: "open", address: string}
 *   | ({kind: "press"} & Press)} Act
 */

export {};
