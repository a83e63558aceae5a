// Steps through a scene.

import { byId, classes, html, render, select } from "../dom.js";
import { act, ask } from "../server.js";
import { hint } from "./marks.js";

/** The scene that a new world opens with. */
const STORY = "story.scene";

/** @type {string[] | null} */
let names = null;
/**
 * The Run all that is under way.
 * @type {symbol | null}
 */
let run = null;

/** Listing scenes reads the disk, so it is done only when the list is about to be used. */
const list = async () => (names = (await ask("scenes")).names);

export const stopScene = () => (run = null);

/** Stops at a command that is refused. */
async function play() {
  const own = Symbol();
  run = run ? null : own;
  while (run === own) {
    const step = await act("step");
    if (run === own && !(step?.ok && step.more)) stopScene();
  }
  dispatchEvent(new Event("changed"));
}

/** @param {import("../replies.js").Status} status */
export async function drawScene({ scene, latest, entries }) {
  const untouched = names === null && !scene && latest === 0;
  // The console tells of a scene that has just been kept.
  const isKept = entries.some(({ note }) => note?.endsWith(".scene."));
  const offered = names && !isKept ? names : await list();
  if (untouched && offered.includes(STORY)) act("open_scene", { name: STORY });
  /** @type {[string, string][]} */
  const options = offered.map((name) => [name, name.split(/[\\/]/).slice(-2).join("/")]);
  if (!scene) options.unshift(["", "Choose a scene…"]);
  const chooser = select("Scene", options, scene?.name ?? "", (name) => {
    stopScene();
    act("open_scene", { name });
  });
  const disabled = !scene?.ahead.length;
  const next = scene?.ahead.findIndex((line) => !line.startsWith("#"));
  const lines = scene?.ahead
    .map((line, index) =>
      html("li", { class: classes(line.startsWith("#") && "note", index === next && "next"), title: line }, line),
    )
    .slice(Math.max((next ?? 0) - 2, 0));
  const idle = offered.length > 0 ? "Choose a scene to run it a command at a time." : "This world has no scenes.";
  render(
    byId("scene"),
    html(
      "div",
      { class: "strip" },
      html("span", { class: "chooser", onfocusin: () => list().catch(() => null) }, chooser),
      html("button", { id: "step", disabled, title: "Run the next command (N)", onclick: () => act("step") }, "Step"),
      html("button", { id: "run-all", disabled, title: "Run the rest (R)", onclick: play }, run ? "Stop" : "Run all"),
    ),
    html(
      "span",
      { class: "track" },
      html("span", { "--from": 0, "--to": scene ? scene.position / (scene.length || 1) : 0 }),
    ),
    disabled ? hint(scene ? "The scene has ended." : idle) : html("ol", { class: "lines" }, lines),
  );
}
