import * as check from "./arguments.js";
import { Calls } from "./generated/calls.js";
import { putEventDefinition, readConsoleReply } from "./generated/conversions.js";
import { instantiate } from "./instance.js";
import { attach, Link, linkOf } from "./link.js";

/** @import * as types from "./types.js" */

// The size of a WhereforeWant, and the places of its fields.
const [WANT_SIZE, ACTION_AT, TICKET_AT, ROLES_AT, ROLE_COUNT_AT] = [88, 4, 8, 16, 80];

/**
 * Brackets a call as the generated ones do. `work` takes one argument so that it need not be a closure.
 * @template Argument, Result
 * @param {object} world
 * @param {(link: Link, result: number, argument: Argument, reply: number) => Result} work
 * @param {Argument} argument
 */
function call(world, work, argument) {
  const link = linkOf(world);
  const mark = link.begin();
  try {
    return work(link, link.reserve(8), argument, link.reply(mark));
  } catch (error) {
    throw link.failure(error);
  } finally {
    link.end(mark);
  }
}

/** @type {(link: Link, result: number) => number} */
function now(link, result) {
  link.vet(link.calls.wherefore_now(link.world, result));
  return link.double(result);
}

/** @type {(link: Link, result: number, planner: string) => types.Want | null} */
function next(link, _, planner) {
  const want = link.reserveSized(WANT_SIZE);
  link.vet(link.calls.wherefore_next(link.world, link.entity(planner), want));
  const ticket = link.id(want + TICKET_AT);
  if (ticket === 0) return null;
  const roles = [];
  for (let role = 0; role < link.whole(want + ROLE_COUNT_AT); role++) {
    roles.push(link.idOf(link.whole(want + ROLES_AT + role * 4)));
  }
  return { action: link.name(link.whole(want + ACTION_AT)), roles, ticket };
}

/** @type {(fields: any) => types.Change} */
function withOwnFields({ kind, who, other, news, ticket, successful, quest, status }) {
  if (kind === "learned") return { kind, who, news, teller: other };
  if (kind === "related") return { kind, who, target: other };
  if (kind === "wants") return { kind, who, ticket };
  if (kind === "planEnded") return { kind, who, successful };
  if (kind === "quest") return { kind, who, quest };
  if (kind === "dealing") return { kind, who, taker: other, news, status };
  return { kind, who: who ?? "", news };
}

/**
 * A society: its content, and everything that its characters know, feel and plan. Entities are named by id.
 * A refused call throws a `WhereforeError` and changes nothing. Nothing needs freeing.
 */
export class World extends Calls {
  #fields = {};
  /** @type {types.Change[]} */
  #noChanges = [];

  /**
   * @private
   * @param {unknown} link
   */
  constructor(link) {
    if (!(link instanceof Link)) throw new TypeError("make a world with `await World.create()`");
    super();
    attach(this, link);
  }

  /** @param {types.WorldOptions} [given] */
  static async create(given = {}) {
    const { files = {}, seed = 0, wasm } = check.options(given, ["files", "seed", "wasm"]);
    const world = new World(await instantiate(wasm));
    /** @type {(link: Link, result: number) => void} */
    const make = (link, result) => {
      const content = [link.putFiles(files), check.count("files", files)];
      link.vet(link.calls.wherefore_world_new(...content, check.wide("seed", seed), result));
      link.world = link.whole(result);
    };
    call(world, make, null);
    return world;
  }

  /** The game time up to which all work is done, in seconds since the world began. */
  get now() {
    return call(this, now, null);
  }

  /** A hash of the logical state, as 16 hexadecimal digits. It is the same through every binding. */
  hash() {
    /** @type {(link: Link, result: number) => string} */
    const hash = (link, result) => {
      link.vet(link.calls.wherefore_hash(link.world, result));
      return link.wide(result).toString(16).padStart(16, "0");
    };
    return call(this, hash, null);
  }

  /** Takes the queued changes, oldest first. While there are none, it gives the same empty array each time. */
  drain() {
    let fields = this.takeChange(this.#fields);
    if (fields.kind === "none") return this.#noChanges.length === 0 ? this.#noChanges : (this.#noChanges = []);
    const changes = [];
    for (; fields.kind !== "none"; fields = this.takeChange(fields)) changes.push(withOwnFields(fields));
    return changes;
  }

  /**
   * What a character wants performed now, as a new object. `ticket` tells without one whether that has changed.
   * @param {string} planner
   */
  next(planner) {
    return call(this, next, planner);
  }

  /**
   * Sets `name`, `pronouns`, `at`, `class`, `gossip`, `control` or any attribute.
   * @param {string} entity
   * @param {string} key
   * @param {types.AnyValue} value
   */
  set(entity, key, value) {
    if (typeof value === "number") this.setNumber(entity, key, value);
    else if (typeof value === "boolean") this.setFlag(entity, key, value);
    else this.setText(entity, key, check.text(key, value));
  }

  /**
   * Tells of an event that never happened, or a false version of one that did.
   * @param {string} liar
   * @param {string} listener
   * @param {string | types.News} story The kind of an event that never happened, or news to retell with other roles.
   * @param {Record<string, string | null>} roles
   * @param {types.EventOptions} [given]
   */
  lie(liar, listener, story, roles, given = {}) {
    /** @type {(link: Link, result: number) => types.News} */
    const lie = (link, result) => {
      const event =
        typeof story === "number"
          ? putEventDefinition(link, null, roles, { ...given, versionOf: story })
          : putEventDefinition(link, check.text("kind", story), roles, given);
      link.vet(link.calls.wherefore_lie(link.world, link.entity(liar), link.entity(listener), event, result));
      return link.id(result);
    };
    return call(this, lie, null);
  }

  /**
   * Lets conditions call the game's own code, as `distance(me, ?x) < 5`. Saves do not hold it.
   *
   * It cannot call the world. If it throws, its value is not known, and the call that it was part of throws the same
   * once it has finished.
   * @param {string} name
   * @param {types.GamePredicate} predicate
   */
  define(name, predicate) {
    call(this, (link) => link.define(check.text("name", name), check.callback("predicate", predicate)), null);
  }

  /**
   * Runs one line of the console. Returns its `text` and its own fields, or null for a comment.
   * @param {string} line
   * @returns {{ text: string, [field: string]: any } | null}
   */
  run(line) {
    /** @type {(link: Link, result: number, argument: null, reply: number) => string} */
    const run = (link, result, _, reply) => {
      link.forgetEntities();
      link.vet(link.calls.wherefore_run(link.world, link.putText(check.text("line", line)), reply));
      link.vet(link.calls.wherefore_read_console_reply(link.whole(reply), result));
      return readConsoleReply(link, link.whole(result)).json;
    };
    return JSON.parse(call(this, run, null) || "null");
  }
}
