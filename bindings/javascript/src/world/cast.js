import { constant, optional, options, text, whole } from "../arguments.js";
import { Structs } from "../library.js";
import { linkOf } from "../link.js";
import * as struct from "../structs.js";
import { State } from "./state.js";

/** @import * as types from "../types.js" */

// In the order of their constants in wherefore.h.
const SORTS = /** @type {const} */ (["character", "group", "object", "place"]);

/** Entities and their keys. */
export class Cast extends State {
  /**
   * @param {string} id It must be new, whatever its letter case.
   * @param {types.EntityOptions} [given]
   */
  add(id, given = {}) {
    options(given, ["sort", "name", "pronouns", "class", "handle"]);
    const definition = {
      id: text("id", id),
      name: optional(text, "name", given.name),
      pronouns: optional(text, "pronouns", given.pronouns),
      class: optional(text, "class", given.class),
      sort: constant("sort", given.sort ?? "character", SORTS),
      handle: optional(whole, "handle", given.handle),
      hasHandle: given.handle !== undefined,
    };
    linkOf(this).call("add", new Structs(struct.ENTITY_DEFINITION, [definition]), 0);
  }

  /** The id of every entity, the retired included, in order of creation. */
  entities() {
    const link = linkOf(this);
    const length = link.fetch(struct.U32, "entity_count").value;
    return Array.from({ length }, (_, index) => link.id(index + 1));
  }

  /**
   * @param {string} entity
   * @returns {types.Profile}
   */
  profile(entity) {
    const link = linkOf(this);
    const found = link.fetch(struct.PROFILE, "profile", link.entity(entity));
    const { id, name, sort, handle, hasHandle, place, retired } = found;
    return {
      id,
      name,
      sort: SORTS[sort],
      handle: hasHandle ? handle : null,
      place: link.optionalId(place),
      retired,
    };
  }

  /** @param {number | bigint} handle One of the game's own. */
  entityByHandle(handle) {
    const link = linkOf(this);
    return link.optionalId(link.fetch(struct.U32, "entity_by_handle", whole("handle", handle)).value);
  }

  /**
   * @param {string} entity
   * @param {number | bigint | null} handle One of the game's own, which saves keep. Null takes it away.
   */
  setHandle(entity, handle) {
    const link = linkOf(this);
    const given = handle === null ? 0 : new Structs(struct.U64, [{ value: whole("handle", handle) }]);
    link.call("set_handle", link.entity(entity), given);
  }

  /**
   * @param {string} entity
   * @param {string} key `name`, `pronouns`, `at`, `class`, `gossip` or any attribute.
   * @param {string | number | boolean} value
   */
  set(entity, key, value) {
    const link = linkOf(this);
    const type = typeof value === "number" ? "number" : typeof value === "boolean" ? "flag" : "text";
    link.call(`set_${type}`, link.entity(entity), text("key", key), type === "text" ? text(key, value) : value);
  }

  /**
   * Takes an entity out of play. Plans that need it adapt, and others can still name it.
   * @param {string} entity
   */
  retire(entity) {
    const link = linkOf(this);
    link.call("retire", link.entity(entity));
  }

  /**
   * @param {string} wearer
   * @param {string | null} mask Whom witnesses take the wearer for from now on. Null takes the disguise off.
   */
  disguise(wearer, mask) {
    const link = linkOf(this);
    link.call("disguise", link.entity(wearer), link.optionalEntity(mask));
  }

  /**
   * Shows who was behind a mask. Those shown move what was done in it onto the wearer.
   * @param {string} mask
   * @param {string[]} to
   */
  unmask(mask, to) {
    const link = linkOf(this);
    link.call("unmask", link.entity(mask), ...link.entities("to", to));
  }
}
