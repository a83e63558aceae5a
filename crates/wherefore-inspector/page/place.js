// Where in the inspector the user is. It lives in the address, so Back, reloading and bookmarks all work.

/**
 * @typedef {"view" | "who" | "of" | "news" | "plan" | "node" | "asking" | "viewer" | "links" | "ended" | "hidden" | "size"
 *   | "event" | "until" | "story" | "by" | "voice"} Key
 * @typedef {Partial<Record<Key, string | number | null>>} Changes Null takes a key out.
 */

/** These belong to one character. */
const PERSONAL = ["of", "plan", "node", "until", "story", "voice"];

const current = () => new URLSearchParams(location.hash.slice(1));

/** @param {Key} key */
export const place = (key) => current().get(key);

/** @param {Key} key */
export const placeNumber = (key) => (/^\d{1,9}$/.test(place(key) ?? "") ? Number(place(key)) : null);

/**
 * The address of this place with some keys changed.
 * @param {Changes} changes
 */
export function address(changes) {
  const keys = current();
  if ("who" in changes && changes.who !== keys.get("who")) PERSONAL.forEach((key) => keys.delete(key));
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) keys.delete(key);
    else keys.set(key, String(value));
  }
  return `#${keys}`;
}

/** @param {Changes} changes */
export function go(changes) {
  location.hash = address(changes);
}
