// The console, scenes, files, and what a hostile name or page can do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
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
  const { page, see, count, click, type, download } = await open(context, "inspect", folder);
  writeFileSync(join(folder, "cast.toml"), `${CAST}[character.cy`);
  await see("#alerts", "cast.toml:3");
  writeFileSync(join(folder, "cast.toml"), `${CAST}[character.cy]`);
  await count(".node", 3);
  await see("#alerts:empty");

  await type("relate ann loves cy", "wait 1h");
  await count("#graph .link", 1);
  await click("button", "Keep as scene");
  assert.equal(String((await download("dialog button", "Download")).bytes), "relate ann loves cy\nwait 1h\n");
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
  const folder = folderWith(context, {
    "cast.toml": `world.edition = 2\n${CAST}[action.shun]\nroles = ["who"]\nsays = "shun {who}"`,
  });
  const { page, see, click, type } = await open(context, "inspect", folder);
  await type(`add character "${odd}" motto="${odd}"`, `relate "${odd}" hates ann origin="${odd}"`);
  await type(`nudge "${odd}" ann 0.2 because="${odd}"`, `event insult actor=ann target="${odd}"`);
  await type(`goal "${odd}" shun(ann)`, `fail "${odd}" because="${odd}"`);
  await click("#entities a", odd);
  const shown = {
    Network: ".ties",
    Mind: ".reasons",
    Rumour: ".grapevine",
    Plan: ".thoughts",
    Story: ".lane",
    Talk: ".toolbar",
  };
  for (const [view, selector] of Object.entries(shown)) {
    await click(".tabs a", view);
    await see(selector, odd);
    assert.equal(await page.locator("i, img:not(.brand img)").count(), 0);
  }
  await click(".tabs a", "Talk");
  await click("#entities a", "Ann");
  await see(".toolbar h1", "Ann");
  await page.getByLabel("Ask about").selectOption({ label: odd });
  await see(".asked", odd);
  await see('[aria-label="Opinion"]', odd);
  await click("button", "Write a line");
  await see("dialog textarea");
  assert.equal(await page.locator("i, img:not(.brand img)").count(), 0);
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

test("pasted lines run one by one, and what is typed outlasts a reload of the page", async (context) => {
  const { page, see, count, click } = await open(context, "inspect", "empty");
  const pasted = "add character ann\nadd character bob\nrelate ann lvoes bob\nadd character cy";
  await page.locator("#line").evaluate((prompt, text) => prompt.setRangeText(text), pasted);
  await page.press("#line", "Enter");
  await see("#log .refusal", "lvoes");
  await count(".node", 2);
  await page.reload();
  await count(".node", 2);
  assert.equal(await page.inputValue("#line"), "relate ann lvoes bob\nadd character cy");

  const height = async () => (await page.locator("#log").boundingBox()).height;
  const before = await height();
  await click("button", "Enlarge");
  assert.ok((await height()) > before + 200);
});

test("a built-in world is saved by download, and Restart goes back to the save that was opened", async (context) => {
  const first = await open(context, "inspect", "tavern");
  await first.type("wait 3d");
  const { name, bytes } = await first.download("#bar button", "Save");
  const save = join(folderWith(context, { [name]: bytes }), name);

  const { see, click, type } = await open(context, "inspect", "tavern", "--save", save);
  await type("wait 2d");
  await see("#clock", "Day 6,");
  await click("button", "Restart");
  await see("#clock", "Day 4,");
});

test("the search, the keyboard and bookmarks lead where they seem to", async (context) => {
  const crowd = Array.from({ length: 60 }, (_, index) => `[character.extra_${index}]\n`).join("");
  const named = '[place.lab]\nname = "Ångström"\n[character.anders]\nname = "Anders Ångström"\n[character.zed]\n';
  const folder = folderWith(context, { "cast.toml": crowd + named, "story.scene": "wait 1d\nwait 1d" });
  const { page, see, count } = await open(context, "inspect", folder);
  await see("#step:enabled");
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await see("#clock", "Day 3,");

  await page.keyboard.press("/");
  await page.keyboard.type("angstrom");
  await count("#entities a", 2);
  await page.keyboard.press("Enter");
  await see('#entities li:first-child a[aria-current="true"]');
  await page.keyboard.press("Escape");
  await count("#entities a", 63);

  await page.evaluate(() => (location.hash = "view=mind&who=zed"));
  await page.waitForFunction(() => document.title.startsWith("Zed · Mind"));
  assert.ok((await page.locator('#entities [aria-current="true"]').boundingBox()).y < 720);
});
