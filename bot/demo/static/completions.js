// Suggestions for completing a half-typed command.

/** @import {Command} from "./protocol.js" */
/** @typedef {{label: string, description: string, line: string}} Completion */

/**
 * Return the commands that contain the typed text or, after a whole command, its unused options.
 * @param {string} line
 * @param {Command[]} commands
 * @returns {Completion[]}
 */
export function completions(line, commands) {
  if (!line.startsWith("/")) return [];
  const typed = line.slice(1).toLowerCase();
  const whole = commands.find(({ name }) => typed.startsWith(`${name} `));
  if (!whole) {
    return commands
      .filter(({ name, label }) => name.includes(typed) || label.includes(typed))
      .map(({ name, label, description }) => ({
        label: `/${label}`,
        description,
        line: `/${name} `,
      }));
  }
  const lastWord = line.lastIndexOf(" ") + 1;
  const [before, begun] = [line.slice(0, lastWord), line.slice(lastWord)];
  return whole.options
    .filter(({ name, label }) => name.startsWith(begun) || label.startsWith(begun))
    .filter(({ name }) => !typed.includes(`${name}:`))
    .map(({ name, label, description }) => ({
      label: `${label}:`,
      description,
      line: `${before}${name}:`,
    }));
}
