import assert from "node:assert/strict";
import { test } from "node:test";
import { Compiler } from "inkjs/full";
import { play } from "../example/yarn.js";
import { DialogueAdapter, World } from "../src/index.js";
import { nativeTown } from "./native.js";

const { files } = nativeTown();

test("the Yarn story branches on what people know and agree to", async (context) => {
  const wishes = ["loan", "Wat", "Tell Oswin", "flour", "loan"];
  /** @type {string[][]} */
  const menus = [];
  const lines = await play((options) => {
    const wish = wishes[menus.push(options) - 1];
    return options.findIndex((option) => option.includes(wish));
  });
  context.diagnostic(lines.join("\n"));
  const offers = (/** @type {string} */ words) => menus.map((menu) => Number(menu.join().includes(words))).join("");
  assert.deepEqual([offers("Tell Oswin"), offers("flour")], ["00111", "11110"]);
  assert.match(lines.join("\n"), /Wat: Rolf stole from Oswin[^]*Oswin: He stole from me[^]*sleep at the inn\.$/);
});

test("ink has the same functions, and changes the world only once", async () => {
  const world = await World.create({ files });
  const script = `
    EXTERNAL request(who, action)
    EXTERNAL reply()
    EXTERNAL agreed()
    EXTERNAL knows(who, label)
    You knock.
    ~ request("oswin", "lend_money(player)")
    {agreed(): yes|no} {knows("oswin", "unheard_of"): yes|no} {reply() != "": spoken}`;
  const story = new Compiler(script).Compile();
  new DialogueAdapter(world).bindInk(story);
  const requests = () => world.allNews().filter((news) => world.rumour(news).kind.startsWith("request")).length;
  assert.deepEqual([story.Continue(), requests()], ["You knock.\n", 0]);
  assert.deepEqual([story.Continue(), requests()], ["no no spoken\n", 1]);
});

test("a Yarn command is split at its quotes, and another's is left alone", async () => {
  const world = await World.create({ files });
  const adapter = new DialogueAdapter(world);
  assert.ok(adapter.runYarnCommand(String.raw`run "set wat.name \"Old Wat\""`));
  assert.equal(world.profile("wat").name, "Old Wat");
  assert.deepEqual(["wait 2", "toString", ""].map(adapter.runYarnCommand, adapter), [false, false, false]);
  assert.throws(() => adapter.runYarnCommand("hear wat about rolf"), /takes 2, not 3/);
});
