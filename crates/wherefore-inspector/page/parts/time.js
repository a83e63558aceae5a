// The strip that moves time: undo and redo, play and pause, the timeline, and waiting.

import { byId, html, render, select } from "../dom.js";
import { capitalised, shortened } from "../format.js";
import { act } from "../server.js";
import { recalled, remember } from "../storage.js";
import { stopScene } from "./scene.js";

/** @import { Past, Status } from "../replies.js" */

const WAITS = { "1h": "an hour", "1d": "a day", "7d": "a week", "30d": "30 days" };
/**
 * By game minutes in a real second.
 * @type {[string, string][]}
 */
const SPEEDS = [
  ["10", "10 min/s"],
  ["60", "1 hour/s"],
  ["360", "6 hours/s"],
  ["1440", "1 day/s"],
  ["10080", "1 week/s"],
];

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
let chosenSpeed = recalled("speed", "1440");
let [dragging, seeking] = [false, false];

/** @param {object} destination */
function travel(destination) {
  stopScene();
  return act("go", destination);
}

/** Goes to wherever the slider is by now, and skips the stops that it passed meanwhile. */
async function scrub() {
  if (seeking) return;
  seeking = true;
  let number = -1;
  while (number !== scrubber.valueAsNumber) {
    number = scrubber.valueAsNumber;
    await travel({ to: "stop", number });
  }
  seeking = false;
}

/** @param {Status} status */
export function drawTime(status) {
  const { past, now } = status;
  const waits = Object.entries(WAITS).map(([length, said]) =>
    html("button", { title: `Wait ${said}`, onclick: () => act("run", { line: `wait ${length}` }) }, `+${length}`),
  );
  render(byId("transport"), undoing(status), pacing(status), html("span", { id: "clock" }, capitalised(now)));
  render(
    byId("waits"),
    past && past.branches.length > 0 && branches(past),
    html("div", { class: "joined", "data-key": "waits", role: "group", "aria-label": "Advance time" }, waits),
  );
  if (dragging || seeking) return;
  const { length, at, marks, from, until } = past?.timeline ?? { length: 0, at: 0, marks: [], from: now, until: now };
  Object.assign(scrubber, { max: length, value: at, disabled: length === 0, ariaValueText: now });
  scrubber.title =
    length > 0 ? `From ${from} to ${until}. Each mark is a command.` : "Nothing can be gone back to yet.";
  render(
    byId("marks"),
    marks.map((mark) => html("span", { "--at": mark / length })),
  );
}

/** @param {Status} status */
function undoing({ past, mayRestart }) {
  const nothing = mayRestart ? "Nothing to" : "What the game does stands, so there is nothing to";
  /** @type {(to: "undo" | "redo", key: string) => Element} */
  const button = (to, key) => {
    const title = past?.[to] ? `${capitalised(to)} ${past[to]} (${key})` : `${nothing} ${to}`;
    return html("button", { id: to, title, disabled: !past?.[to], onclick: () => travel({ to }) }, capitalised(to));
  };
  return html(
    "div",
    { class: "joined", role: "group", "aria-label": "History" },
    button("undo", "Z"),
    button("redo", "Y"),
  );
}

/** @param {Status} status */
function pacing({ pace, mayRestart, speed }) {
  if (pace === "finished") return html("span", { class: "tag successful", role: "status" }, "The run has finished");
  if (pace) {
    const running = pace === "running";
    const toggle = () => act("pace", { pace: running ? "paused" : "running" });
    return html(
      "div",
      { class: "joined", role: "group", "aria-label": "Game" },
      html("button", { id: "play", title: "(P)", onclick: toggle }, running ? "Pause" : "Resume"),
      html("button", { onclick: () => act("pace", { pace: "step" }) }, "Step game"),
    );
  }
  if (!mayRestart) return null;
  /** @param {boolean} playing */
  const play = (playing) => act("play", { speed: playing ? Number(chosenSpeed) : null });
  /** @param {string} chosen */
  const choose = (chosen) => {
    remember("speed", (chosenSpeed = chosen));
    play(Boolean(speed));
  };
  const title = "Let time run. Those who are off stage live by themselves. (P)";
  return html(
    "div",
    { class: "joined", role: "group", "aria-label": "Play" },
    html("button", { id: "play", title, onclick: () => play(!speed) }, speed ? "Pause" : "Play"),
    select("Speed", SPEEDS, chosenSpeed, choose),
  );
}

/** @param {Past} past */
function branches({ branches: left }) {
  /** @type {[string, string][]} */
  const options = left.map(({ moment, last, time }) => [String(moment), `Up to ${shortened(last, 50)} (${time})`]);
  const choose = (/** @type {string} */ moment) => moment && travel({ to: "branch", moment: Number(moment) });
  return select("Branches that were left", [["", `Branches (${left.length})`], ...options], "", choose);
}

scrubber.addEventListener("input", scrub);
scrubber.addEventListener("pointerdown", () => (dragging = true));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (dragging = false));
