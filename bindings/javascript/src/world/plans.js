import { constant, optional, text, whole } from "../arguments.js";
import { linkOf } from "../link.js";
import * as struct from "../structs.js";
import { Minds } from "./minds.js";

/** @import * as types from "../types.js" */

// In the order of their constants in wherefore.h.
const TERMS = ["once", "standing", "forced"];

/** Goals, and the actions that they want performed. */
export class Plans extends Minds {
  /**
   * Starts a plan. Any other is set aside until this one ends.
   * @param {string} planner
   * @param {string} action Its name in content.
   * @param {string[]} [roles]
   * @param {types.Terms} [terms]
   */
  goal(planner, action, roles = [], terms = "once") {
    const { entity, entities, call } = linkOf(this);
    call("goal", entity(planner), text("action", action), ...entities("roles", roles), constant("terms", terms, TERMS));
  }

  /**
   * Gives up the plan under way.
   * @param {string} planner
   */
  abandon(planner) {
    const link = linkOf(this);
    link.call("abandon", link.entity(planner));
  }

  /**
   * What a character wants performed now.
   * @param {string} planner
   * @returns {types.Want | null}
   */
  next(planner) {
    const link = linkOf(this);
    const { action, roles, roleCount, ticket } = link.fetch(struct.WANT, "next", link.entity(planner));
    return ticket ? { action, roles: roles.slice(0, roleCount).map(link.id), ticket: Number(ticket) } : null;
  }

  /**
   * The wanted action has succeeded, and the plan grows on.
   * @param {string} planner
   * @param {number} [ticket] By default, whichever action is wanted now.
   */
  done(planner, ticket = 0) {
    const link = linkOf(this);
    link.call("done", link.entity(planner), whole("ticket", ticket));
  }

  /**
   * The wanted action has failed.
   * @param {string} planner
   * @param {number} [ticket]
   * @param {string} [because] A clause to say, such as "the door is barred".
   */
  fail(planner, ticket = 0, because) {
    const link = linkOf(this);
    link.call("fail", link.entity(planner), whole("ticket", ticket), optional(text, "because", because));
  }
}
