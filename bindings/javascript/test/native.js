import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = new URL("../../../crates/wherefore-cli/worlds/tavern/", import.meta.url);
const names = readdirSync(folder).filter((name) => name.endsWith(".toml"));

/** The tavern's content. */
export const files = Object.fromEntries(
  names.sort().map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);

/** What native Rust reaches. CI has worked it out already. */
export const nativeHashes = () =>
  process.env.NATIVE_HASHES ??
  execFileSync("cargo", ["run", "--quiet", "--bin", "native-hashes"], { encoding: "utf8" }).trim();

/** The town's content, and what native Rust printed and saved for it. CI has written them already. */
export function nativeTown() {
  const place = process.env.NATIVE_TOWN ?? "../target/town";
  if (!process.env.NATIVE_TOWN) execFileSync("cargo", ["run", "--quiet", "--bin", "native-town", place]);
  const read = (/** @type {string} */ name) => readFileSync(join(place, name), "utf8");
  return {
    files: Object.fromEntries(["cast.toml", "life.toml", "town.toml"].map((name) => [name, read(name)])),
    printed: read("town.txt"),
    save: readFileSync(join(place, "town.save")),
  };
}
