import { DialogueAdapter } from "../src/index.js";

/** @import { Story } from "inkjs" */
/** @import { World } from "../src/index.js" */

/**
 * Gives an ink story the external functions that tavern.ink declares.
 * @param {Story} story
 * @param {World} world
 */
export function connect(story, world) {
  new DialogueAdapter(world).bindInk(story);
}
