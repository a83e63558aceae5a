import { readFileSync } from "node:fs";
import YarnBound from "yarn-bound";
import { DialogueAdapter, World } from "../src/index.js";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), "utf8");

/**
 * Plays valley.yarn, and returns its lines.
 * @param {(options: string[]) => number} choose Picks among the options that are open.
 */
export async function play(choose) {
  const valley = "../../../crates/wherefore-cli/worlds/valley/";
  const files = Object.fromEntries(["cast.toml", "life.toml"].map((name) => [name, read(valley + name)]));
  const adapter = new DialogueAdapter(await World.create({ files }));
  const runner = new YarnBound({
    dialogue: read("valley.yarn"),
    functions: adapter.functions,
    handleCommand: (/** @type {{ command: string }} */ { command }) => adapter.runYarnCommand(command),
  });

  const lines = [];
  for (;;) {
    const { text, options, markup, isDialogueEnd } = runner.currentResult;
    const speaker = markup?.find((/** @type {any} */ mark) => mark.name === "character")?.properties.name;
    if (text) lines.push(speaker ? `${speaker}: ${text}` : text);
    if (isDialogueEnd) return lines;
    const open = options?.filter((/** @type {any} */ option) => option.isAvailable);
    runner.advance(options?.indexOf(open[choose(open.map((/** @type {any} */ option) => option.text))]));
  }
}
