// The types of the messages between the bot and the page. The Python side is in `views.py` and
// `messages.py`.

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
 * @property {number} least The lowest reading to show.
 * @property {number | null} most The reading at which it stops, until the next move.
 */

/** @typedef {{source: string, size: number, target: string | null}} Hint A marked move. */

/**
 * @typedef {object} Table
 * @property {Record<string, string>} piles Each pile's cards from the bottom up: `## 9S 8S`.
 * @property {number[]} runs The length of the run at the end of each column.
 * @property {string[] | null} moves The legal moves, best first. `3 2 7 9 / 10` means that pile
 *   3's last two cards can move. Taps send them to 7 and then to 9, and they may be put on 10.
 * @property {number} depth How many turns Undo can take back.
 * @property {number} [fan] How many cards of the waste show.
 * @property {Hint} [hint]
 * @property {Hint} [mistake] The page itself sets this and `hasArrows`, in a study.
 * @property {boolean} [hasArrows]
 * @property {Time} [time]
 * @property {boolean} [moveIsTold] Whether the news's first line only describes the last move.
 * @property {boolean} [won]
 * @property {{goal: string, progress: string, done: boolean, marked: string | null}} [task]
 */

/**
 * @typedef {object} Step One position of a study.
 * @property {Table} table It lists only the piles that have changed. Its hint is the next move.
 * @property {Markup[]} lines
 * @property {Button[]} [buttons]
 * @property {Hint} [better] A better move, if the next move is a mistake.
 */

/**
 * @typedef {object} Graph
 * @property {string} title
 * @property {string[]} levels The names of evenly spaced heights, from the bottom up.
 * @property {[number, number, string][]} points Each is a step, a height, and the kind of stroke
 *   that leads to the point.
 * @property {[string, string][]} key The legend: each kind of stroke, and its name.
 * @property {number[]} deals
 */

/** @typedef {{steps: Step[], shown: number, isReplay: boolean, graph: Graph | null}} Study */

/**
 * @typedef {object} View
 * @property {"view"} kind
 * @property {number} number
 * @property {boolean} answers Whether this answers the page's oldest unanswered act.
 * @property {boolean} foreseen Whether that act went as meant, so that later ones still apply.
 * @property {boolean} [isNew] Whether it shows a different game or puzzle from the last view.
 * @property {number} [now] The bot's time, in seconds since the epoch.
 * @property {string} [address] The signed string with which to ask for this screen again.
 * @property {string} [place] The kind of screen. Views of one place share a history entry.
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
 * @typedef {object} Words The page's own interface texts, translated by `words.py`.
 * @property {string} language A tag such as `pt-BR`.
 * @property {Record<string, string>} texts Some have `{fields}` to fill.
 * @property {Record<string, string>} cards
 * @property {Record<string, string>} piles
 * @property {string[]} faceDown The words for a number of face-down cards, indexed by the number.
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
