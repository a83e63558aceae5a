// The console: its log, its prompt, history and completion.

import { byId, html, render } from "../dom.js";
import { act, ask } from "../server.js";

const MOST_SHOWN = 500;

const log = byId("log");
const input = /** @type {HTMLInputElement} */ (byId("line"));
/** @type {string[]} */
const typed = [];
let [recalled, latest] = [0, 0];

export const lastEntry = () => latest;

/** @param {Omit<import("../replies.js").Entry, "number">} entry */
function drawEntry({ note, line, text, speaker, warnings = [], refusal }) {
  return html(
    "div",
    { class: "entry" },
    note && html("div", { class: "note" }, note),
    line && html("div", { class: "command" }, line),
    text && html("div", { class: "reply" }, speaker && html("b", {}, `${speaker}: `), text),
    warnings.map((warning) => html("div", { class: "refusal" }, `Warning: ${warning}`)),
    refusal && html("div", { class: "refusal" }, `✕ ${refusal}`),
  );
}

/** @param {Element[]} entries */
function append(entries) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(...entries);
  while (log.childElementCount > MOST_SHOWN) log.firstElementChild?.remove();
  if (following && entries.length > 0) log.scrollTop = log.scrollHeight;
}

/** @param {import("../replies.js").Status} status */
export function showEntries(status) {
  // The numbers start again when the program does.
  const restarted = status.latest < latest;
  latest = restarted ? 0 : status.latest;
  if (restarted) log.replaceChildren();
  else append(status.entries.map(drawEntry));
}

/** @param {string} refusal */
export const showFailure = (refusal) => append([drawEntry({ refusal })]);

/** @param {boolean} folded */
function fold(folded) {
  byId("dock").classList.toggle("folded", folded);
  byId("fold").textContent = folded ? "Show" : "Hide";
  byId("fold").ariaExpanded = String(!folded);
  log.scrollTop = log.scrollHeight;
}

function submit() {
  const line = input.value.trim();
  if (!line) return;
  if (typed.at(-1) !== line) typed.push(line);
  [input.value, recalled] = ["", typed.length];
  fold(false);
  act("run", { line });
}

/** Fills in as much as all the candidates share, and lists them. */
async function complete() {
  const line = input.value;
  const { before, words } = await ask("complete", { line });
  if (input.value !== line || before === null || words.length === 0) return;
  let shared = words[0];
  while (!words.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
  const finished = words.length === 1 && !/[=(.]$/.test(shared);
  if ((before + shared).length >= line.length) input.value = before + shared + (finished ? " " : "");
  render(byId("completions"), words.length > 1 && words.map((word) => html("span", {}, word)));
}

/** @param {number} steps */
function recall(steps) {
  recalled = Math.min(Math.max(recalled + steps, 0), typed.length);
  input.value = typed[recalled] ?? "";
}

input.addEventListener("keydown", (event) => {
  render(byId("completions"));
  if (event.isComposing) return;
  if (event.key === "Enter") submit();
  else if (event.key === "ArrowUp") recall(-1);
  else if (event.key === "ArrowDown") recall(1);
  // On an empty line Tab moves on as usual, so the keyboard is never trapped.
  else if (event.key === "Tab" && !event.shiftKey && input.value)
    complete().catch((error) => showFailure(error.message));
  else return;
  event.preventDefault();
});

new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
byId("fold").addEventListener("click", () => fold(!byId("dock").classList.contains("folded")));
