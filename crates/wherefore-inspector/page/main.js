// Keeps the page in step with the world.

import { byId, html, render } from "./dom.js";
import { drawBar, VIEWS } from "./parts/bar.js";
import { refreshCast } from "./parts/cast.js";
import { lastEntry, showEntries, showFailure } from "./parts/console.js";
import { offerKeeping } from "./parts/keep.js";
import { notice } from "./parts/marks.js";
import { drawScene } from "./parts/scene.js";
import { go, place } from "./place.js";
import { ask, Refusal } from "./server.js";
import { mindView } from "./views/mind.js";
import { networkView } from "./views/network.js";
import { planView } from "./views/plan.js";
import { rumourView } from "./views/rumour.js";

/** Milliseconds between refreshes, at least and at most. In between, a refresh gets a sixth of the time. */
const PAUSE = { least: 500, most: 3000 };

const views = { network: networkView, mind: mindView, rumour: rumourView, plan: planView };
let [refreshing, wanted, timer] = [false, false, 0];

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
      warn(`Not live: ${error.message}. Trying again…`, "");
    });
    took = performance.now() - began;
  }
  refreshing = false;
  // A page that nobody sees costs the game nothing.
  if (!document.hidden) timer = setTimeout(refresh, Math.min(Math.max(took * 5, PAUSE.least), PAUSE.most));
}

/** @type {(heading: string | null, detail: string) => void} */
function warn(heading, detail) {
  render(byId("alerts"), heading && [html("strong", {}, heading), detail && html("pre", {}, detail)]);
}

async function draw() {
  const status = await ask("status", { after: lastEntry() });
  const name = VIEWS.find((view) => view === place("view")) ?? "network";
  warn(status.fault && "The content has mistakes, so the world keeps what it had.", status.fault ?? "");
  drawBar(name, status);
  showEntries(status);
  offerKeeping(status.folder);
  await drawScene(status);
  const [before, hash] = [drawn, location.hash];
  drawn = [status.revision, status.latest, status.now, status.entityCount].join();
  if (drawn === before) return;
  const cast = await refreshCast(before === "");
  const content = await views[name](cast).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return notice(error.message, html("a", { href: `#view=${name}` }, "Clear the selection"));
  });
  if (hash === location.hash) render(byId("view"), html("div", { class: `view ${name}`, "data-key": name }, content));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea, dialog *");
  if (typing && event.key === "Escape" && event.target instanceof HTMLInputElement) event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = VIEWS[Number(event.key) - 1];
  if (view) go({ view });
  else if (event.key === "/") byId("search").focus();
  else if (event.key === "c") byId("line").focus();
  else if (event.key === "n") document.getElementById("step")?.click();
  else return;
  event.preventDefault();
}

addEventListener("keydown", shortcut);
addEventListener("hashchange", redraw);
addEventListener("changed", redraw);
addEventListener("failed", (event) => event instanceof CustomEvent && showFailure(event.detail));
document.addEventListener("visibilitychange", refresh);
refresh();
