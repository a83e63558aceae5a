// The console, scenes, files, and what a hostile name or page can do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, open } from "./harness.js";

const CAST = "[character.ann]\n[character.bob]\n";

test("the console completes, recalls, refuses and moves time, by keyboard alone", async (context) => {
  const { page, see, click } = await open(context, "inspect", "tavern");
  await page.keyboard.press("c");
  await page.keyboard.type("opinion waitr");
  await page.keyboard.press("Tab");
  await page.waitForFunction(() => document.activeElement.value === "opinion waitress ");
  await page.keyboard.type("bouncr\n");
  await see("#log .refusal", "did you mean `bouncer`");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#line"), "opinion waitress bouncr");
  await page.keyboard.press("Escape");
  await page.locator('.node[data-key="cook"]').press("Enter");
  await see(".profile", "The cook");
  await page.keyboard.press("2");
  await see(".portrait", "The cook");

  await page.locator(".opinions a").first().focus();
  await page.evaluate(() => document.querySelector('[title="Wait a day"]').click());
  await see("#clock", "Day 2,");
  assert.ok(await page.evaluate(() => document.activeElement.matches(".opinions a")));
  await click("button", "+7d");
  await see("#clock", "Day 9,");
});

test("a scene is stepped through, run to its end, and begun again", async (context) => {
  const { page, see, count, click } = await open(context, "inspect", "tavern");
  await click(".tabs a", "Rumour");
  await see(".lines .next", "event heroics");
  await page.keyboard.press("n");
  await count(".news li", 1);
  await click("button", "Run all");
  await see("#scene", "The scene has ended");
  await see("#log", "killed my brother");
  await count("#log .refusal", 0);
  await click("button", "Restart");
  await see(".notice", "no news");
  await see(".lines .next", "event heroics");
});

test("content reloads, and what was typed is kept", async (context) => {
  const folder = folderWith(context, { "cast.toml": CAST });
  const { page, see, count, click, type } = await open(context, "inspect", folder);
  writeFileSync(join(folder, "cast.toml"), `${CAST}[character.cy`);
  await see("#alerts", "cast.toml:3");
  writeFileSync(join(folder, "cast.toml"), `${CAST}[character.cy]`);
  await count(".node", 3);
  await see("#alerts:empty");

  await type("relate ann loves cy", "wait 1h");
  await count("#graph .link", 1);
  await click("button", "Keep as scene");
  const [download] = await Promise.all([page.waitForEvent("download"), click("dialog button", "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "relate ann loves cy\nwait 1h\n");
  await page.keyboard.press("Escape");
  await click("button", "Keep as content");
  await click("dialog button", "Save in");
  await see("#log", "Kept as kept.toml");
  assert.match(await type("save ../outside.save"), /not a file in the world's folder/);

  const again = await open(context, "inspect", folder);
  await again.see("#graph .link", "loves");
});

test("a player's save opens", async (context) => {
  const folder = folderWith(context, { "cast.toml": CAST });
  await (await open(context, "inspect", folder)).type("event insult actor=bob target=ann", "save slot.sqlite");
  const { see, click } = await open(context, "inspect", folder, "--save", join(folder, "slot.sqlite"));
  await click(".tabs a", "Mind");
  await see(".reason", "Bob insulted");
});

test("names and reasons stay text in every view", async (context) => {
  const odd = "<img src=x onerror=alert(1)><i>&#%";
  const folder = folderWith(context, { "cast.toml": `${CAST}[action.shun]\nroles = ["who"]\nsays = "shun {who}"` });
  const { page, see, click, type } = await open(context, "inspect", folder);
  await type(`add character "${odd}" motto="${odd}"`, `relate "${odd}" hates ann origin="${odd}"`);
  await type(`nudge "${odd}" ann 0.2 because="${odd}"`, `event insult actor=ann target="${odd}"`);
  await type(`goal "${odd}" shun(ann)`, `fail "${odd}" because="${odd}"`);
  await click("#entities a", odd);
  const shown = { Network: ".ties", Mind: ".reasons", Rumour: ".grapevine", Plan: ".thoughts" };
  for (const [view, selector] of Object.entries(shown)) {
    await click(".tabs a", view);
    await see(selector, odd);
    assert.equal(await page.locator("i, img:not(.brand img)").count(), 0);
  }
});

test("a page from another origin cannot drive it", async (context) => {
  const { page, address, type } = await open(context, "inspect", "empty");
  const other = createServer((_, response) => response.end("Another page")).listen(0, "127.0.0.1");
  context.after(() => other.close());
  await once(other, "listening");
  const stranger = await page.context().browser().newPage();
  await stranger.goto(`http://127.0.0.1:${other.address().port}/`);
  const outcomes = await stranger.evaluate(async (target) => {
    const request = { method: "POST", body: JSON.stringify({ query: "run", line: "add character intruder" }) };
    const tries = [{ mode: "no-cors" }, { headers: { "Content-Type": "application/json" } }];
    return (await Promise.allSettled(tries.map((way) => fetch(target, { ...request, ...way })))).map(
      ({ status }) => status,
    );
  }, `${address}query`);
  await stranger.close();
  assert.deepEqual(outcomes, ["rejected", "rejected"]);
  assert.match(await type("opinion intruder intruder"), /unknown entity/);
});

test("the page says so when the program stops", async (context) => {
  const { child, see } = await open(context, "inspect", "empty");
  await see(".notice", "This world is empty");
  child.kill();
  await see("#alerts", "Not live");
});
