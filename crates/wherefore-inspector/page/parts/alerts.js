// The banner under the bar: what keeps the page, or the world's content, from being up to date.

import { byId, html, render } from "../dom.js";
import { act } from "../server.js";

/** @type {(heading: string, detail?: string, button?: Element) => void} */
function show(heading, detail, button) {
  render(byId("alerts"), html("div", {}, html("strong", {}, heading), detail && html("pre", {}, detail)), button);
}

/** @param {string} cause */
export const drawSilence = (cause) => show(`Not live: ${cause}. Trying again…`);

/** @param {import("../replies.js").Status} status */
export function drawAlerts({ fault, losses }) {
  if (fault) return show("The content has mistakes, so the world keeps what it had.", fault);
  if (!losses) return render(byId("alerts"));
  const anyway = losses.length > 0;
  const button = html("button", { onclick: () => act("reload", { anyway }) }, anyway ? "Reload anyway" : "Reload");
  const heading = anyway
    ? "The files have changed, but reloading would drop part of the world. Put them right, or reload anyway."
    : "The files differ from the content that the world has at this moment.";
  show(heading, losses.join("\n"), button);
}
