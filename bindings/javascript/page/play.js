// The valley as a game of questions.

import { World } from "wherefore";
import { Conversation, PLAYER } from "./conversation.js";
import { button, find, make, recall, remember, sample } from "./elements.js";
import { begin, DAY, evidence, HOUR, hoursLeft, isEvidence, LABEL, summary, suspects, wrong } from "./mystery.js";

/** @import { Choice } from "./conversation.js" */

const QUESTION_TIME = 300;
const MOST_HEARSAY = 25;

/** @type {World} */
let world;
/** @type {Conversation} */
let conversation;

/** To confront someone the player must believe it, which the journal would call finding out. */
function asSuspicion(/** @type {import("wherefore").JournalEntry} */ entry) {
  const suspect = entry.source === "foundOut" && world.rumour(entry.news).roles.actor;
  return suspect ? { ...entry, text: `I came to suspect ${world.title(suspect)}.` } : entry;
}

function draw() {
  const left = hoursLeft(world);
  const time = new Date(world.now * 1000).toISOString().slice(11, 16);
  find("#case").textContent = summary(world);
  find("#clock").textContent =
    `That was on day ${Math.floor(wrong(world).time / DAY) + 1}. It is now day ${Math.floor(world.now / DAY) + 1}, ${time}. ` +
    `Hours left to name who did it: ${Math.max(left, 0)}.`;
  const found = evidence(world).map((entry, index) => (index > 0 ? asSuspicion(entry) : entry));
  const hearsay = world.journal(PLAYER).filter((entry) => !isEvidence(world, entry));
  const owed = world.promises(PLAYER).filter((promise) => promise.giver === PLAYER && promise.status === "open");
  /** @type {[string, { text: string, stands?: boolean }[]][]} */
  const parts = [
    ["The case", [...new Map(found.map((entry) => [entry.text, entry])).values()]],
    ["Your promises", owed],
    ["Everything else, the latest first", hearsay.reverse().slice(0, MOST_HEARSAY)],
  ];
  const shown = parts.filter(([, entries]) => entries.length > 0);
  find("#journal").replaceChildren(
    ...shown.flatMap(([heading, entries]) => [
      make("h3", "", heading),
      ...entries.map(({ text, stands }) => make("p", stands === false ? "doubted" : "", text)),
    ]),
  );
  remember("valley", btoa(Array.from(world.save(), (byte) => String.fromCharCode(byte)).join("")));
  if (left <= 0) accuse();
}

/** @type {(speaker: string) => string} */
function askForTheTruth(speaker) {
  const { text, willingness } = world.request(speaker, "speak_frankly(player)", PLAYER);
  if (!willingness?.agrees) return text;
  const known = evidence(world).length;
  // Off stage, they keep their word as soon as they have finished what they were doing.
  for (let waited = 0; waited < DAY && isOwed(speaker); waited += QUESTION_TIME) world.advance(QUESTION_TIME);
  const told = evidence(world).slice(known);
  // Asked by itself, a character speaks in the first person and holds nothing back, so a liar is not asked.
  const frankly = (/** @type {number} */ news) => {
    const held = world.knowledge(speaker, news);
    const isMeant = held?.believed && held.roles.actor === world.rumour(news).roles.actor;
    return isMeant ? world.ask(speaker, `about @${news}`, speaker).text : world.describe(news);
  };
  const theirs = told.filter(({ teller }) => teller === speaker);
  const words = new Map(theirs.map(({ news }) => [world.describe(news), frankly(news)]));
  return `${text} ${[...words.values()].join(" ") || "Truly, I know no more than you do."}`;
}

const isOwed = (/** @type {string} */ giver) =>
  world.promises(PLAYER).some((promise) => promise.giver === giver && promise.status === "open");

/** @type {(speaker: string) => string} */
function confront(speaker) {
  const news = world.news(LABEL);
  const held = world.knowledge(PLAYER, news);
  if (held?.roles.actor !== speaker) {
    world.learnWith(PLAYER, news, { actor: speaker }, Math.min((held?.certainty ?? 0) + 0.05, 1));
  }
  return world.confront(speaker, news, PLAYER).text;
}

/** @type {(speaker: string) => Choice} */
function aboutHelping(speaker) {
  const owed = world
    .promises(PLAYER)
    .find((one) => one.giver === PLAYER && one.taker === speaker && one.status === "open");
  const promise = () => {
    world.promise(PLAYER, `lend_a_hand(${speaker})`, speaker, { within: DAY });
    return "I'll hold you to that.";
  };
  const keep = () => {
    world.goal(PLAYER, owed?.action.written ?? "");
    const seconds = world.errand(PLAYER)?.seconds ?? 0;
    world.done(PLAYER);
    world.advance(seconds);
    return "I won't forget it.";
  };
  return owed
    ? ["I'll keep my promise now. (It takes four hours.)", keep]
    : ["I'll lend you a hand, by this time tomorrow.", promise];
}

/** @type {(speaker: string) => Choice[]} */
function choices(speaker) {
  /** @type {Choice[]} */
  const all = [
    [`${summary(world)} What do you know of it?`, () => conversation.ask(`about ${LABEL}`)],
    ["Will you tell me the whole truth?", () => askForTheTruth(speaker)],
    aboutHelping(speaker),
  ];
  if (suspects(world).includes(speaker)) all.push(["I think it was you.", () => confront(speaker)]);
  return all;
}

/** @type {(...parts: HTMLElement[]) => void} */
function showDialog(...parts) {
  find("#verdict").replaceChildren(...parts);
  find("#verdict").showModal();
}

function accuse() {
  const names = new Set([...conversation.characters(), wrong(world).doer ?? ""]);
  const buttons = [...names].sort().map((id) => button(world.title(id), () => verdict(id)));
  const later = hoursLeft(world) > 0 ? [button("Not yet", () => find("#verdict").close())] : [];
  showDialog(
    make("h2", "", "Who did it?"),
    make("p", "", "You may name one person."),
    make("div", "buttons", ...buttons),
    ...later,
  );
}

function verdict(/** @type {string} */ accused) {
  const { doer, news } = wrong(world);
  const culprit = world.title(doer ?? accused);
  const heading =
    accused === doer
      ? `You were right. It was ${culprit}.`
      : `${world.title(accused)} was innocent. It was ${culprit}.`;
  remember("valley", "");
  showDialog(
    make("h2", "", heading),
    make("p", "", world.story(news).text),
    button("Another story", () => start("")),
  );
}

/** @type {(files: Record<string, string>, saved: string) => Promise<World | undefined>} */
async function resume(files, saved) {
  const resumed = await World.create({ files });
  try {
    resumed.load(Uint8Array.from(atob(saved), (letter) => letter.charCodeAt(0)));
    return resumed;
  } catch {
    return undefined;
  }
}

/** `?story=7` in the address picks the first story. */
let story = Number.parseInt(new URLSearchParams(location.search).get("story") ?? "") || Math.ceil(Math.random() * 9999);

async function start(/** @type {string} */ saved) {
  const buttons = [...document.querySelectorAll("#play .bar button")];
  for (const each of buttons) each.toggleAttribute("disabled", true);
  find("#verdict").close();
  find("#journal").replaceChildren();
  conversation.attach(undefined);
  find("#case").textContent = "Twenty-four people are living their lives, and nobody has written what they do.";
  const files = await sample("valley");
  const onDay = (/** @type {number} */ day) => (find("#clock").textContent = `Day ${day}`);
  world = (saved && (await resume(files, saved))) || (await begin(files, Math.abs(story), onDay));
  story = Number(world.seed()) + 1;
  for (const each of buttons) each.toggleAttribute("disabled", false);
  conversation.attach(world, "");
  draw();
}

export async function play() {
  const passTime = (/** @type {number} */ seconds) => (world.advance(seconds), draw());
  conversation = new Conversation("#play", () => passTime(QUESTION_TIME), choices);
  find("#wait").addEventListener("click", () => (passTime(6 * HOUR), conversation.draw()));
  find("#accuse").addEventListener("click", accuse);
  find("#again").addEventListener("click", () => start(""));
  await start(recall("valley") ?? "");
}
