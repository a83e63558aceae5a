// Keeping, reloading and undoing in several orders; play and the timeline; and a game that pauses.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, open, openHost, run } from "./harness.js";

const WORLD = `world.edition = 2
[character.ann]
[character.bob]
[action.row]
says = "row across"
`;

test("keep, keep again, restart, and undo the restart", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD });
  const { see, count, click, type, keep } = await open(context, "inspect", folder);
  await type("add character dora");
  await keep("scene", "kept.scene");
  await keep("content", "kept.toml");
  await type("add character finn", "relate finn friend dora", "wait 2d");
  await click("button", "Keep as content");
  await see("dialog .warnings", "wait 2d");
  await click("dialog button.primary");
  await see("#log", "Kept as kept 2.toml");
  await click("button", "Restart");
  await see("#clock", "Day 1,");
  await count(".node", 4);
  await see("#graph .link", "friend");
  await click("#undo");
  await see("#clock", "Day 3,");
  run("run", folder, join(folder, "kept.scene"));
});

test("undo, keep, redo, keep", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD });
  const { page, see, count, click, type, keep } = await open(context, "inspect", folder);
  await type("add character dora", "add character finn");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await count(".node", 3);
  await keep("scene", "kept.scene");
  await click("#redo");
  await count(".node", 4);
  await keep("scene", "kept 2.scene");
  assert.doesNotMatch(run("run", folder, join(folder, "kept.scene")), /finn/);
  assert.match(run("run", folder, join(folder, "kept 2.scene")), /finn/);

  await click("#undo");
  await type("add character gus");
  await page.getByLabel("Branches that were left").selectOption({ index: 1 });
  await see('.node[data-key="finn"]');
  await count('.node[data-key="gus"]', 0);
});

test("a slip in a file, reloading anyway, undo, and the slip put right", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD });
  const { see, click, type } = await open(context, "inspect", folder);
  await type("goal ann row");
  await click(".tabs a", "Plan");
  writeFileSync(join(folder, "world.toml"), WORLD.replace("action.row", "action.rwo"));
  await see("#alerts", "would drop");
  await see(".action.in_progress", "row");
  await click("#alerts button", "Reload anyway");
  await see(".notice", "has no plan");
  await click("#undo");
  await see(".action.in_progress", "row");
  await see("#alerts", "The files differ");
  writeFileSync(join(folder, "world.toml"), WORLD.replace("row across", "paddle over"));
  await see(".action.in_progress", "paddling over");
  await see("#alerts:empty");
});

test("keep, undo past it, reload, and keep a scene that follows a load", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD });
  const { page, see, count, click, type, keep } = await open(context, "inspect", folder);
  await type("add character dora");
  await keep("content", "kept.toml");
  await page.locator("#scrubber").press("Home");
  await count(".node", 2);
  await click("#alerts button", "Reload");
  await see("#alerts:empty");
  await type("add character finn", "save slot.save", "wait 1d", "load slot.save", "relate finn likes ann", "hash");
  await keep("scene", "kept.scene");
  const hash = (await page.locator(".entry:has(.command) .reply").last().textContent()).trim();
  assert.ok(run("run", folder, join(folder, "kept.scene")).includes(hash));
});

test("Restart stops Run all", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD, "story.scene": "wait 1h\n".repeat(5000) });
  const { page, see, click } = await open(context, "inspect", folder);
  await click("#run-all:enabled");
  await see("#log", "It is day 1, 03:00");
  await click("button", "Restart");
  await see("#log", "began again");
  await see("#run-all", "Run all");
  assert.equal(await page.textContent("#clock"), "Day 1, 00:00");
});

test("the valley plays, holds still under the pointer, and is scrubbed back and forth", async (context) => {
  const { page, see, click, type } = await open(context, "inspect", "valley");
  await page.evaluate(() => (location.hash = "view=mind&who=marian"));
  await see(".portrait", "Marian");
  const subject = await page.textContent('[aria-label="Reasons"] h1 a');
  await page.getByLabel("Speed").selectOption("10080");
  await click("#play");
  await page.hover(".opinions li");
  await see(".opinions[data-held]");
  const order = () => page.locator(".opinions li").evaluateAll((rows) => rows.map((row) => row.dataset.key));
  const [before, day] = [await order(), parseInt((await page.textContent("#clock")).slice(4))];
  await page.waitForFunction((from) => parseInt(document.querySelector("#clock").textContent.slice(4)) > from + 7, day);
  assert.deepEqual(await order(), before);
  assert.equal(await page.textContent('[aria-label="Reasons"] h1 a'), subject);
  await click("#play", "Pause");
  await see("#play", "Play");

  const [now, hash] = [await page.textContent("#clock"), await type("hash")];
  await page.locator("#scrubber").press("Home");
  await see("#clock", "Day 1, 00:00");
  await page.locator("#scrubber").click();
  await see('#clock:not(:has-text("Day 1,"))');
  await page.locator("#scrubber").press("End");
  await see("#clock", now);
  assert.equal(await type("hash"), hash);
});

test("a game is paused, changed, reloaded and undone, and what it did itself stands", async (context) => {
  const folder = folderWith(context, { "world.toml": WORLD });
  const { page, see, count, click, type, keep } = await openHost(context, folder);
  await see('#clock:not(:has-text("Day 1, 00:00"))');
  await click("button", "Pause");
  await see("button", "Resume");
  assert.doesNotMatch(await page.textContent("#bar"), /Restart/);
  const hash = await type("hash");
  await type("add character dora", "relate dora likes ann", "wait 1d");
  writeFileSync(join(folder, "more.toml"), "[character.cy]");
  await count(".node", 4);
  for (const undone of ["reload", "wait 1d", "relate dora", "add character"]) await click(`#undo[title*="${undone}"]`);
  await see("#undo:disabled");
  assert.equal(await type("hash"), hash);

  await click("#redo");
  await count(".node", 3);
  await keep("content", "kept.toml");
  await count(".node", 4);
  const paused = await page.textContent("#clock");
  await click("button", "Step game");
  await see(`#clock:not(:has-text("${paused}"))`);
  await see("#undo:disabled");
  const stepped = await page.textContent("#clock");
  await click("button", "Resume");
  await see(`#clock:not(:has-text("${stepped}"))`);
  await count(".node", 4);
});
