// The console: its log, its prompt, history and completion.

import { byId, html, render } from "../dom.js";
import { act, ask } from "../server.js";

import { recalled, remember } from "../storage.js";
import { fold } from "./dock.js";
import { downloadSave } from "./keep.js";

const MOST_SHOWN = 500;
/** Lines that Up can recall. */
const MOST_TYPED = 200;
/** The prompt grows to so many lines. */
const MOST_ROWS = 6;

const log = byId("log");
const input = /** @type {HTMLTextAreaElement} */ (byId("line"));
const typed = recalled("typed", /** @type {string[]} */ ([]));
/** The place in `typed`, and the number of the last entry shown. */
let [reached, latest] = [typed.length, 0];
/** What was in the prompt when Up was first pressed. */
let unsent = "";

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

/** @param {string} text */
function fill(text) {
  if (input.value !== text) input.value = text;
  input.rows = Math.min(text.split("\n").length, MOST_ROWS);
  remember("prompt", text);
}

/** Runs each line in turn. After a refusal, those that are left go back into the prompt. */
async function submit() {
  const lines = input.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  for (const line of lines) if (typed.at(-1) !== line) typed.push(line);
  remember("typed", typed.slice(-MOST_TYPED));
  [reached, unsent] = [typed.length, ""];
  fill("");
  fold(false);
  log.scrollTop = log.scrollHeight;
  for (const [index, line] of lines.entries()) {
    const reply = await act("run", { line });
    if (reply?.download) await downloadSave(reply.download);
    else if (!reply?.ok) {
      if (lines.length > 1) fill([...lines.slice(index), input.value].join("\n").trim());
      return;
    }
  }
}

/** Fills in as much as all the candidates share, and lists them. */
async function complete() {
  const line = input.value;
  const { before, words } = await ask("complete", { line });
  if (input.value !== line || before === null || words.length === 0) return;
  let shared = words[0];
  while (!words.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
  const finished = words.length === 1 && !/[=(.]$/.test(shared);
  if ((before + shared).length >= line.length) fill(before + shared + (finished ? " " : ""));
  render(byId("completions"), words.length > 1 && words.map((word) => html("span", {}, word)));
}

/** @param {number} steps */
function recall(steps) {
  if (reached === typed.length) unsent = input.value;
  reached = Math.min(Math.max(reached + steps, 0), typed.length);
  fill(typed[reached] ?? unsent);
}

input.addEventListener("keydown", (event) => {
  render(byId("completions"));
  if (event.isComposing) return;
  if (event.key === "Enter" && !event.shiftKey) submit();
  // In several lines, the keys do what they do in any text.
  else if (input.value.includes("\n")) return;
  else if (event.key === "ArrowUp") recall(-1);
  else if (event.key === "ArrowDown") recall(1);
  // On an empty line Tab moves on as usual, so the keyboard is never trapped.
  else if (event.key === "Tab" && !event.shiftKey && input.value)
    complete().catch((error) => showFailure(error.message));
  else return;
  event.preventDefault();
});

new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
input.addEventListener("input", () => fill(input.value));
fill(recalled("prompt", ""));
