// The toolbar, which chooses the player, the channel or their DM, the day and the language.

import { find } from "./elements.js";
import { inBrowser } from "./storage.js";

/** @import {Message, Viewpoint} from "./protocol.js" */

const players = find("#players", HTMLSelectElement);
const locales = find("#locales", HTMLSelectElement);
const channelTab = find("#channel-tab", HTMLButtonElement);
const dmTab = find("#dm-tab", HTMLButtonElement);
const unread = find("#unread", HTMLElement);
const menu = find("#demo-menu", HTMLElement);

/** @type {Viewpoint[]} */
let viewpoints = [];

/** @param {Viewpoint[]} all */
export function offerViewpoints(all) {
  viewpoints = all;
  const chosen = Math.max(players.selectedIndex, 0);
  const inChannel = all.filter((viewpoint) => !viewpoint.isDm);
  players.replaceChildren(
    ...inChannel.map((viewpoint) => new Option(viewpoint.playerName, viewpoint.player)),
  );
  players.selectedIndex = chosen;
}

/** Return the language that the visitor chose here, or else their browser's languages. */
export function wishedLanguages() {
  const chosen = inBrowser.get("locale");
  return chosen ? [chosen] : [...navigator.languages];
}

/**
 * @param {Record<string, string>} names The languages' names, by Discord's locale tag.
 * @param {string} chosen
 */
export function offerLocales(names, chosen) {
  locales.replaceChildren(
    ...Object.entries(names).map(([tag, name]) => new Option(name, tag, false, tag === chosen)),
  );
}

export function currentLocale() {
  return locales.value;
}

/** @param {() => void} listener */
export function onLocaleChange(listener) {
  locales.addEventListener("change", () => {
    inBrowser.set("locale", locales.value);
    menu.hidePopover();
    listener();
  });
}

export function currentViewpoint() {
  return viewpointOfPlayer(dmTab.ariaSelected === "true");
}

/** @param {() => void} listener */
export function onViewpointChange(listener) {
  players.addEventListener("change", listener);
  for (const tab of [channelTab, dmTab]) {
    tab.addEventListener("click", () => {
      channelTab.ariaSelected = String(tab === channelTab);
      dmTab.ariaSelected = String(tab === dmTab);
      listener();
    });
  }
}

/** @param {(to: string) => void} listener */
export function onSkip(listener) {
  for (const button of menu.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      menu.hidePopover();
      listener(button.value);
    });
  }
}

/**
 * Show the number of unread DMs. The last one read is kept in local storage, so that a reload does
 * not make them all unread.
 * @param {Message[]} messages
 */
export function countUnread(messages) {
  const { channel } = viewpointOfPlayer(true);
  const ids = messages.filter((message) => message.channel === channel).map(({ id }) => id);
  const key = `last read in ${channel}`;
  if (currentViewpoint().isDm) inBrowser.set(key, ids.at(-1) ?? "");
  const read = ids.indexOf(inBrowser.get(key) ?? "") + 1;
  unread.textContent = String(ids.length - read);
  unread.hidden = read === ids.length;
}

/** @param {boolean} isDm */
function viewpointOfPlayer(isDm) {
  const viewpoint = viewpoints.find((each) => each.player === players.value && each.isDm === isDm);
  if (!viewpoint) throw new Error("The demo has not said who the players are.");
  return viewpoint;
}
