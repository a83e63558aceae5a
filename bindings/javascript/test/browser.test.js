import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../example/server.js";
import { files, nativeHashes, nativeTown } from "./native.js";

test("in Chromium", async (context) => {
  const { server, address } = await serve();
  context.after(() => server.close());
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath, args });
  context.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {Error[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);

  await context.test("the example can be played", async () => {
    for (const name of ["drink", "Wait for the cook", "closing time", "ask the bouncer"])
      await page.getByRole("button", { name }).click();
    assert.match(await page.locator("main p").last().innerText(), /killed my brother/);
    assert.deepEqual(errors, []);
  });

  await context.test("typed calls reach the hashes of native Rust", async () => {
    const given = { path: "/test/tavern.js", files };
    assert.equal(
      await page.evaluate(async ({ path, files }) => (await import(path)).hashes(files), given),
      nativeHashes(),
    );
  });

  await context.test("the town runs as in native Rust", async () => {
    const { files, save, printed } = nativeTown();
    const given = { path: "/test/town.js", files, save: [...save] };
    assert.equal(
      await page.evaluate(async ({ path, files, save }) => (await import(path)).play(files, save), given),
      printed,
    );
  });
});
