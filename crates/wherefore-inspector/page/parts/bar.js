// The top bar: the views, the language, and the buttons that act on the whole world.

import { byId, html, render, select } from "../dom.js";
import { capitalised } from "../format.js";
import { address } from "../place.js";
import { act } from "../server.js";
import { downloadSave } from "./keep.js";
import { stopScene } from "./scene.js";

export const VIEWS = /** @type {const} */ (["network", "mind", "rumour", "plan", "story", "talk"]);

/** @param {string} tag */
function languageName(tag) {
  try {
    return capitalised(new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag);
  } catch {
    return tag;
  }
}

/**
 * @param {string} current
 * @param {import("../replies.js").Status} status
 */
export function drawBar(current, { folder, language, languages, mayRestart }) {
  const tabs = VIEWS.map((view, index) =>
    html(
      "a",
      { href: address({ view }), "aria-current": view === current ? "page" : null, "aria-keyshortcuts": index + 1 },
      capitalised(view),
      html("kbd", { "aria-hidden": true }, index + 1),
    ),
  );
  /** @type {[string, string][]} */
  const tags = languages.map((tag) => [tag, languageName(tag)]);
  const restart = () => {
    stopScene();
    act("restart");
  };
  const save = () => downloadSave(`${folder ?? "world"}.save`);
  render(
    byId("bar"),
    html("div", { class: "brand" }, html("img", { src: "icon.svg", alt: "" }), "Wherefore", html("span", {}, folder)),
    html("nav", { class: "tabs", "aria-label": "Views" }, tabs),
    select("Language", tags, language, (tag) => act("run", { line: `lang ${tag}` })),
    html("button", { title: "Download the world's state, which --save opens", onclick: save }, "Save"),
    mayRestart && html("button", { title: "Begin the world again. It can be undone.", onclick: restart }, "Restart"),
  );
}
