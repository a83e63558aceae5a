// The tavern's story and the epilogue through typed calls. Node and the browser both run this file.

import { World } from "../src/index.js";

/** @param {World} world */
export function story(world) {
  world.report("heroics", { actor: "player" }, { seen: ["waitress"], label: "heroics" });
  world.report("damage", { actor: "patron", target: "tables" }, { at: "bar", label: "smashing" });
  const throwing = { actor: "ex_husband", troublemaker: "patron", target: "waitress" };
  world.report("throw_out", throwing, { at: "bar", label: "throwing_out" });
  world.report("terrorise", { actor: "mercenaries", target: "town" }, { at: "square", label: "terror" });
  world.report("kill", { actor: "mercenaries", target: "brother" }, { at: "square", label: "killing" });
  world.retire("brother");
  world.tell("cook", "waitress", world.news("killing"));
  world.goal("waitress", "get_home");
  world.done("waitress", world.next("waitress")?.ticket);
}

/** @param {World} world */
export function epilogue(world) {
  world.add("minstrel", { name: "Zoë the minstrel", pronouns: "she", handle: 9007199254740993n });
  world.set("minstrel", "at", "bar");
  world.set("minstrel", "coins", 2.5);
  world.set("minstrel", "strong", true);
  world.relate("minstrel", "friend", "waitress", { strength: 0.75, polarity: 0.5 });
  world.nudge("minstrel", "cook", -0.25, "the soup is cold");
  world.feel("waitress", "fear", "mercenaries", 0.5, world.news("killing"));

  world.add("hood");
  world.disguise("player", "hood");
  const theft = { at: "bar", seen: ["guard"], unaware: ["patron"], ago: 90, scale: 2, pinned: true, label: "theft" };
  world.report("steal", { actor: "player", target: "cook" }, theft);
  world.disguise("player", null);
  world.unmask("hood", ["waitress", "guard"]);

  const slander = world.lie(
    "cowboy",
    "minstrel",
    "insult",
    { actor: "bouncer", target: "minstrel" },
    { label: "slander" },
  );
  world.lie("cowboy", "landlord", world.news("smashing"), { actor: "bouncer" });
  world.disprove(slander, ["minstrel"], "bouncer");
  world.talk("waitress", "landlord");

  world.said("waitress", world.react("waitress", "minstrel")?.name ?? "");
  const [quest] = world.quests("waitress");
  world.acceptQuest("waitress", quest.name, quest.bindings);
  world.closeQuest("waitress", world.acceptedQuests("waitress")[0].name);

  world.goal("waitress", "ask_help", ["minstrel"], "standing");
  world.fail("waitress", undefined, "the door is barred");
  world.goal("cook", "ask_help", ["bouncer"]);
  world.abandon("cook");
  for (let done = world.advance(2 * 86400, 1); !done;) done = world.advance(0, 3);
}

/**
 * The hashes after each. The epilogue is played in another world, from a save.
 * @param {Record<string, string>} files
 */
export async function hashes(files) {
  const [first, second] = [await World.create({ files, seed: 7 }), await World.create({ files })];
  story(first);
  second.load(first.save());
  epilogue(second);
  return `${first.hash()} ${second.hash()}`;
}
