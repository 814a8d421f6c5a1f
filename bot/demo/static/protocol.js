// The types of the messages between the demo and its page. The Python side is in `descriptions.py`
// and `acts.py`.

/**
 * A name is what is typed, and a label what is shown.
 * @typedef {{name: string, label: string, description: string}} CommandOption
 * @typedef {CommandOption & {options: CommandOption[]}} Command
 */

/**
 * @typedef {object} Viewpoint A player in the server's channel, or in their DM with the bot.
 * @property {string} player
 * @property {string} playerName
 * @property {string} channel
 * @property {boolean} isDm
 * @property {Record<string, Command[]>} commands The available commands, by locale.
 */

/**
 * @typedef {{kind: "words", text: string}
 *   | {kind: "styled", tag: keyof HTMLElementTagNameMap, children: Markup[]}
 *   | {kind: "link", url: string, children: Markup[]}
 *   | {kind: "jump", message: string}
 *   | {kind: "mention", name: string}
 *   | {kind: "command", name: string}
 *   | {kind: "time", at: number, style: string}} Markup
 */

/**
 * @typedef {{label: string, value: string, selected: boolean}} Option
 * @typedef {{kind: "list", control: string, placeholder: string, options: Option[],
 *   disabled: boolean}} List
 * @typedef {{kind: "button", control: string, label: string, style: string,
 *   disabled: boolean}} Button
 * @typedef {{kind: "picture", url: string, alt: string, width: number, height: number}} Picture
 * @typedef {List | Button | Picture
 *   | {kind: "text", lines: Markup[]}
 *   | {kind: "card", accent: string, parts: Part[]}
 *   | {kind: "aside", parts: Part[], beside: Part}
 *   | {kind: "row", parts: Part[]}
 *   | {kind: "link button", label: string, url: string}
 *   | {kind: "divider"}
 *   | {kind: "file", url: string, name: string}} Part
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} channel
 * @property {string | null} onlyFor The id of the one player who sees a private message.
 * @property {string | null} cause The command that it answers.
 * @property {string} sentAt
 * @property {boolean} isEdited
 * @property {boolean} isThinking
 * @property {Part[]} parts
 */

/**
 * @typedef {{title: string, label: string, field: string, placeholder: string,
 *   longest: number}} Form
 * @typedef {{kind: "welcome", time: number, locale: string, locales: Record<string, string>,
 *   viewpoints: Viewpoint[], messages: Message[]}} Welcome
 * @typedef {{kind: "update", time: number, written: Message[], deleted: string[]}} Update
 * @typedef {{kind: "answer", problem?: string, form?: Form}} Answer
 */

/**
 * @typedef {{kind: "type", line: string}
 *   | {kind: "press", message: string, control: string, value?: string}
 *   | {kind: "skip", to: string}
 *   | {kind: "choose language"}
 *   | {kind: "submit", values: Record<string, string>}} Act
 */

export {};
