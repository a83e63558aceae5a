// WebAssembly takes any value for a number or an address without complaint, so each is checked here first.

import { WhereforeError } from "./error.js";
import { Structs } from "./library.js";
import { FILE } from "./structs.js";

/** @import { Files } from "./types.js" */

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

/** @type {<T>(name: string, value: T[]) => T[]} */
export const array = (name, value) => (Array.isArray(value) ? value : refuse(name, "an array", value));

/** @type {<T>(name: string, value: Record<string, T>) => [string, T][]} */
export const entries = (name, value) =>
  Object.prototype.toString.call(value) === "[object Object]"
    ? Object.entries(value)
    : refuse(name, "an object", value);

/** @type {<T>(check: (name: string, value: unknown) => T, name: string, value: unknown) => T | undefined} */
export const optional = (check, name, value) => (value === undefined ? undefined : check(name, value));

/**
 * @param {string} name
 * @param {unknown} value
 */
export function whole(name, value) {
  const big = Number.isSafeInteger(value) ? BigInt(/** @type {number} */ (value)) : value;
  return typeof big === "bigint" && BigInt.asUintN(64, big) === big
    ? big
    : refuse(name, "a whole number from 0", value);
}

/**
 * The number that wherefore.h has for a word, which is its position.
 * @param {string} name
 * @param {string} word
 * @param {readonly string[]} words
 */
export function constant(name, word, words) {
  return words.includes(word) ? words.indexOf(word) : refuse(name, `one of ${words.join(", ")}`, word);
}

/**
 * A misspelt option would otherwise be ignored.
 * @template {Record<string, any>} T
 * @param {T} given
 * @param {string[]} known
 */
export function options(given, known) {
  for (const [key] of entries("options", given)) constant("an option", key, known);
  return given;
}

/**
 * @param {Files} given
 * @returns {[Structs, number]}
 */
export function files(given) {
  const list = entries("files", given).map(([name, body]) => {
    const encoded = typeof body === "string" ? new TextEncoder().encode(body) : bytes(name, body);
    return { name, bytes: encoded, length: encoded.length };
  });
  return [new Structs(FILE, list), list.length];
}
