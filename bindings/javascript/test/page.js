// Plays and edits the static page in Chromium. PAGE names its folder, and SHOTS one for screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const TYPES = new Map(Object.entries({ ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }));

// Below the root, as on a project's own pages, and with no type for `.wasm`, as some hosts have none.
const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://host").pathname.replace(/^\/below\//, "");
  const body = await readFile(join(process.env.PAGE ?? "", path)).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES.get(extname(path)) ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath, args });
after(() => (server.close(), browser.close()));

async function open(/** @type {string} */ rest, /** @type {"light" | "dark"} */ colorScheme) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme });
  page.setDefaultTimeout(60_000);
  await page.goto(`http://127.0.0.1:${port}/below/index.html${rest}`);
  return {
    page,
    press: (/** @type {string} */ name) => page.getByRole("button", { name }).first().click(),
    reply: () => page.locator("main:visible .lines p").last().innerText(),
    /** @type {(label: string, text: string) => Promise<void>} */
    async type(label, text) {
      await page.getByRole("textbox", { name: label }).fill(text);
      await page.keyboard.press("Enter");
    },
    async look(/** @type {string} */ name) {
      assert.equal(await page.locator("#trouble").isVisible(), false, await page.locator("#trouble").innerText());
      if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
    },
  };
}

/** Runs in the page. A twin of its world says who did it and who could tell, since both change when `society` does. */
async function solution(/** @type {string[]} */ [mystery, elements]) {
  const { begin, wrong } = await import(mystery);
  const world = await begin(await (await import(elements)).sample("valley"), 1, () => {});
  const { doer, roles, news } = wrong(world);
  const hasSeen = world.compile(`knows(me, prowl(actor=${doer}, target=${roles.target ?? doer}))`);
  const couldTell = (/** @type {string} */ id) =>
    id !== doer &&
    !world.profile(id).retired &&
    (world.holds(hasSeen, id) || world.knowledge(id, news)?.roles.actor === doer);
  const people = world.entities().filter((/** @type {string} */ id) => world.profile(id).sort === "character");
  return {
    culprit: world.title(doer),
    witnesses: people.filter(couldTell).map((/** @type {string} */ id) => world.title(id)),
  };
}

test("a visitor solves the valley's case, across a reload", async () => {
  const { page, press, reply, type, look } = await open("?story=1", "light");
  const { culprit, witnesses } = await page.evaluate(solution, ["./mystery.js", "./elements.js"]);
  await press(culprit);
  await press("What do you know of it");
  await type("Question", "did you do it?");
  assert.match(await reply(), /^No/);
  let told = "";
  for (const witness of witnesses) {
    for (const name of [witness, "lend you a hand", "keep my promise", "whole truth"]) await press(name);
    told = await reply();
    if (told.includes(culprit)) break;
  }
  assert.ok(told.includes(culprit), told);
  await look("page-play");

  await page.reload();
  await page.locator("#journal").getByText(culprit).first().waitFor();
  await press(culprit);
  await press("it was you");
  await press("Name the culprit");
  await page.locator("dialog").getByRole("button", { name: culprit }).click();
  assert.ok((await page.locator("dialog").innerText()).includes(`You were right. It was ${culprit}.`));
  await look("page-verdict");
});

test("a visitor edits a world, and its people answer differently", async () => {
  const { page, press, reply, type, look } = await open("#edit", "dark");
  const content = page.getByRole("textbox", { name: "Content" });
  await press("Mara");
  await type("Question", "what do you think of Bruno?");
  assert.match(await reply(), /my brother/);

  const sound = (await content.inputValue())
    .replace("sibling tom", "spouse tom")
    .replace("bruno = {", 'bruno = { name = "<b>Bruno</b>",');
  await content.fill(sound.replace("friend edie", "freind edie"));
  await press("did you mean `friend`");
  const selected = await content.evaluate((/** @type {HTMLTextAreaElement} */ text) =>
    text.value.slice(text.selectionStart, text.selectionEnd),
  );
  assert.match(selected, /^relations = .*freind/);
  await look("page-mistake");

  await content.fill(sound);
  await page.getByRole("button", { name: /^<b>Bruno<\/b>$/i }).waitFor();
  await type("Question", "what do you think of Bruno?");
  assert.match(await reply(), /my husband/);
  await type("Command", "opinion mara bruno");
  await type("Command", "opinon");
  assert.match(await page.locator("#transcript").innerText(), /<b>Bruno<\/b> attacked[^]*did you mean `opinion`/i);
  await look("page-edit");

  await page.reload();
  await press("Mara");
  assert.equal(await content.inputValue(), sound);
  page.once("dialog", (question) => question.accept());
  await page.getByRole("combobox", { name: "sample" }).selectOption("tavern");
  await press("The bouncer");
  await look("page-tavern");
});
