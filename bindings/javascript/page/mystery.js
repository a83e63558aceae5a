// The valley's case. All of it is in the world, and so in a save.

import { World } from "wherefore";
import { PLAYER } from "./conversation.js";

/** @import { JournalEntry } from "wherefore" */

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const LABEL = "mystery";
const HISTORY = 60;
const HOURS_ALLOWED = 60;

/** It is no open secret, and yet someone who is alive, and sworn to no secret, could put the player on the right track. */
function isFair(/** @type {World} */ world, /** @type {number} */ news) {
  const { doer, roles } = world.happening(news);
  const informed = world
    .spread(news)
    .filter((held) => held.believed && !held.secret && held.holder !== doer && Object.values(held.roles).includes(doer))
    .filter((held) => !world.profile(held.holder).retired).length;
  const seen = `knows(?who, prowl(actor=${doer}, target=${roles.target ?? doer})) and ?who != ${doer}`;
  return informed < 4 && (informed > 0 || world.holds(world.compile(seen)));
}

/**
 * Lets the valley live by itself, a day at a time, until some seed gives a case that can be solved.
 * @type {(files: Record<string, string>, seed: number, onDay: (day: number) => void) => Promise<World>}
 */
export async function begin(files, seed, onDay) {
  const world = await World.create({ files, seed });
  for (let day = 1; day <= HISTORY; day++) {
    onDay(day);
    await new Promise((resolve) => setTimeout(resolve));
    world.advance(DAY);
  }
  world.advance(8 * HOUR);
  const news = world.mystery();
  if (news === null || !isFair(world, news)) return begin(files, seed + 1, onDay);
  const { doer, roles } = world.happening(news);
  const hidden = Object.keys(roles).filter((role) => roles[role] === doer);
  world.label(news, LABEL);
  world.learn(PLAYER, news, Object.fromEntries(hidden.map((role) => [role, null])));
  world.set(PLAYER, "deadline", world.now + HOURS_ALLOWED * HOUR);
  return world;
}

export const wrong = (/** @type {World} */ world) => world.happening(world.news(LABEL));

export const hoursLeft = (/** @type {World} */ world) =>
  world.profile(PLAYER).retired ? 0 : Math.ceil((Number(world.attribute(PLAYER, "deadline")) - world.now) / HOUR);

/**
 * Whether it is the wrong itself, or someone seen creeping about the victim's door.
 * @type {(world: World, entry: JournalEntry) => boolean}
 */
export function isEvidence(world, { news }) {
  const { kind, roles } = world.rumour(news);
  const isProwling = kind === "prowl" && roles.target === wrong(world).roles.target;
  return isProwling || world.eventNumber(news) === world.eventNumber(world.news(LABEL));
}

export const evidence = (/** @type {World} */ world) =>
  world.journal(PLAYER).filter((entry) => isEvidence(world, entry));

/** Those whom the player has heard named for either. */
export const suspects = (/** @type {World} */ world) =>
  evidence(world).flatMap(({ news, teller }) => (teller ? [world.rumour(news).roles.actor] : []));

/** What the player was first told. */
export const summary = (/** @type {World} */ world) =>
  evidence(world)[0].text.replace(/^I found out that (.)/, (_, first) => first.toUpperCase());
