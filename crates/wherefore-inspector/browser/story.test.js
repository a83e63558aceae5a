// The history with its stories, and conversation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, open } from "./harness.js";

test("valley: a story lights its chain, and an event opens the trace that the console gives", async (context) => {
  const { page, see, count, click, type } = await open(context, "inspect", "valley");
  await click(".tabs a", "Story");
  await see(".notice", "Nothing has happened");
  await type("wait 30d");
  await see(".cause");
  const stretch = await page.textContent(".count");
  await click("button", "Earlier");
  await see(`.count:not(:has-text("${stretch}"))`);

  await click(".stories a");
  await see(".stories p");
  await count(".event.lit", Number(/(\d+) events/.exec(await page.textContent(".stories a .small"))[1]));
  await see(".cause.lit");
  const last = page.locator(".event.lit").last();
  await last.locator(".doer").click();
  await see(".trace li");
  const printed = await type(`trace @${await last.getAttribute("data-key")}`);
  const steps = await page.locator(".trace li").allTextContents();
  assert.ok(steps.length > 1 && steps.every((step) => printed.includes(step)));

  await click("a", "who knows of it");
  await see(".holder");
  await click("a", "what led to it");
  await see('.event[aria-current="true"]');
});

test("a conversation by menu and by typing, in another voice and language, ends in a writer's line", async (context) => {
  const folder = folderWith(context, {
    "world.toml": `world.edition = 2
      [character]
      greta = { pronouns = "she", relations = ["sibling tomas"] }
      tomas = { pronouns = "he" }
      orrin = { pronouns = "he" }
      player = {}`,
  });
  const { page, see, count, click, type } = await open(context, "inspect", folder);
  await type("event attack actor=orrin target=tomas seen=greta as=beating");
  await click(".tabs a", "Talk");
  await click(".menu button", "heard anything");
  await see(".turn", "attacked");
  await page.getByLabel("Question").fill("what do you think of Orrin?");
  await page.keyboard.press("Enter");
  await see(".turn:last-child code", "about orrin");
  await click(".turn:last-child .sentence");
  await see('[aria-label="Belief"]', "saw it");
  await see('[aria-label="Opinion"] .reason', "Tomas");

  await page.getByLabel("Voice").selectOption("blunt");
  await see(".turn:last-child .tag", "blunt");
  await page.getByLabel("Language").selectOption("es");
  await see('.turn:last-child [lang="es"]', "hermano");
  await page.getByLabel("Language").selectOption("en");
  await count(".turn", 5);

  await click(".turn:last-child button", "Write a line");
  await see("dialog textarea:focus");
  await page.keyboard.type("He will hang for it.");
  await page.keyboard.press("Escape");
  await page.reload();
  await click(".turn:last-child button", "Write a line");
  await click("dialog button.primary");
  await see(".turn:last-child blockquote", "He will hang for it.");
  assert.match(readFileSync(join(folder, "lines.toml"), "utf8"), /question = "about orrin"/);
  await click(".turn:last-child button", "Write a line");
  await see("dialog textarea:focus");
  await page.keyboard.type("He will pay.");
  await click("dialog button.primary");
  await see(".turn:last-child blockquote", "He will pay.");
  await count("#log .refusal", 0);
  await type("wait 1h");
  await see(".turn:last-child .tag", "the world has changed since");

  await click("#entities a", "Orrin");
  await see(".toolbar h1", "Orrin");
  await page.getByLabel("Question").fill("did you attack Tomas?");
  await page.getByLabel("Question").press("Enter");
  await see(".turn .tag", "holds back");
  await see('[aria-label="Inwardly"]');
});
