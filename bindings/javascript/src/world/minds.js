import { number, optional, options, text, whole } from "../arguments.js";
import { WhereforeError } from "../error.js";
import { Structs } from "../library.js";
import { linkOf } from "../link.js";
import * as struct from "../structs.js";
import { Events } from "./events.js";

/** @import * as types from "../types.js" */

/** The constants in wherefore.h for the names of blend shapes and of posture values. */
const FACE_SECTIONS = [0, 1];

/** Relations, opinions, feelings, faces and conditions. */
export class Minds extends Events {
  /** @type {WeakMap<types.Condition, number>} */
  #conditions = new WeakMap();
  /** @type {FinalizationRegistry<number>} */
  #unused = new FinalizationRegistry((condition) => linkOf(this).library.discard("condition_free", condition));

  /**
   * @param {string} from
   * @param {string} kind
   * @param {string} to
   * @param {{ strength?: number, polarity?: number }} [given] 0 to 1, and -1 to 1. By default, the kind's.
   */
  relate(from, kind, to, given = {}) {
    const link = linkOf(this);
    options(given, ["strength", "polarity"]);
    const relation = {
      kind: text("kind", kind),
      from: link.entity(from),
      to: link.entity(to),
      strength: optional(number, "strength", given.strength),
      polarity: optional(number, "polarity", given.polarity),
    };
    link.call("relate", new Structs(struct.RELATION, [relation]));
  }

  /**
   * Adds to a tally in an opinion.
   * @param {string} holder
   * @param {string} target
   * @param {number} amount From -2 to 2.
   * @param {string} [because] A tally from content, or a clause to say.
   */
  nudge(holder, target, amount, because) {
    const { entity, call } = linkOf(this);
    call("nudge", entity(holder), entity(target), number("amount", amount), optional(text, "because", because));
  }

  /**
   * @param {string} holder
   * @param {string} target
   * @returns {number} From -1 to 1.
   */
  opinion(holder, target) {
    const link = linkOf(this);
    return link.fetch(struct.F32, "opinion", link.entity(holder), link.entity(target)).value;
  }

  /**
   * The reasons for an opinion, weightiest first. They add up to it, and keep no secrets.
   * @param {string} holder
   * @param {string} target
   * @returns {types.Reason[]}
   */
  explain(holder, target) {
    const { entity, list } = linkOf(this);
    return list(
      ({ amount, text, line, news }) => ({ amount, text, line, news: Number(news) || null }),
      "explain",
      entity(holder),
      entity(target),
    );
  }

  /**
   * @param {string} feeler
   * @param {string} emotion
   * @param {string} subject
   * @param {number} strength From 0 to 1. 0 ends the feeling.
   * @param {types.News} [because]
   */
  feel(feeler, emotion, subject, strength, because = 0) {
    const { entity, call } = linkOf(this);
    const cause = whole("because", because);
    call("feel", entity(feeler), text("emotion", emotion), entity(subject), number("strength", strength), cause);
  }

  /**
   * @param {string} feeler
   * @param {string} dimension
   * @param {string} subject
   * @returns {number} From 0 to 1.
   */
  felt(feeler, dimension, subject) {
    const { entity, fetch } = linkOf(this);
    return fetch(struct.F32, "felt", entity(feeler), text("dimension", dimension), entity(subject)).value;
  }

  /**
   * @param {string} feeler
   * @returns {types.Face}
   */
  face(feeler) {
    const { library, world, list } = linkOf(this);
    const entity = linkOf(this).entity(feeler);
    const names = (linkOf(this).faceNames ??= FACE_SECTIONS.map((section) =>
      list((item) => item.key, "names", section),
    ));
    const [blendshapes, posture] = library
      .floats([names[0].length, names[1].length], "express", world, entity)
      .map((values, section) => Object.fromEntries(names[section].map((name, index) => [name, values[index]])));
    return { bubble: linkOf(this).text("bubble", entity), blendshapes, posture };
  }

  /**
   * @param {string} source Such as `opinion(me, other) < 0`.
   * @returns {types.Condition}
   */
  compile(source) {
    const handle = linkOf(this).fetch(struct.U32, "condition_new", text("source", source)).value;
    const condition = Object.freeze({ source });
    this.#conditions.set(condition, handle);
    this.#unused.register(condition, handle);
    return condition;
  }

  /**
   * @param {types.Condition} condition
   * @param {string} [me] It sees only what this character may know. Without one it is all-seeing.
   * @param {string} [other]
   * @returns {boolean}
   */
  holds(condition, me, other) {
    return linkOf(this).fetch(struct.BOOL, "holds", ...this.#query(condition, me, other)).value;
  }

  /**
   * As `holds`, but gives each distinct match.
   * @param {types.Condition} condition
   * @param {string} [me]
   * @param {string} [other]
   */
  find(condition, me, other) {
    const link = linkOf(this);
    return link.list((item) => link.bindings(item), "find", ...this.#query(condition, me, other));
  }

  /**
   * @param {types.Condition} condition
   * @param {string} [me]
   * @param {string} [other]
   */
  #query(condition, me, other) {
    const link = linkOf(this);
    const handle = this.#conditions.get(condition);
    if (!handle) throw new WhereforeError("handle", "the condition must come from this world's `compile`");
    return [handle, link.optionalEntity(me), link.optionalEntity(other)];
  }
}
