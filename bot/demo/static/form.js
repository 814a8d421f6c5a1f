// A form that the bot opens, with one box to type in.

import { find } from "./elements.js";

/** @import {Answer, Form} from "./protocol.js" */

const dialog = find("#form", HTMLDialogElement);
const fields = find("#form form", HTMLFormElement);
const title = find("#form h2", HTMLElement);
const label = find("#form label", HTMLElement);
const box = find("#form textarea", HTMLTextAreaElement);
const problem = find("#form .problem", HTMLElement);
const submitButton = find("#form [type=submit]", HTMLButtonElement);

/**
 * Open a form. If what was typed does not reach the bot, the form stays open and keeps the text.
 * @param {Form} form
 * @param {(values: Record<string, string>) => Promise<Answer>} submit
 */
export function openForm(form, submit) {
  title.textContent = form.title;
  label.textContent = form.label;
  box.placeholder = form.placeholder;
  box.maxLength = form.longest;
  box.value = "";
  problem.textContent = "";
  fields.onsubmit = async (event) => {
    event.preventDefault();
    submitButton.disabled = true;
    const answer = await submit({ [form.field]: box.value });
    submitButton.disabled = false;
    problem.textContent = answer.problem ?? "";
    if (!answer.problem) dialog.close();
  };
  dialog.showModal();
}

find("#form [type=button]", HTMLButtonElement).addEventListener("click", () => dialog.close());
