// Each view, on each sample world and on a large network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, open, story } from "./harness.js";

const number = (text) => Number(text.replace("−", "-"));

/** The reasons on show add up to the opinion on show. */
async function assertReasonsAddUp(page) {
  const amounts = (await page.locator(".reasons .number").allTextContents()).map(number);
  const total = amounts.pop();
  assert.ok(amounts.length > 0);
  assert.ok(Math.abs(amounts.reduce((sum, amount) => sum + amount) - total) < 1e-9);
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

  await see("#entities .retired", "Tomas");
  await page.getByLabel("Whose view").selectOption("player");
  await count(".retired", 0);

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
  await page.locator('.node[data-key="waitress"] path').dispatchEvent("dblclick");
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
  await page.locator(".toolbar button", { hasText: "Fail" }).dblclick();
  await see(".action.failed", "sneak(guard)");
  await click("button", "What else could you do?");
  await see(".answers", "could");
  assert.equal(await page.locator(".command").getByText("fail hero", { exact: true }).count(), 1);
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
  await see(".news [aria-current=true]", "not true");
  await click(".holder", "Mr Finch");
  await see(".thoughts", "disproved");
  await click(".opinions a", "Elsie");
  await see(".reason", "lied");
  await assertReasonsAddUp(page);
  await click(".tabs a", "Plan");
  await see(".notice", "Mr Finch has no plan");
});

test("mystery: a lie is not shown as a belief, nor a doubt as a correction", async (context) => {
  const { page, see, count, click, type } = await open(context, "inspect", "mystery");
  await page.evaluate(() => (location.hash = "view=mind&who=maid&of=player"));
  await see('[aria-label="Would say"]', "a lie");
  assert.doesNotMatch(await page.textContent('[aria-label="Reasons"]'), /robbed/);
  await see('[aria-label="Would say"]', "robbed");

  await click(".tabs a", "Rumour");
  await see(".news [aria-current=true]", "accusation");
  await type(
    "tell sailor widow accusation",
    "tell widow steward accusation",
    "disprove accusation to=sailor by=player",
  );
  await see('[aria-label="Who corrected whom"] .holder', "corrected by the newcomer");
  const tellings = '[aria-label="Who told whom"] .grapevine > ul > li';
  await count(tellings, 1);
  await see(`${tellings} li:has(> .holder.corrected:has-text("Old Bram")) li li`, "Mr Crane");

  await click("button", "Restart");
  await click("button", "+1d");
  await see('.holder:has-text("The newcomer")', "does not believe it");
  await count(".holder.corrected", 0);
});

test("a version hangs from the chain that it came by", async (context) => {
  const folder = folderWith(context, { "world.toml": "[character]\nann={}\nbob={}\ncy={}\ndee={}\neve={}" });
  const { see, count, click, type } = await open(context, "inspect", folder);
  await type("event steal actor=ann target=eve seen=bob as=theft", "lie ann cy theft actor=bob as=tale");
  await type("tell cy dee tale", "tell bob cy theft", "tell cy dee theft");
  await click(".tabs a", "Rumour");
  await click(".news a", "theft");
  await see('li:has(> .holder:has-text("made it up")) li li .holder:has(.tint1)', "Dee");
  await count("li:has(> .holder .tint1) li .tint0", 0);
});

test("amounts are those that the console prints", async (context) => {
  const { page, see, type } = await open(context, "inspect", "tavern");
  await page.evaluate(() => (location.hash = "view=mind&who=waitress&of=bouncer"));
  await see(".reasons");
  const [total, ...reasons] = (await type("opinion waitress bouncer")).match(/[+-]\d\.\d\d/g).map(Number);
  assert.deepEqual((await page.locator(".reasons .number").allTextContents()).map(number), [...reasons, total]);
});

test("norms, forgiveness, dealings and reputations show", async (context) => {
  const folder = folderWith(context, {
    "world.toml": `world.edition = 2
      [group.chapel]
      [character]
      nell = { relations = ["member chapel", "friend osk"] }
      osk = { relations = ["member chapel"] }
      player = { control = "player" }
      [event.drink]
      roles = ["actor"]
      says = "{actor} drink"
      [norm.temperance]
      on = "drink"
      when = "member(me, chapel)"
      weight = -0.4
      says = "drink is a sin"
      [action.ferry]
      says = "row across"
      [action.cross]
      steps = ["ferry by player"]`,
  });
  const { see, click, type, page } = await open(context, "inspect", folder);
  await type("event drink actor=player seen=nell,osk as=bout", "forgive nell bout share=0.5", "goal nell cross");
  await click(".tabs a", "Mind");
  await click("#entities a", "Nell");
  await click(".opinions a", "Player");
  await see(".reason .tag", "norm: temperance");
  await see(".reason .tag", "50% forgiven");
  await click("#entities a", "Chapel");
  await click('[aria-label="Reputations"] a', "Player");
  await see(".reason", "drank");
  assert.ok((await assertReasonsAddUp(page)) < 0);

  await click("#entities a", "Nell");
  await see(".portrait", "Nell");
  await click(".tabs a", "Plan");
  await see(".action", "asked of Player");
  await see('[aria-label="Requests"]', "Nell to Player");
  await type("agree player");
  await see('[aria-label="Promises"] .tag', "open");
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

test("villages say when they have finished", async (context) => {
  const { see } = await open(context, "villages", "--inspect", "--villages", "1", "--people", "10", "--days", "2");
  await see("#time", "The run has finished");
});
