import { text, whole } from "../arguments.js";
import { linkOf } from "../link.js";
import * as struct from "../structs.js";
import { Cast } from "./cast.js";

/** @import * as types from "../types.js" */

/** Events, and who knows of them. */
export class Events extends Cast {
  /**
   * Reports an event to those in its roles and its witnesses.
   * @param {string} kind
   * @param {Record<string, string | null>} roles One that is null or left out is unknown.
   * @param {types.EventOptions} [given]
   * @returns {types.News | null} Null if content filters it out.
   */
  report(kind, roles, given = {}) {
    const link = linkOf(this);
    return Number(link.fetch(struct.U64, "report", link.event(text("kind", kind), roles, given)).value) || null;
  }

  /**
   * @param {string} liar
   * @param {string} listener
   * @param {string | types.News} story The kind of an event that never happened, or news to retell with other roles.
   * @param {Record<string, string | null>} roles
   * @param {types.EventOptions} [given]
   * @returns {types.News}
   */
  lie(liar, listener, story, roles, given = {}) {
    const { entity, fetch } = linkOf(this);
    return Number(
      fetch(struct.U64, "lie", entity(liar), entity(listener), linkOf(this).event(story, roles, given)).value,
    );
  }

  /**
   * @param {string} label
   * @returns {types.News}
   */
  news(label) {
    return Number(linkOf(this).fetch(struct.U64, "news", text("label", label)).value);
  }

  /**
   * One version of some news, in the third person.
   * @param {types.News} news
   */
  describe(news) {
    return linkOf(this).text("describe", whole("news", news));
  }

  /**
   * @param {string} knower
   * @param {types.News} news
   * @returns {boolean} Whether the character believes it.
   */
  knows(knower, news) {
    const link = linkOf(this);
    return link.fetch(struct.BOOL, "knows", link.entity(knower), whole("news", news)).value;
  }

  /**
   * @param {string} teller Gives its own version, even of a secret.
   * @param {string} listener
   * @param {types.News} news
   * @returns {boolean} Whether the listener took it in as new.
   */
  tell(teller, listener, news) {
    const { entity, fetch } = linkOf(this);
    return fetch(struct.BOOL, "tell", entity(teller), entity(listener), whole("news", news)).value;
  }

  /**
   * The two swap their best news.
   * @param {string} one
   * @param {string} other
   */
  talk(one, other) {
    const link = linkOf(this);
    link.call("talk", link.entity(one), link.entity(other));
  }

  /**
   * Those shown now disbelieve it, and what it did to them is taken back.
   * @param {types.News} news
   * @param {string[]} to
   * @param {string} [by]
   */
  disprove(news, to, by) {
    const link = linkOf(this);
    link.call("disprove", whole("news", news), ...link.entities("to", to), link.optionalEntity(by));
  }
}
