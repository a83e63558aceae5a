// WebAssembly takes any value for a number or an address without complaint, so each is checked here first.
// No check makes garbage unless it refuses.

import { WhereforeError } from "./error.js";

/** @import { AnyValue } from "./values.js" */

/** @type {any} */
export const NO_KEYS = Object.freeze({});
/** @type {any} */
export const NO_ITEMS = Object.freeze([]);

const LARGEST_WHOLE = 0xffff_ffff;

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 * @returns {never}
 */
function refuse(name, wanted, value) {
  const shown =
    typeof value === "string" ? JSON.stringify(value) : Object(value) === value ? typeof value : String(value);
  throw new WhereforeError("argument", `\`${name}\` must be ${wanted}, not ${shown}`);
}

/** @type {(name: string, value: unknown) => string} */
export const text = (name, value) => (typeof value === "string" ? value : refuse(name, "a string", value));

/** @type {(name: string, value: unknown) => number} */
export const number = (name, value) => (typeof value === "number" ? value : refuse(name, "a number", value));

/** @type {(name: string, value: unknown) => boolean} */
export const flag = (name, value) => (typeof value === "boolean" ? value : refuse(name, "true or false", value));

/** @type {(name: string, value: unknown) => Uint8Array} */
export const bytes = (name, value) => (value instanceof Uint8Array ? value : refuse(name, "a Uint8Array", value));

/** @type {<T>(name: string, value: readonly T[]) => readonly T[]} */
export const array = (name, value) => (Array.isArray(value) ? value : refuse(name, "an array", value));

/** @type {<T extends ArrayLike<number>>(name: string, value: T) => T} */
export const numbers = (name, value) =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)
    ? value
    : refuse(name, "an array of numbers", value);

/** @type {(name: string, value: unknown) => AnyValue} */
export const value = (name, value) =>
  typeof value === "boolean" || typeof value === "number" || typeof value === "string"
    ? value
    : refuse(name, "true, false, a number or a string", value);

/** @type {(name: string, value: unknown) => Function} */
export const callback = (name, value) => (typeof value === "function" ? value : refuse(name, "a function", value));

/**
 * News or a ticket.
 * @type {(name: string, value: any) => number}
 */
export function id(name, value) {
  const small = typeof value === "bigint" ? Number(value) : value;
  return Number.isSafeInteger(small) && small >= 0 ? small : refuse(name, "a whole number from 0", value);
}

/**
 * As WebAssembly takes 32 bits. Anything larger, up to `Infinity`, is the largest.
 * @type {(name: string, value: unknown) => number}
 */
export const whole = (name, value) => (value === Infinity ? -1 : Math.min(id(name, value), LARGEST_WHOLE) | 0);

/** @type {(name: string, value: any) => bigint} */
export function wide(name, value) {
  const big = Number.isSafeInteger(value) ? BigInt(value) : value;
  return typeof big === "bigint" && BigInt.asUintN(64, big) === big
    ? big
    : refuse(name, "a whole number from 0", value);
}

/** @type {(name: string, subject: unknown) => number} */
export const subjectNews = (name, subject) => (typeof subject === "string" ? 0 : id(name, subject));

/**
 * The number that wherefore.h has for a word, which is its position.
 * @type {(name: string, word: string, words: readonly string[]) => number}
 */
export const constant = (name, word, words) =>
  words.includes(word) ? words.indexOf(word) : refuse(name, `one of ${words.join(", ")}`, word);

/**
 * How many keys a plain object has.
 * @type {(name: string, value: any) => number}
 */
export function count(name, value) {
  if (Object.prototype.toString.call(value) !== "[object Object]") refuse(name, "an object", value);
  let total = 0;
  for (const key in value) if (Object.hasOwn(value, key)) total++;
  return total;
}

/**
 * A misspelt option would otherwise be ignored.
 * @template {Record<string, any>} T
 * @param {T} given
 * @param {readonly string[]} known
 */
export function options(given, known) {
  count("options", given);
  for (const key in given) if (Object.hasOwn(given, key)) constant("an option", key, known);
  return given;
}

/**
 * The caller's object to fill, or a new one. `ids.map(world.profile, world)` passes a number there.
 * @type {(into: unknown) => object}
 */
export const reused = (into) => (typeof into === "object" && into !== null ? into : {});
