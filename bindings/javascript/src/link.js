import * as check from "./arguments.js";
import { KINDS, WhereforeError } from "./error.js";
import { REFUSAL } from "./generated/words.js";
import { Memory, VALUE_SIZE } from "./memory.js";

/**
 * Kept apart from the worlds, so that a world has no property that a game could come to rely on.
 * @type {WeakMap<object, Link>}
 */
const links = new WeakMap();

/** @type {(world: object, link: Link) => void} */
export const attach = (world, link) => void links.set(world, link);

/** @param {object} world */
export function linkOf(world) {
  const link = links.get(world);
  if (!link) throw new TypeError("this is not a World; a proxy of one, as reactive stores make, will not do");
  return link;
}

// The size of a WhereforeProfile, and the place of its id.
const [PROFILE_SIZE, ID_AT] = [32, 4];

/**
 * One instance of the library, with its one world. It brackets each call, turns ids into entities and back, and keeps
 * the game's handles and predicates.
 */
export class Link extends Memory {
  world = 0;
  /** @type {Map<string, number>} */
  #entities = new Map();
  /** @type {Map<number, string>} */
  #ids = new Map();
  /** @type {WeakMap<object, { kind: string, handle: number }>} */
  #handles = new WeakMap();
  /** @type {FinalizationRegistry<{ kind: string, handle: number }>} */
  #unused = new FinalizationRegistry(({ kind, handle }) => {
    if (!this.#crash) this.calls[`wherefore_${kind}_free`](handle);
  });
  /** @type {Map<string, number>} */
  #predicateNumbers = new Map();
  /** @type {Function[]} */
  #predicates = [];
  /** @type {{ error: unknown } | undefined} What a predicate threw, until its call has returned. */
  #thrown;
  /** @type {WhereforeError | undefined} */
  #crash;

  /** Starts a call, and returns the mark for `end`. */
  begin() {
    if (this.#crash) throw this.#crash;
    return this.mark();
  }

  /** Where the reply of the call that began at `mark` goes. */
  reply(/** @type {number} */ mark) {
    return mark;
  }

  end(/** @type {number} */ mark) {
    if (this.#crash) return;
    const reply = this.whole(this.reply(mark));
    if (reply !== 0) this.calls.wherefore_reply_free(reply);
    this.release(mark);
  }

  /** Throws if a call was refused, or one of its predicates threw. */
  vet(/** @type {number} */ status) {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    if (status === 0) return;
    const cause = this.reserve(4);
    const refusal = this.calls.wherefore_last_refusal(cause) ? REFUSAL[this.whole(cause)] : undefined;
    throw new WhereforeError(KINDS[status - 1], this.text(this.calls.wherefore_last_error() >>> 0), { refusal });
  }

  /** What to throw for something that a call threw. A panic or a full stack may leave the world half changed. */
  failure(/** @type {unknown} */ cause) {
    const isFullStack = cause instanceof Error && /call stack|too much recursion/.test(cause.message);
    if (!(cause instanceof WebAssembly.RuntimeError || isFullStack)) return cause;
    return (this.#crash = new WhereforeError("internal", "an internal error has left this world unusable", { cause }));
  }

  /** After this call, an entity's number may stand for another id. */
  forgetEntities() {
    this.#entities.clear();
    this.#ids.clear();
  }

  /** @type {(id: string) => number} */
  entity(id) {
    let entity = this.#entities.get(id);
    if (entity === undefined) {
      const result = this.reserve(4);
      this.vet(this.calls.wherefore_entity(this.world, this.putText(check.text("id", id)), result));
      this.#entities.set(id, (entity = this.whole(result)));
    }
    return entity;
  }

  /** @type {(entity: number) => string} */
  idOf(entity) {
    let id = this.#ids.get(entity);
    if (id === undefined) {
      const profile = this.reserveSized(PROFILE_SIZE);
      this.vet(this.calls.wherefore_profile(this.world, entity, profile));
      this.#ids.set(entity, (id = this.name(this.whole(profile + ID_AT))));
    }
    return id;
  }

  optionalIdOf(/** @type {number} */ entity) {
    return entity === 0 ? null : this.idOf(entity);
  }

  /** The entity in a subject, which is nobody if it is news. */
  subject(/** @type {unknown} */ subject) {
    return typeof subject === "string" ? this.entity(subject) : 0;
  }

  /** @type {(name: string, ids: readonly string[]) => number} */
  putEntities(name, ids) {
    const address = this.reserve(check.array(name, ids).length * 4);
    for (let index = 0; index < ids.length; index++) this.setWhole(address + index * 4, this.entity(ids[index]));
    return address;
  }

  /**
   * @param {string} name
   * @param {Record<string, unknown>} pairs
   * @param {number} size Of one pair.
   * @param {(link: Link, address: number, name: string, value: any) => void} write
   */
  putPairs(name, pairs, size, write) {
    const address = this.reserve(check.count(name, pairs) * size);
    let index = 0;
    for (const key in pairs) if (Object.hasOwn(pairs, key)) write(this, address + index++ * size, key, pairs[key]);
    return address;
  }

  /**
   * Makes an object stand for a handle, until the garbage collector takes it.
   * @template {object} const T
   * @param {string} kind
   * @param {number} handle
   * @param {T} shown
   */
  hold(kind, handle, shown) {
    this.#handles.set(shown, { kind, handle });
    this.#unused.register(shown, { kind, handle });
    return Object.freeze(shown);
  }

  /** @type {(kind: string, shown: object) => number} */
  handle(kind, shown) {
    const held = this.#handles.get(shown);
    if (held?.kind !== kind)
      throw new WhereforeError("handle", `the ${kind.replace("_", " ")} must come from this world`);
    return held.handle;
  }

  /** @type {(name: string, predicate: Function) => void} */
  define(name, predicate) {
    const number = this.#predicateNumbers.get(name) ?? this.#predicates.length;
    this.vet(this.calls.wherefore_define_imported(this.world, this.putText(name), number));
    this.#predicateNumbers.set(name, number);
    this.#predicates[number] = predicate;
  }

  /**
   * The library calls this. An exception cannot pass through it, so one waits until the call has returned.
   * @type {(number: number, operands: number, count: number) => number}
   */
  callPredicate(number, operands, count) {
    if (this.#thrown) return NaN;
    try {
      const value = this.#invoke(this.#predicates[number], operands >>> 0, count);
      return typeof value === "boolean" ? Number(value) : value === null ? NaN : check.number("a predicate", value);
    } catch (error) {
      this.#thrown = { error };
      return NaN;
    }
  }

  /**
   * The usual numbers of arguments need no array.
   * @type {(predicate: Function, operands: number, count: number) => unknown}
   */
  #invoke(predicate, operands, count) {
    if (count === 0) return predicate();
    if (count === 1) return predicate(this.value(operands));
    if (count === 2) return predicate(this.value(operands), this.value(operands + VALUE_SIZE));
    return predicate(...this.list(operands, count, VALUE_SIZE, this.value.bind(this)));
  }
}
