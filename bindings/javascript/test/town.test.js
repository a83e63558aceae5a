import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";
import { WhereforeError, World } from "../src/index.js";
import { nativeTown } from "./native.js";
import { distance, play } from "./town.js";

const { files, save, printed } = nativeTown();

test("the town runs as in native Rust", async () => {
  assert.equal(await play(files, save), printed);
});

test("a predicate may throw, but not call back", async () => {
  const world = await World.create({ files });
  const formula = world.formula("distance(bess, nan)");
  world.define("distance", () => JSON.parse("?"));
  assert.throws(() => world.evaluate(formula), SyntaxError);
  world.define("distance", () => world.now);
  assert.throws(() => world.evaluate(formula), WhereforeError);
  world.define("distance", () => null);
  assert.equal(world.evaluate(formula), null);
  world.define("distance", distance);
  assert.equal(world.evaluate(formula), 1);
});

const used = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_used_size ?? 0;

/** In bytes a call, once it has been compiled: the median, since a round in which the collector ran tells nothing. */
function garbage(/** @type {() => unknown} */ call) {
  const CALLS = 2000;
  const rounds = Array.from({ length: 21 }, () => {
    const before = used();
    for (let count = 0; count < CALLS; count++) call();
    return Math.abs(used() - before) / CALLS;
  });
  return rounds.slice(10).sort((one, other) => one - other)[5];
}

test("per-frame calls make no object, string or array", async (context) => {
  const world = await World.create({ files });
  world.define("distance", distance);
  world.subscribe("knowledge");
  const theft = world.report("steal", { actor: "rolf", target: "oswin" }) ?? 0;
  world.drain();
  const [fond, price] = [world.compile("opinion(me, other) > 0"), world.formula("10 - distance(me, other)")];
  const [batch, options] = [world.batch(), world.options(["visit(bess)", "visit(nan)"])];
  const [crowd, targets] = [
    ["tilda", "perrin"],
    ["bess", "nan"],
  ];
  const [choices, values] = [new Uint32Array(2), new Float32Array(2)];
  const [shapes, posture, profile] = [new Float32Array(52), new Float32Array(5), world.profile("wat")];
  const calls = {
    advance: () => world.advance(1 / 60, 100),
    drain: () => world.drain(),
    opinion: () => world.opinion("wat", "oswin"),
    opinions: () => world.opinions(crowd, targets, values),
    holds: () => world.holds(fond, "wat", "oswin"),
    evaluate: () => world.evaluate(price, "wat", "oswin"),
    knows: () => world.knows("wat", theft),
    felt: () => world.felt("oswin", "anger", "rolf"),
    express: () => world.express("oswin", shapes, posture),
    ticket: () => world.ticket("wat"),
    profile: () => world.profile("wat", profile),
    moveTo: () => world.moveTo("wat", null),
    decide: () => (world.batchClear(batch), world.decideTogether(batch, crowd, options, choices)),
  };
  // V8 boxes a fraction that one function returns to another, in 16 bytes. Measuring itself makes under 2 a call.
  const fractions = ["opinion", "felt", "evaluate"];
  for (const [name, call] of Object.entries(calls)) {
    const bytes = garbage(call);
    context.diagnostic(`${name}: ${bytes.toFixed(1)} bytes`);
    assert.ok(bytes < (fractions.includes(name) ? 18 : 2), `${name} makes ${bytes} bytes`);
  }
  assert.ok(garbage(() => world.profile("wat")) > 40);
});
