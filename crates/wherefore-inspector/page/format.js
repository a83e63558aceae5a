// Numbers and names as the page writes them.

/**
 * With its sign, so that it reads without colour. Small amounts get a third decimal place.
 * @param {number} value
 */
export function signed(value) {
  const size = Math.abs(value);
  if (size < 0.0005) return "0.00";
  return `${value < 0 ? "−" : "+"}${size.toFixed(size < 0.00995 ? 3 : 2)}`;
}

/** @type {(value: number, places: number) => string} */
export function signedTo(value, places) {
  const digits = Math.abs(value).toFixed(places);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} name A name from content, such as `ex_spouse`. */
export const words = (name) => name.replaceAll("_", " ");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @type {(text: string, letters: number) => string} */
export const shortened = (text, letters) =>
  [...text].length > letters ? `${[...text].slice(0, letters - 1).join("")}…` : text;

/**
 * The class that colours an amount.
 * @param {number} value
 */
export const tone = (value) => (value >= 0.0005 ? "positive" : value <= -0.0005 ? "negative" : "neutral");

/**
 * How someone came by a thought.
 * @param {import("./replies.js").Belief} belief
 */
export function provenance({ source, teller, lying, corrected }) {
  if (lying) return "made it up";
  if (corrected) return teller ? `corrected by ${teller.name}` : "shown that it is untrue";
  if (teller) return `told by ${teller.name}`;
  return source === "saw" ? "saw it" : words(source);
}

/**
 * How someone stands to a thought. Empty where its provenance says all.
 * @param {import("./replies.js").Belief} belief
 */
export function stance({ believed, lying, corrected, certainty }) {
  if (believed) return `${percent(certainty)} sure`;
  return lying || corrected ? "" : "does not believe it";
}

/**
 * As the console reads a name.
 * @param {string} id
 */
export const quoted = (id) => (/^[\p{L}\p{N}_]+$/u.test(id) ? id : `"${id.replace(/["\\]/g, "\\$&")}"`);
