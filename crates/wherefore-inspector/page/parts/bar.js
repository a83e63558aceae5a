// The top bar: the views, the clock, and the buttons that move time.

import { byId, html, render } from "../dom.js";
import { capitalised } from "../format.js";
import { address } from "../place.js";
import { act } from "../server.js";

export const VIEWS = /** @type {const} */ (["network", "mind", "rumour", "plan"]);
const WAITS = { "1h": "an hour", "1d": "a day", "7d": "a week", "30d": "30 days" };

/**
 * @param {string} current
 * @param {import("../replies.js").Status} status
 */
export function drawBar(current, { now, folder, pace }) {
  const tabs = VIEWS.map((view, index) =>
    html(
      "a",
      { href: address({ view }), "aria-current": view === current ? "page" : null, "aria-keyshortcuts": index + 1 },
      capitalised(view),
      html("kbd", { "aria-hidden": true }, index + 1),
    ),
  );
  const waits = Object.entries(WAITS).map(([length, said]) =>
    html("button", { title: `Wait ${said}`, onclick: () => act("run", { line: `wait ${length}` }) }, `+${length}`),
  );
  const running = pace === "running";
  const pacing = [
    html(
      "button",
      { onclick: () => act("pace", { pace: running ? "paused" : "running" }) },
      running ? "Pause" : "Resume",
    ),
    html("button", { onclick: () => act("pace", { pace: "step" }) }, "Step game"),
  ];
  render(
    byId("bar"),
    html("div", { class: "brand" }, html("img", { src: "icon.svg", alt: "" }), "Wherefore", html("span", {}, folder)),
    html("nav", { class: "tabs", "aria-label": "Views" }, tabs),
    html("span", { id: "clock" }, capitalised(now)),
    pace && html("div", { class: "joined", role: "group", "aria-label": "Game" }, pacing),
    html("div", { class: "joined", role: "group", "aria-label": "Advance time" }, waits),
  );
}
