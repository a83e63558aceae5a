import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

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
