// Makes each call in checks/calls.json, and prints what python/tests/every_call.py does. It takes the town's folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { World } from "../src/index.js";

const HANDLES = ["batch", "compile", "formula", "meaning", "options"];

/** @type {(value: any) => unknown} */
function plain(value) {
  if (value == null || typeof value === "boolean") return value ?? null;
  if (typeof value === "string") return value.toLowerCase().replaceAll("_", "");
  if (typeof value !== "object") {
    const rest = Number(value) % 2 ** 32;
    return Math.floor((rest < 0 ? rest + 2 ** 32 : rest) * 1000);
  }
  if (value instanceof Uint8Array) return crc32(value);
  if (Array.isArray(value)) return value.map(plain);
  const entries = Object.entries(value).map(([key, item]) => [String(plain(key)), plain(item)]);
  return Object.fromEntries(entries.sort(([one], [other]) => (String(one) < String(other) ? -1 : 1)));
}

const check = (/** @type {string} */ name) => readFileSync(new URL(`../../checks/${name}`, import.meta.url), "utf8");
const town = ["cast.toml", "life.toml"].map((name) => [name, readFileSync(join(process.argv[2], name), "utf8")]);
/** @type {any} */
const world = await World.create({
  files: { ...Object.fromEntries(town), "calls.toml": check("calls.toml") },
  seed: 11,
});
const results = new Map();

for (const [name, ...given] of JSON.parse(check("calls.json"))) {
  const result = world[name](...given.map((/** @type {unknown} */ argument) => results.get(argument) ?? argument));
  results.set(`$${name}`, result);
  const shown = name === "stats" ? result.entities : [HANDLES.includes(name) ? "handle" : result, given];
  console.log(name, JSON.stringify(plain(shown)));
}
