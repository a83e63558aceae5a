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

test("functions take labels in any case, refuse a misspelt id, and move on to the next greeting", async () => {
  const hail = 'reaction.hail = { says = ["Ho.", "Hi."] }';
  const { functions, commands } = new DialogueAdapter(await World.create({ files: { ...files, "hail.toml": hail } }));
  commands.run("event steal actor=rolf target=oswin as=theft");
  assert.equal(functions.knows("rolf", "Theft"), true);
  assert.throws(() => functions.holds("wat", "opinion(me, rolff) < 0"), /did you mean `rolf`/);
  commands.greet("wat");
  assert.deepEqual([functions.reply(), functions.greeting("wat")].sort(), ["Hi.", "Ho."]);
});

test("a Yarn command is split at its quotes, and a mistake in one throws", async () => {
  const world = await World.create({ files });
  const adapter = new DialogueAdapter(world);
  adapter.runYarnCommand(String.raw`run "set wat.name \"Old Wat\""`);
  assert.equal(world.profile("wat").name, "Old Wat");
  for (const other of ["reqest wat x", "toString", ""])
    assert.throws(() => adapter.runYarnCommand(other), /one of greet/);
  assert.throws(() => adapter.runYarnCommand("hear wat about rolf"), /takes 2, not 3/);
});
