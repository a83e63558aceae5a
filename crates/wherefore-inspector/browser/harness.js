// Starts the program and a browser, and fails a test if its page reports any error.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium, firefox } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const built = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug");
const program = process.env.WHEREFORE ?? join(built, "wherefore");

/** @param {string[]} names */
const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const isFirefox = process.env.WHEREFORE_BROWSER === "firefox";
const downloads = mkdtempSync(join(tmpdir(), "wherefore-"));

// Playwright drives a stock Firefox over WebDriver BiDi. Later versions than ours send a command that Firefox ESR lacks.
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      downloadsPath: downloads,
      firefoxUserPrefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    }));
after(async () => {
  await browser.close();
  rmSync(downloads, { recursive: true, force: true });
});

/** Playwright is not told of Firefox's downloads, so this takes the one that appears in their folder. */
async function takeDownload() {
  for (let tries = 0; tries < 400; tries++) {
    await sleep(50);
    const [name, ...others] = readdirSync(downloads);
    const bytes = name && others.length === 0 && !name.endsWith(".part") && readFileSync(join(downloads, name));
    if (bytes?.length) {
      rmSync(join(downloads, name));
      return { name, bytes };
    }
  }
  assert.fail("nothing was downloaded");
}

/**
 * Runs `wherefore` to its end from another directory, and returns what it printed. It must succeed.
 * @param {string[]} words
 */
export function run(...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: tmpdir(), encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout;
}

/**
 * The story of a built-in world.
 * @param {string} world
 */
export const story = (world) => join(root, "crates/wherefore-cli/worlds", world, "story.scene");

/**
 * A temporary folder.
 * @param {import("node:test").TestContext} test
 * @param {Record<string, string>} files
 */
export function folderWith(test, files) {
  const folder = mkdtempSync(join(tmpdir(), "wherefore-"));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/**
 * Runs `wherefore` with these words, and opens the address that it prints.
 * @param {import("node:test").TestContext} test
 * @param {string[]} words
 */
export const open = (test, ...words) => visit(test, program, words);

/**
 * The same for a game that embeds the inspector.
 * @param {import("node:test").TestContext} test
 * @param {string} folder
 */
export const openHost = (test, folder) => visit(test, join(built, "examples", "host"), [folder]);

async function visit(test, command, words) {
  const child = spawn(command, [...words, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(20_000);
  const errors = [];
  test.after(async () => {
    await page.close();
    child.kill();
    assert.deepEqual(errors, []);
  });
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const address = /http:\S+/.exec(line)?.[0] ?? assert.fail("no address was printed");
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && child.killed === false && errors.push(message.text()));
  page.on("request", (request) => request.url().includes(address.slice(0, -1)) || errors.push(request.url()));
  await page.goto(address);
  await page.locator("#view .view").waitFor();

  /** Waits for something that matches, and holds the text if one is given. */
  const see = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
  /** Waits until exactly so many match. */
  const count = (selector, wanted) =>
    page.waitForFunction(([query, number]) => document.querySelectorAll(query).length === number, [selector, wanted]);
  const click = (selector, hasText) => page.locator(selector, { hasText }).first().click();
  /** Types each line into the console, and returns what the last one gave. */
  const type = async (...lines) => {
    for (const typed of lines) {
      await page.fill("#line", typed);
      const echoes = await page.locator(".command").getByText(typed, { exact: true }).count();
      await page.press("#line", "Enter");
      await page.locator(".command").getByText(typed, { exact: true }).nth(echoes).waitFor();
    }
    return page.locator(".entry:has(.command)").last().textContent();
  };
  /** Clicks something that starts a download, and returns the file's name and bytes. */
  const download = async (selector, hasText) => {
    if (isFirefox) return click(selector, hasText).then(takeDownload);
    const [started] = await Promise.all([page.waitForEvent("download"), click(selector, hasText)]);
    return { name: started.suggestedFilename(), bytes: readFileSync(await started.path()) };
  };
  /** Keeps as a scene or as content, under the name on offer, and waits until that is done. */
  const keep = async (form, file) => {
    await click("button", `Keep as ${form}`);
    await click("dialog button.primary");
    await see("#log", `Kept as ${file}.`);
  };
  return { page, address, child, see, count, click, type, download, keep };
}
