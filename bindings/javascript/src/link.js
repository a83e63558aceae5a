import { array, entries, flag, number, optional, options, text, whole } from "./arguments.js";
import { Structs } from "./library.js";
import { ANSWER, CHANGE, EVENT, PROFILE, ROLE, U32, U64 } from "./structs.js";

/** @import { Argument, Fields, Library } from "./library.js" */
/** @import { Layout } from "./structs.js" */
/** @import { Answer, Bindings, Change, EventOptions, News, Offer } from "./types.js" */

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

/** A world's side of its library: it passes the world to each call, and turns ids into entities and back. */
export class Link {
  /** @type {string[][] | undefined} Those of the blend shapes and of the posture values, until the content changes. */
  faceNames;

  /**
   * @param {Library} library
   * @param {number} world
   */
  constructor(library, world) {
    this.library = library;
    this.world = world;
  }

  /** @type {(name: string, ...parameters: Argument[]) => void} */
  call = (name, ...parameters) => this.library.call(name, this.world, ...parameters);

  /** @type {(layout: Layout, name: string, ...parameters: Argument[]) => Fields} */
  fetch = (layout, name, ...parameters) => this.library.fetch(layout, name, this.world, ...parameters);

  /** @type {<T>(read: (reply: number) => T, name: string, ...parameters: Argument[]) => T} */
  reply = (read, name, ...parameters) => this.library.reply(read, name, this.world, ...parameters);

  /** @type {(name: string, ...parameters: Argument[]) => string} */
  text = (name, ...parameters) => this.reply((reply) => this.library.text(reply), name, ...parameters);

  /** @type {<T>(read: (item: Fields) => T, name: string, ...parameters: Argument[]) => T[]} */
  list = (read, name, ...parameters) => this.reply((reply) => this.library.items(reply).map(read), name, ...parameters);

  /** @type {(name: string, ...parameters: Argument[]) => string[]} */
  warnings = (name, ...parameters) => this.list((item) => item.text, name, ...parameters);

  /** @type {(name: string, ...parameters: Argument[]) => Offer[]} */
  offers = (name, ...parameters) =>
    this.list(
      (item) => ({ name: item.key, text: item.text, line: item.line, bindings: this.bindings(item) }),
      name,
      ...parameters,
    );

  /** @type {(id: string) => number} */
  entity = (id) => this.fetch(U32, "entity", text("id", id)).value;

  /** @type {(id: string | null | undefined) => number} */
  optionalEntity = (id) => (id === null || id === undefined ? 0 : this.entity(id));

  /** @type {(entity: number) => string} */
  id = (entity) => this.fetch(PROFILE, "profile", entity).id;

  /** @type {(entity: number) => string | null} */
  optionalId = (entity) => (entity === 0 ? null : this.id(entity));

  /** @type {(name: string, ids: string[]) => [Structs, number]} */
  entities = (name, ids) => [
    new Structs(
      U32,
      array(name, ids).map((id) => ({ value: this.entity(id) })),
    ),
    ids.length,
  ];

  /**
   * @param {Record<string, string | null>} given
   * @returns {[Structs, number]}
   */
  roles(given) {
    const roles = entries("roles", given).map(([name, id]) => ({ name, entity: id === null ? 0 : this.entity(id) }));
    return [new Structs(ROLE, roles), roles.length];
  }

  /**
   * @param {Fields} item
   * @returns {Bindings}
   */
  bindings(item) {
    const roles = this.library.read(ROLE, item.bindings, item.bindingCount);
    return Object.fromEntries(roles.map(({ name, entity }) => [name, this.id(entity)]));
  }

  /** @type {(reply: number) => Answer} */
  answer = (reply) => {
    const { next, revealed, revealedCount, teller, verdict, withheld } = this.library.fetch(
      ANSWER,
      "reply_answer",
      reply,
    );
    return {
      text: this.library.text(reply),
      lines: this.library.items(reply).map((item) => item.line),
      verdict: verdict === 0 ? null : verdict > 0,
      withheld,
      next: next || null,
      teller: this.optionalId(teller),
      revealed: this.library.read(U64, revealed, revealedCount).map(({ value }) => Number(value)),
    };
  };

  /**
   * Takes the oldest queued change.
   * @returns {Change | null}
   */
  change() {
    const { kind, who: entity, other, news, ticket, successful, quest } = this.fetch(CHANGE, "drain");
    if (kind === 0) return null;
    const who = this.id(entity);
    if (kind === 1) return { kind: "learned", who, news: Number(news), teller: this.optionalId(other) };
    if (kind === 2) return { kind: "disbelieved", who, news: Number(news) };
    if (kind === 3) return { kind: "related", who, target: this.id(other) };
    if (kind === 4) return { kind: "wants", who, ticket: Number(ticket) };
    if (kind === 5) return { kind: "planEnded", who, successful };
    return { kind: "quest", who, quest };
  }

  /**
   * @param {string | News} what A kind, or the news that it is a version of.
   * @param {Record<string, string | null>} filled
   * @param {EventOptions} given
   */
  event(what, filled, given) {
    options(given, ["at", "seen", "unaware", "label", "ago", "scale", "pinned"]);
    const [roles, roleCount] = this.roles(filled);
    const [seen, seenCount] = this.entities("seen", given.seen ?? []);
    const [unaware, unawareCount] = this.entities("unaware", given.unaware ?? []);
    const event = {
      ...(typeof what === "number" ? { versionOf: whole("news", what) } : { kind: text("kind", what) }),
      ...{ roles, roleCount, seen, seenCount, unaware, unawareCount },
      label: optional(text, "label", given.label),
      place: this.optionalEntity(given.at),
      ago: optional(number, "ago", given.ago),
      scale: optional(number, "scale", given.scale),
      pinned: optional(flag, "pinned", given.pinned),
    };
    return new Structs(EVENT, [event]);
  }
}
