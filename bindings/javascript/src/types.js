// Entities are named by their ids throughout.

/** @typedef {"character" | "group" | "object" | "place"} Sort */

/** @typedef {"once" | "standing" | "forced"} Terms On what terms a character takes up a goal. */

/** @typedef {"knowledge" | "relations" | "plans" | "quests"} Interest What a game can subscribe to. */

/** @typedef {number} News An event or one version of it. It goes stale once nobody knows of it, unless labelled. */

/** @typedef {Record<string, string | Uint8Array>} Files Text by file name. `.ftl` is Fluent, and any other is TOML. */

/** @typedef {Record<string, string>} Bindings Who fills each variable of a condition. */

/** @typedef {Readonly<{ source: string }>} Condition From `World.compile`, for that world only. */

/**
 * @typedef {object} WorldOptions
 * @property {Files} [files] Read in order, after the standard library.
 * @property {number | bigint} [seed] Decides every roll of chance. A whole number from 0 to 2⁶⁴ - 1; by default 0.
 * @property {BufferSource | WebAssembly.Module} [wasm] For when `wherefore.wasm` does not lie beside this module.
 */

/**
 * @typedef {object} EntityOptions
 * @property {Sort} [sort] By default a character.
 * @property {string} [name] What it is called in speech. By default, its id made readable.
 * @property {"she" | "he" | "they" | "it"} [pronouns]
 * @property {string} [class] A class from content, which supplies defaults.
 * @property {number | bigint} [handle] The game's own handle for it, from 0 to 2⁶⁴ - 1.
 */

/**
 * @typedef {object} EventOptions
 * @property {string} [at] Where it happens. The characters there see it.
 * @property {string[]} [seen] More witnesses.
 * @property {string[]} [unaware] Those who do not notice, even in a role.
 * @property {string} [label] A new label by which commands and conditions name it.
 * @property {number} [ago] How long ago it happened, in game seconds from 0 up.
 * @property {number} [scale] How big it is of its kind, 0 to 100. By default 1.
 * @property {boolean} [pinned] A pinned event never fades and is never forgotten.
 */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {Sort} sort
 * @property {bigint | null} handle
 * @property {string | null} place
 * @property {boolean} retired
 */

/**
 * @typedef {{ kind: "learned", who: string, news: News, teller: string | null }
 *   | { kind: "disbelieved", who: string, news: News }
 *   | { kind: "related", who: string, target: string }
 *   | { kind: "wants", who: string, ticket: number }
 *   | { kind: "planEnded", who: string, successful: boolean }
 *   | { kind: "quest", who: string, quest: string }} Change
 */

/** @typedef {{ action: string, roles: string[], ticket: number }} Want An action for the game to perform. */

/** @typedef {{ amount: number, text: string, line: string, news: News | null }} Reason One amount in an opinion. */

/** @typedef {{ name: string, text: string, line: string, bindings: Bindings }} Offer A reaction or a quest. */

/** @typedef {{ question: string, text: string, line: string }} Prompt In a menu: show `text`, and ask `question`. */

/**
 * @typedef {object} Face
 * @property {string} bubble What it feels most, in the first person, or empty.
 * @property {Record<string, number>} blendshapes Each from 0 to 1.
 * @property {Record<string, number>} posture Each from -1 to 1.
 */

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {string[]} lines The id of each sentence's line, which is the same in every language.
 * @property {boolean | null} verdict Yes or no. Null is maybe, or a question that is not one of yes or no.
 * @property {boolean} withheld It holds back, from distrust or to keep a secret.
 * @property {string | null} next The next why, to ask in turn.
 * @property {string | null} teller Whom it names as its source.
 * @property {News[]} revealed The thoughts that it gave away. `tell` makes the asker learn them.
 */

export {};
