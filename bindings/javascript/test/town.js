// The calls of checks/src/town.rs. It runs in Node and in a browser.

import { WhereforeError, World } from "../src/index.js";

const DAY = 86_400;

/** @type {(number: number | null) => number} */
const thousandths = (number) => Math.trunc((number ?? NaN) * 1000);

/** @type {(one: string, other: string) => number} */
export const distance = (one, other) => Math.abs(one.length - other.length);

/** @type {(world: World, one: any, other: any) => boolean} */
const isSameEvent = (world, one, other) => world.eventNumber(one) === world.eventNumber(other);

/** @param {World} world */
function* events(world) {
  const theft = world.report("steal", { actor: "rolf", target: "oswin" }, { seen: ["wat"], label: "theft" }) ?? 0;
  const over = { newsRoles: { over: theft }, because: theft };
  const rumour = world.rumour(world.report("reproach", { actor: "wat", target: "rolf" }, over) ?? 0);
  yield `rumour: ${rumour.text} ${+(rumour.because === theft && isSameEvent(world, rumour.newsRoles.over, theft))}`;

  const details = { origin: "Zoë’s dance 🙂", ago: DAY, pinned: true, known: ["bess"], attributes: { letters: 3 } };
  const crush = world.relateForNews("ned", "loves", "nan", details) ?? 0;
  const love = world.relations("ned", "nan").find((tie) => tie.kind === "loves");
  const known = ["bess", "wat"].map((knower) => +(world.knowledge(knower, crush) !== null));
  yield `love: ${love?.origin} ${love?.since} ${love?.attributes.letters} ${known.join(" ")}`;
}

/** @param {World} world */
function* dealings(world) {
  world.subscribe("dealings");
  const terms = { offer: "repay(bess)", within: 2 * DAY };
  const { score, reasons } = world.would("bess", "lend_money(player)", "player", terms);
  yield `would: ${thousandths(score)} ${reasons[0].text}`;
  yield `request: ${world.request("bess", "lend_money(player)", "player", terms).text}`;
  const [{ action, due }] = world.promises("player");
  yield `promise: ${world.drain()[0].who} ${action.written} ${due}`;
  world.subscribe("dealings", false);
}

/** @param {World} world */
function* speech(world) {
  const { understood, answer } = world.say("wat", "Who stole from Oswin?", "player");
  yield `say: ${understood} / ${answer.text}`;
  const [sentence] = world.hear("wat", "about theft", "player").sentences;
  const [{ name, clause }] = sentence.arguments.filter((argument) => argument.clause);
  yield `hear: ${sentence.line} ${sentence.key} ${name} ${clause?.name} / ${sentence.text}`;
  const entry = world.journal("player").find(({ news }) => isSameEvent(world, news, world.news("theft")));
  yield `journal: ${entry?.teller} ${entry?.text}`;
}

/** @param {World} world */
function* queries(world) {
  const price = world.evaluate(world.formula("10 - distance(me, other)"), "wat", "aldous");
  const [{ who, e }] = world.matches(world.compile("knows(wat, steal(actor=?who) as ?e)"));
  const isAsSet = world.attribute("oswin", "greedy") === true && world.attribute("oswin", "wings") === null;
  yield `queries: ${thousandths(price)} ${who} ${+(isSameEvent(world, e, world.news("theft")) && isAsSet)}`;
  try {
    world.tell("aldous", "wat", world.news("theft"));
  } catch (error) {
    yield `refused: ${+(error instanceof WhereforeError && error.refusal === "notHeard")}`;
  }
}

/** @param {World} world */
function* crowd(world) {
  const [batch, choices, values] = [world.batch(), new Uint32Array(2), new Float32Array(2)];
  world.decideTogether(batch, ["tilda", "perrin"], world.options(["visit(bess)", "visit(nan)"]), choices);
  world.batchNudge(batch, "tilda", ["bess", "nan"], [0.25, -0.5]);
  world.apply(batch);
  world.opinions(["tilda", "tilda"], ["bess", "nan"], values);
  yield `crowd: ${[...choices, ...[...values].map(thousandths)].join(" ")}`;
}

/** @param {World} world */
function* life(world) {
  world.advance(15 * DAY);
  const [story] = world.stories();
  yield `story: ${story.title} ${story.events.length} ${world.chronicle(null, DAY).length}`;
  const [{ nodes }] = world.plans("bess");
  yield `plan: ${nodes.length} ${nodes[0].text}`;
  yield `hash: ${world.hash()}`;
}

/** @type {(files: Record<string, string>, save: ArrayLike<number>) => Promise<string>} */
export async function play(files, save) {
  const [world, other] = [await World.create({ files, seed: 11 }), await World.create()];
  world.define("distance", distance);
  world.startRecording();
  const lines = [events, dealings, speech, queries, crowd, life].flatMap((part) => [...part(world)]);

  other.replay(world.recording());
  lines.push(`replay: ${other.hash()}`);
  other.define("distance", distance);
  other.load(Uint8Array.from(save));
  other.advance(2 * DAY);
  return [...lines, `save: ${other.hash()}`, ""].join("\n");
}
