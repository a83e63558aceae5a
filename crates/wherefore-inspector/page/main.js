// Keeps the page in step with the world.

import { byId, html, render, renderSteadily } from "./dom.js";
import { capitalised } from "./format.js";
import { drawAlerts, drawSilence } from "./parts/alerts.js";
import { drawBar, VIEWS } from "./parts/bar.js";
import { refreshCast } from "./parts/cast.js";
import { lastEntry, showEntries, showFailure } from "./parts/console.js";
import { offerKeeping } from "./parts/keep.js";
import { notice } from "./parts/marks.js";
import { drawScene } from "./parts/scene.js";
import { drawTime } from "./parts/time.js";
import { address, go, place } from "./place.js";
import { ask, isWorking, Refusal } from "./server.js";
import { mindView } from "./views/mind.js";
import { networkView } from "./views/network.js";
import { planView } from "./views/plan.js";
import { rumourView } from "./views/rumour.js";
import { storyView } from "./views/story.js";
import { talkView } from "./views/talk.js";

/**
 * What each view is given.
 * @typedef {object} Visit
 * @property {import("./parts/cast.js").Cast} cast
 * @property {import("./replies.js").Status} status
 * @property {(changes: import("./place.js").Changes) => void} settle Puts in the address what the view chose by itself, so that it stays chosen.
 * @property {(subject: string) => void} entitle Names what is on show, for the tab and for bookmarks.
 */

/** Milliseconds between refreshes, at least and at most. In between, a refresh gets a sixth of the time. */
const PAUSE = { least: 500, playing: 200, most: 3000 };
/** The button that each key presses. */
const KEYS = new Map(Object.entries({ n: "step", r: "run-all", p: "play", z: "undo", y: "redo" }));

const views = {
  network: networkView,
  mind: mindView,
  rumour: rumourView,
  plan: planView,
  story: storyView,
  talk: talkView,
};
let [refreshing, wanted, timer, least] = [false, false, 0, PAUSE.least];

/** What the world was like when the view was last drawn, or empty if the user has done something since. */
let drawn = "";

function redraw() {
  drawn = "";
  refresh();
}

async function refresh() {
  wanted = true;
  if (refreshing) return;
  refreshing = true;
  clearTimeout(timer);
  let took = 0;
  while (wanted) {
    wanted = false;
    const began = performance.now();
    await draw().catch((error) => {
      drawn = "";
      // A long command keeps the program from answering anything else.
      if (!isWorking()) drawSilence(error.message);
    });
    took = performance.now() - began;
  }
  refreshing = false;
  // A page that nobody sees costs the game nothing.
  if (!document.hidden) timer = setTimeout(refresh, Math.min(Math.max(took * 5, least), PAUSE.most));
}

async function draw() {
  const before = drawn;
  drawn = "drawing";
  const status = await ask("status", { after: lastEntry() });
  const name = VIEWS.find((view) => view === place("view")) ?? "network";
  least = status.speed ? PAUSE.playing : PAUSE.least;
  drawAlerts(status);
  drawBar(name, status);
  drawTime(status);
  showEntries(status);
  offerKeeping(status.folder);
  await drawScene(status);
  const state = [
    status.revision,
    status.changes,
    status.latest,
    status.now,
    status.entityCount,
    status.language,
  ].join();
  if (drawn) drawn = state;
  if (state !== before) await drawView(name, status, before === "");
}

/** @type {(name: keyof typeof views, status: import("./replies.js").Status, asked: boolean) => Promise<void>} */
async function drawView(name, status, asked) {
  let [hash, subject] = [location.hash, ""];
  /** @type {Visit} */
  const visit = {
    cast: await refreshCast(asked),
    status,
    entitle: (text) => (subject = text),
    settle(changes) {
      if (hash !== location.hash || address(changes) === hash) return;
      history.replaceState(null, "", address(changes));
      hash = location.hash;
    },
  };
  const content = await views[name](visit).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return notice(error.message, html("a", { href: `#view=${name}` }, "Clear the selection"));
  });
  if (hash !== location.hash) return;
  document.title = [capitalised(subject), capitalised(name), status.folder, "Wherefore"].filter(Boolean).join(" · ");
  (asked ? render : renderSteadily)(byId("view"), html("div", { class: `view ${name}`, "data-key": name }, content));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const field =
    event.target instanceof HTMLElement && event.target.closest("input:not(#scrubber), select, textarea, dialog");
  if (field instanceof HTMLElement && event.key === "Escape" && !field.matches("dialog *")) field.blur();
  const key = event.key.toLowerCase();
  const isUndo = key === "z" || key === "y";
  if (field || event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
  const view = VIEWS[Number(key) - 1];
  const button = KEYS.get(key === "z" && event.shiftKey ? "y" : key);
  if (view) go({ view });
  else if (key === "/") byId("search").focus();
  else if (key === "c") byId("line").focus();
  else if (button) document.getElementById(button)?.click();
  else return;
  event.preventDefault();
}

/** @param {Event} event */
function skip({ target }) {
  const selectors = (target instanceof HTMLElement && target.dataset.to?.split(",")) || [];
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus();
}

byId("skips").addEventListener("click", skip);
addEventListener("keydown", shortcut);
addEventListener("hashchange", redraw);
addEventListener("changed", redraw);
addEventListener("failed", (event) => event instanceof CustomEvent && showFailure(event.detail));
document.addEventListener("visibilitychange", refresh);
refresh();
