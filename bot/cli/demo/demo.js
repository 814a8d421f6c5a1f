// What the demo adds to simcord's page: a message box, answers kept in view, and running times.

document.title = "spiderbot demo";
document.getElementById("channel-composer").insertAdjacentHTML("afterend", `
  <p id="box-problem" role="alert"></p>
  <form id="box">
    <ul id="box-suggestions" role="listbox" aria-label="Commands"></ul>
    <input aria-label="Message" placeholder="Type / for commands" autocomplete="off"
           autocapitalize="off" spellcheck="false">
    <button>Send</button>
  </form>`);

const form = document.getElementById("box");
const input = form.querySelector("input");
const problem = document.getElementById("box-problem");
const suggestions = document.getElementById("box-suggestions");
const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");

async function ask(path, body) {
  const headers = {
    "X-Simcord-Capability": location.hash.slice(1),
    "X-Simcord-Context": window.simcordPreview.contextId,
  };
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  return (await fetch(path, { headers, ...request })).json();
}

// The message box

let commands = [];
let highlighted = -1;

function fill(line) {
  input.value = line;
  input.focus();
  suggest();
}

/** The commands that begin as typed or, once one is whole, its remaining options. */
function completions(line) {
  if (!line.startsWith("/")) return [];
  const typed = line.slice(1).toLowerCase();
  const whole = commands.find((command) => typed.startsWith(`${command.invocation} `));
  if (!whole) {
    return commands
      .filter((command) => command.invocation.includes(typed))
      .map(({ invocation, description }) => [`/${invocation}`, description, `/${invocation} `]);
  }
  const start = line.lastIndexOf(" ") + 1;
  return whole.options
    .filter(({ name }) => name.startsWith(line.slice(start)) && !typed.includes(`${name}:`))
    .map(({ name, description }) => [`${name}:`, description, `${line.slice(0, start)}${name}:`]);
}

function suggest() {
  highlighted = -1;
  suggestions.replaceChildren(...completions(input.value).map(([label, description, line]) => {
    const item = Object.assign(document.createElement("li"), { role: "option", textContent: label });
    item.append(Object.assign(document.createElement("small"), { textContent: description }));
    item.addEventListener("click", () => fill(line));
    return item;
  }));
}

input.addEventListener("focus", async () => {
  commands = (await ask("/api/commands")).entries ?? [];
  if (document.activeElement === input) suggest();
});
input.addEventListener("blur", () => suggestions.replaceChildren());
suggestions.addEventListener("mousedown", (event) => event.preventDefault());
input.addEventListener("input", () => {
  problem.textContent = "";
  suggest();
});

input.addEventListener("keydown", (event) => {
  const items = [...suggestions.children];
  if (!items.length) return;
  if (event.key === "Escape") {
    suggestions.replaceChildren();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const step = event.key === "ArrowDown" ? 1 : -1;
    highlighted = Math.min(Math.max(highlighted + step, 0), items.length - 1);
    items.forEach((item, index) => { item.ariaSelected = String(index === highlighted); });
    items[highlighted].scrollIntoView({ block: "nearest" });
  } else if (event.key === "Tab" || (event.key === "Enter" && highlighted >= 0)) {
    items[Math.max(highlighted, 0)].click();
  } else {
    return;
  }
  event.preventDefault();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const line = input.value;
  if (!line.trim()) return;
  fill("");
  form.ariaBusy = "true";
  const answer = await ask("/line", { player: window.simcordPreview.viewerId, line })
    .catch(() => ({ problem: "The demo has stopped. Start it again, and open its new address." }));
  problem.textContent = answer.problem ?? "";
  if (answer.problem) input.value ||= line;
  form.ariaBusy = "false";
});

messages.addEventListener("click", (event) => {
  const mention = event.target.closest(".command-mention");
  if (mention) fill(`/${mention.textContent.replace(/^\//, "")} `);
});

// A new message is scrolled into view, and stays there while its picture loads.

let newest = null;
let following = false;

function follow() {
  if (messages.lastElementChild !== newest) following = true;
  newest = messages.lastElementChild;
  if (following) timeline.scrollTop = timeline.scrollHeight;
}

new MutationObserver(follow).observe(messages, { childList: true });
for (const element of [messages, timeline]) new ResizeObserver(follow).observe(element);
for (const name of ["wheel", "touchmove"]) {
  timeline.addEventListener(name, () => { following = false; }, { passive: true });
}
// A press at the foot of the channel keeps it there. One on the timeline itself is its scroll bar.
for (const name of ["pointerdown", "keydown"]) {
  timeline.addEventListener(name, ({ target }) => {
    const below = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight;
    following = target !== timeline && below < 2;
  });
}

// simcord words "2 minutes ago" once, and Discord keeps it true.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en");

setInterval(() => {
  for (const time of messages.querySelectorAll("time.discord-timestamp")) {
    if (!/^(in |now|last|next|yesterday|tomorrow)| ago$/.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
    time.textContent = relative.format(Math.round(seconds / length), unit);
  }
}, 1000);
