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
export function provenance({ source, teller, lying }) {
  if (lying) return "made it up";
  if (teller) return `told by ${teller.name}`;
  return source === "saw" ? "saw it" : words(source);
}
