import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Compiler } from "inkjs/full";
import { connect } from "../example/story.js";
import { WhereforeError, World } from "../src/index.js";
import { files, nativeHashes } from "./native.js";
import { epilogue, hashes, story } from "./tavern.js";

async function afterTheStory() {
  const world = await World.create({ files, seed: 7 });
  story(world);
  return world;
}

test("typed calls reach the hashes of native Rust", async () => {
  assert.equal(await hashes(files), nativeHashes());
});

test("answers, reasons, conditions and faces cross whole", async () => {
  const world = await afterTheStory();
  const answer = world.ask("waitress", "why-not ask_help(bouncer)", "player");
  assert.match(answer.text, /killed my brother/);
  assert.ok(answer.revealed.some((news) => world.describe(news).includes("killed Tomas")));
  assert.ok(answer.lines.length > 0 && answer.next && !answer.withheld);
  assert.equal(world.ask("waitress", "about killing").teller, "cook");
  assert.equal(world.ask("waitress", "did ask_help(bouncer)").verdict, false);
  for (const { question } of world.questions("waitress", "player")) assert.ok(world.ask("waitress", question).text);

  const sum = world.explain("waitress", "bouncer").reduce((total, reason) => total + reason.amount, 0);
  assert.ok(sum !== 0 && Math.abs(sum - world.opinion("waitress", "bouncer")) < 1e-5);
  assert.ok(Math.abs(sum - world.run("opinion waitress bouncer")?.value) < 1e-5);
  assert.equal(world.run("# nothing"), null);

  const smitten = world.compile("loves(me, other)");
  assert.deepEqual(
    [world.holds(smitten, "bouncer", "waitress"), world.holds(smitten, "waitress", "bouncer")],
    [true, false],
  );
  assert.deepEqual(world.find(world.compile("loves(bouncer, ?who)")), [{ who: "waitress" }]);
  assert.deepEqual(
    [world.knows("waitress", world.news("heroics")), world.knows("cook", world.news("heroics"))],
    [true, false],
  );

  const face = world.face("waitress");
  assert.ok(face.bubble && face.blendshapes.browDownLeft > 0 && face.posture.tension > 0);
  assert.ok(world.felt("waitress", "anger", "mercenaries") > 0);
  world.setLanguage("es");
  assert.notEqual(world.face("waitress").bubble, face.bubble);
});

test("every kind of change is drained", async () => {
  const world = await World.create({ files, seed: 7 });
  for (const interest of /** @type {const} */ (["knowledge", "relations", "plans", "quests"]))
    world.subscribe(interest);
  story(world);
  epilogue(world);
  const changes = world.drain();
  const first = (/** @type {string} */ kind) => changes.find((change) => change.kind === kind);
  assert.deepEqual(first("related"), { kind: "related", who: "waitress", target: "player" });
  assert.deepEqual(first("quest"), { kind: "quest", who: "waitress", quest: "avenge" });
  assert.deepEqual(first("planEnded"), { kind: "planEnded", who: "waitress", successful: true });
  assert.deepEqual([first("wants")?.who, first("disbelieved")?.who], ["waitress", "minstrel"]);
  assert.ok(
    changes.some((change) => change.kind === "learned" && change.who === "waitress" && change.teller === "cook"),
  );
  assert.deepEqual([world.drain(), world.takeWarnings(), world.now], [[], [], 2 * 86400]);
});

test("entities keep 64-bit handles through a patch", async () => {
  const world = await World.create();
  world.add("inn", { sort: "place" });
  world.add("zoe", { name: "Zoë", handle: 2n ** 64n - 1n });
  world.set("zoe", "at", "inn");
  assert.deepEqual(world.reload({ "more.toml": new TextEncoder().encode("character.bo = {}") }), []);
  const profile = { id: "zoe", name: "Zoë", sort: "character", handle: 2n ** 64n - 1n, place: "inn", retired: false };
  assert.deepEqual(world.profile("ZOE"), profile);
  world.setHandle("zoe", null);
  world.setHandle("bo", 5);
  assert.deepEqual([world.entityByHandle(profile.handle), world.entityByHandle(5n)], [null, "bo"]);
  assert.deepEqual(world.entities(), ["inn", "zoe", "bo"]);
});

test("arguments survive the memory growing under them", async () => {
  const world = await World.create({
    files: { "big.toml": `# ${"x".repeat(6 << 20)}`, "cast.toml": "character.ana = {}" },
  });
  assert.deepEqual(world.entities(), ["ana"]);
});

test("a mistake throws, and changes nothing", async () => {
  const world = await afterTheStory();
  const before = world.hash();
  const untyped = /** @type {any} */ (world);
  const foreign = (await World.create()).compile("true");
  /** @type {[string, RegExp, () => unknown][]} */
  const mistakes = [
    ["unknown", /did you mean `waitress`/, () => world.opinion("waitres", "cook")],
    ["argument", /`id` must be a string, not 3/, () => untyped.opinion(3, "cook")],
    ["argument", /`id` must be a string, not undefined/, () => untyped.report("insult", { actor: undefined })],
    ["argument", /NUL/, () => world.add("cut\0short")],
    ["argument", /`amount` must be a number/, () => untyped.nudge("cook", "guard", "0.5")],
    ["argument", /not "seeen"/, () => untyped.report("insult", { actor: "cook" }, { seeen: ["guard"] })],
    ["argument", /`to` must be an array/, () => untyped.unmask("cook", "guard")],
    ["argument", /`budget`/, () => world.advance(1, -1)],
    ["argument", /`handle`/, () => world.setHandle("cook", 2n ** 64n)],
    ["argument", /Uint8Array/, () => untyped.load("save")],
    ["invalid", /`seconds`/, () => world.advance(NaN)],
    ["save", /save/, () => world.load(world.save().subarray(0, 50))],
    ["command", /likes/, () => world.run("relate cook lieks guard")],
    ["content", /bad\.toml:1/, () => world.reload({ "bad.toml": "[nonsense]" })],
    ["handle", /this world/, () => world.holds(foreign)],
  ];
  for (const [kind, message, call] of mistakes) assert.throws(call, { name: "WhereforeError", kind, message });
  assert.equal(world.hash(), before);
  await assert.rejects(World.create({ files: { "bad.toml": Uint8Array.of(0xff) } }), WhereforeError);
});

test("the ink story branches on what Mara knows", async () => {
  const ink = new Compiler(readFileSync(new URL("../example/tavern.ink", import.meta.url), "utf8")).Compile();
  connect(ink, await World.create({ files, seed: 7 }));
  const offered = (/** @type {string} */ words) =>
    ink.currentChoices.findIndex((choice) => choice.text.includes(words));
  const choose = (/** @type {string} */ words) => {
    ink.ChooseChoiceIndex(offered(words));
    return ink.ContinueMaximally();
  };
  assert.match(ink.ContinueMaximally(), /What will it be/);
  assert.equal(offered("closing time"), -1);
  choose("drink");
  choose("Wait for the cook");
  assert.match(choose("closing time"), /ex-husband|Garrick/);
  assert.match(choose("ask the bouncer"), /killed my brother/);
  assert.match(choose("Smash"), /You smashed the tables/);
  assert.match(choose("Leave"), /bolts the door/);
});
