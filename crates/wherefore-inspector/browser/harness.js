// Starts the program and a browser, and fails a test if its page reports any error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const program =
  process.env.WHEREFORE ?? join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug", "wherefore");
const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
after(() => browser.close());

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
export async function open(test, ...words) {
  const child = spawn(program, [...words, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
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
  return { page, address, child, see, count, click, type };
}
