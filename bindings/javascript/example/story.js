/** @import { Story } from "inkjs" */
/** @import { World } from "wherefore" */

/**
 * Gives an ink story the external functions that tavern.ink declares.
 * @param {Story} story
 * @param {World} world
 */
export function connect(story, world) {
  // ink runs ahead of the line that it is showing. That is safe only for functions that change nothing.
  const readsOnly = true;
  story.BindExternalFunction("holds", (who, condition) => world.holds(world.compile(condition), who), readsOnly);
  story.BindExternalFunction("ask", (who, question) => world.ask(who, question, "player").text, readsOnly);
  story.BindExternalFunction("greeting", (who) => world.react(who, "player")?.text ?? "…", readsOnly);
  story.BindExternalFunction("run", (command) => void world.run(command));
}
