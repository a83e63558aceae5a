// The types that the generated ones are made of, and those of the calls that are written by hand.
// Entities are named by their ids throughout.

/** @import { DealingStatus } from "./generated/types.js" */

/** @typedef {number} News An event or one version of it. It goes stale once nobody knows of it, unless labelled. */

/** @typedef {string | News} Subject What a feeling or a thought is about: an entity, or a piece of news. */

/** @typedef {boolean | number | string} AnyValue An attribute. */

/** @typedef {Record<string, string | Uint8Array>} Files Text by file name. `.ftl` is Fluent, and any other is TOML. */

/** @typedef {Record<string, string>} Bindings Who fills each variable of a condition. */

/**
 * The game's value for some arguments, of which an entity is its id, and one that is unset or unknown is null.
 * False or 0 is false, and NaN or null is not known.
 * @typedef {(...operands: any[]) => number | boolean | null} GamePredicate
 */

/**
 * @typedef {object} WorldOptions
 * @property {Files} [files] Read in order, after the standard library.
 * @property {number | bigint} [seed] Decides every roll of chance. A whole number from 0 to 2⁶⁴ - 1; by default 0.
 * @property {BufferSource | WebAssembly.Module} [wasm] For when `wherefore.wasm` does not lie beside this module.
 */

/**
 * @typedef {{ kind: "learned", who: string, news: News, teller: string | null }
 *   | { kind: "disbelieved", who: string, news: News }
 *   | { kind: "related", who: string, target: string }
 *   | { kind: "wants", who: string, ticket: number }
 *   | { kind: "planEnded", who: string, successful: boolean }
 *   | { kind: "quest", who: string, quest: string }
 *   | { kind: "dealing", who: string, taker: string, news: News, status: DealingStatus }
 *   | { kind: "happened", who: string, news: News }} Change In one that has `happened`, `who` is empty.
 */

export {};
