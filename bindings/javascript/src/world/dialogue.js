import { text } from "../arguments.js";
import { linkOf } from "../link.js";
import { Plans } from "./plans.js";

/** @import * as types from "../types.js" */

/** What characters say: answers, reactions and quests. */
export class Dialogue extends Plans {
  /**
   * @param {string} speaker
   * @param {string} question As the console writes it: `what`, `why-not bribe(guard)`, `about guard`.
   * @param {string} [by]
   */
  ask(speaker, question, by) {
    const { entity, optionalEntity, reply, answer } = linkOf(this);
    return reply(answer, "ask", entity(speaker), text("question", question), optionalEntity(by));
  }

  /**
   * What is worth asking now, for a menu.
   * @param {string} speaker
   * @param {string} [by]
   * @returns {types.Prompt[]}
   */
  questions(speaker, by) {
    const { entity, optionalEntity, list } = linkOf(this);
    return list(
      ({ key, text, line }) => ({ question: key, text, line }),
      "questions",
      entity(speaker),
      optionalEntity(by),
    );
  }

  /**
   * The best-fitting reaction. Call `said` if the game uses it.
   * @param {string} speaker
   * @param {string} other
   * @returns {types.Offer | null}
   */
  react(speaker, other) {
    const link = linkOf(this);
    return link.offers("react", link.entity(speaker), link.entity(other))[0] ?? null;
  }

  /**
   * The game has used a reaction. Its cooldown starts, and its next variant comes up.
   * @param {string} speaker
   * @param {string} reaction
   */
  said(speaker, reaction) {
    const link = linkOf(this);
    link.call("said", link.entity(speaker), text("reaction", reaction));
  }

  /**
   * The quests that a character could offer now, best first.
   * @param {string} giver
   */
  quests(giver) {
    const link = linkOf(this);
    return link.offers("quests", link.entity(giver));
  }

  /**
   * The quests of a character that are accepted and not yet closed.
   * @param {string} giver
   */
  acceptedQuests(giver) {
    const link = linkOf(this);
    return link.offers("accepted_quests", link.entity(giver));
  }

  /**
   * Accepts the first match of a quest that agrees with the bindings.
   * @param {string} giver
   * @param {string} quest
   * @param {types.Bindings} [bindings]
   */
  acceptQuest(giver, quest, bindings = {}) {
    const link = linkOf(this);
    link.call("accept_quest", link.entity(giver), text("quest", quest), ...link.roles(bindings));
  }

  /**
   * Closes a quest that is accepted or on offer.
   * @param {string} giver
   * @param {string} quest
   * @param {types.Bindings} [bindings]
   */
  closeQuest(giver, quest, bindings = {}) {
    const link = linkOf(this);
    link.call("close_quest", link.entity(giver), text("quest", quest), ...link.roles(bindings));
  }
}
