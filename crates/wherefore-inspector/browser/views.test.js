// Each view, on each sample world and on a large network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, open, story } from "./harness.js";

const number = (text) => Number(text.replace("−", "-"));

/** The reasons on show add up to the opinion on show, within their rounding. */
async function assertReasonsAddUp(page) {
  const amounts = (await page.locator(".reasons .number").allTextContents()).map(number);
  const total = amounts.pop();
  assert.ok(amounts.length > 0);
  assert.ok(Math.abs(amounts.reduce((sum, amount) => sum + amount) - total) <= 0.005 * (amounts.length + 1));
  return total;
}

test("tavern: the network in truth and as Mara knows it", async (context) => {
  const { page, see, count, click, type } = await open(context, "inspect", "tavern", story("tavern"));
  await see(".node.group");
  await see(".node.object");
  await see(".link.full .negative");
  await see(".link.semi .head");
  await page.getByRole("button", { name: "the bouncer", exact: true }).click();
  await see(".side", "loves");

  await page.getByLabel("Whose view").selectOption("waitress");
  await see(".link.heard");
  await see(".node .regard.negative");
  await count("#graph .link.full", 0);
  assert.doesNotMatch(await page.textContent(".ties"), /loves/);

  await page.getByLabel("Whose view").selectOption("");
  await type("end bouncer coworker cook");
  await click("button", "Show ended");
  await see("#graph .ended");
  await click("summary", "Kinds");
  await click(".chip", "coworker");
  await count("#graph .ended", 0);
  await page.goBack();
  await see("#graph .ended");
});

test("tavern: a mind, its reasons, their course, and the news and plan behind them", async (context) => {
  const { page, see, click, type } = await open(context, "inspect", "tavern", story("tavern"));
  await page.locator('.node[data-key="waitress"] path').dblclick();
  await see(".bubble", "brother");
  await see(".thoughts li:first-child", "told by the cook");
  await click(".opinions a", "bouncer");
  await see(".reason", "Fat Dragon");
  await see(".changes", "tell cook waitress killing");
  const before = await assertReasonsAddUp(page);

  const mouth = await page.getAttribute(".mouth", "d");
  await type("feel waitress fear bouncer 0.8", "feel waitress fear bouncer 0.2", "nudge waitress bouncer -0.25");
  await see(".changes", "nudge");
  assert.ok((await assertReasonsAddUp(page)) < before - 0.2);
  assert.deepEqual(await page.locator(".history tbody .number").allTextContents(), ["0.50", "0.80", "0.20"]);
  assert.notEqual(await page.getAttribute(".mouth", "d"), mouth);

  await click(".reason a", "Fat Dragon");
  await see('.grapevine li:has(> .holder:has-text("The cook")) li', "Mara");
  await page.keyboard.press("4");
  await click(".action", "ask_help(bouncer)");
  await click("button", "Why not?");
  await see(".answers", "don't trust");
});

test("quest: a plan grows as it is reported on, and each node answers", async (context) => {
  const { page, see, click, type } = await open(context, "inspect", "quest");
  await see('.node[data-key="princess"]');
  await click(".tabs a", "Plan");
  await see(".notice", "has no plan");
  await type("goal hero rescue(princess)", 'fail hero because="he was not impressed"');
  await click(".action.failed", "demand");
  await see('[aria-label="Failed attempts"]', "not impressed");
  await click(".toolbar button", "Fail");
  await see(".action.failed", "sneak(guard)");
  await see(".action.in_progress", "in progress");
  await type("done hero", "done hero", "done hero", "done hero");
  await see(".action.successful", "rescue(princess)");

  await click(".action", "cut_tail");
  await see(".answers blockquote:first-child", "moustache");
  await click(".action", "bypass(guard)");
  await click("button", "How?");
  await see(".answers blockquote:first-child", "disguise");
  await click(".action.moot", "bribe(guard)");
  await click("button", "Could have?");
  await see(".answers blockquote:first-child", "could have");

  await click(".tabs a", "Mind");
  await see(".reason", "loves");
  await assertReasonsAddUp(page);
  await click(".tabs a", "Rumour");
  await see(".holder", "Don Alonso");
});

test("mystery: rival versions, a lie and its correction", async (context) => {
  const { page, see, count, click, type } = await open(context, "inspect", "mystery");
  await click("#entities a", "Elsie");
  await see(".side", "secret");
  await click(".tabs a", "Rumour");
  await click(".news a", "robbery");
  await see('.holder:has(.tint1):has-text("Old Bram")');
  await see(".versions tbody tr:nth-child(2)", "not true");

  await click(".news a", "accusation");
  await see('.grapevine li:has(> .holder:has-text("made it up")) li', "Mr Finch");
  await count(".holder.corrected", 0);
  await type("disprove accusation to=shopkeeper by=widow");
  await see(".holder.corrected", "corrected by Mrs Ash");
  await click(".holder", "Mr Finch");
  await see(".thoughts", "disproved");
  await click(".opinions a", "Elsie");
  await see(".reason", "lied");
  await assertReasonsAddUp(page);
  await click(".tabs a", "Plan");
  await see(".notice", "Mr Finch has no plan");
});

/** Drives every view on a network too large to draw whole. */
async function exploreCrowd(context, file, size, [hub, victim, killer]) {
  const folder = folderWith(context, {
    "world.toml": '[action.avenge]\nroles = ["who"]\nsays = "hunt {who} down"',
    "load.scene": `import ${JSON.stringify(file)}\nevent kill actor="${killer}" target="${victim}" seen="${hub}"\nwait 9d`,
  });
  const { page, see, count, click, type } = await open(context, "inspect", folder, join(folder, "load.scene"));
  await see("#extent", `50 of ${size} entities`);
  await page.keyboard.press("/");
  await page.keyboard.type(hub.toUpperCase());
  await page.keyboard.press("Enter");
  await see(`.node.chosen[data-key="${hub}"]`);
  await count(".node", 50);
  await page.getByLabel("Size").selectOption("200");
  await count(".node", 200);
  const place = await page.getAttribute(".node.chosen", "transform");
  await page.locator("#graph").press("ArrowLeft");
  await see(`.node.chosen:not([transform="${place}"])`);

  await click(".tabs a", "Mind");
  await click(".opinions a", killer);
  await see(".reason", "killed");
  await assertReasonsAddUp(page);
  await click(".tabs a", "Rumour");
  await see(".grapevine li li li .holder");
  await type(`goal "${hub}" avenge("${killer}")`);
  await click(".tabs a", "Plan");
  await see(".action.in_progress", "hunting");
}

test("a made-up network of 3,000 shows a neighbourhood", async (context) => {
  const ties = Array.from({ length: 3000 }, (_, index) =>
    [1, 7, 131].map((step) => `P${index}x,P${(index + step) % 3000}x\n`).join(""),
  );
  const file = join(folderWith(context, { "ties.csv": `Source,Target\n${ties.join("")}` }), "ties.csv");
  await exploreCrowd(context, file, "3,000", ["P2500x", "P2501x", "P9x"]);
});

const data = process.env.WHEREFORE_DATA;
test("the published network of 796 characters", { skip: !data && "needs WHEREFORE_DATA" }, async (context) => {
  const file = join(data, "networks", "asoiaf-all-edges.csv");
  await exploreCrowd(context, file, "796", ["Arya-Stark", "Eddard-Stark", "Ilyn-Payne"]);
});

test("villages can be watched, paused and stepped", async (context) => {
  const { page, see, click } = await open(context, "villages", "--inspect", "--villages", "2", "--people", "20");
  await page.getByLabel("What links show").selectOption("opinions");
  await see("#graph .link.full");
  await click(".tabs a", "Rumour");
  await see(".trends li", "members");
  await click("button", "Pause");
  await see("button", "Resume");
  const day = Number(/\d+/.exec(await page.textContent("#clock"))[0]);
  await click("button", "Step game");
  await see("#clock", `Day ${day + 1},`);
  await click(".tabs a", "Mind");
  await see(".thoughts li");
});
