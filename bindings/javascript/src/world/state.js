import { bytes, constant, files, flag, number, text, whole } from "../arguments.js";
import { linkOf } from "../link.js";
import * as struct from "../structs.js";

/** @import * as types from "../types.js" */

// In the order of their constants in wherefore.h.
const INTERESTS = ["knowledge", "relations", "plans", "quests"];
const UNLIMITED = 0xffff_ffff;

/** Saves, content, the console, and what a game does each frame. */
export class State {
  /** The whole state, for the game's own save. */
  save() {
    const link = linkOf(this);
    return link.reply((reply) => link.library.bytes(reply), "save");
  }

  /**
   * Replaces the state with a save's. Returns what could not be kept.
   * @param {Uint8Array} save
   */
  load(save) {
    return linkOf(this).warnings("load", bytes("save", save), save.length);
  }

  /**
   * Carries the running state over to patched content. Returns what could not be kept.
   * @param {types.Files} content
   */
  reload(content) {
    const link = linkOf(this);
    link.faceNames = undefined;
    return link.warnings("reload", ...files(content));
  }

  /**
   * A hash of the logical state, as 16 hexadecimal digits. It is the same through every binding.
   * @returns {string}
   */
  hash() {
    return linkOf(this).fetch(struct.U64, "hash").value.toString(16).padStart(16, "0");
  }

  /** @param {string} tag The language of all text from now on, such as `es` or `en-AU`. */
  setLanguage(tag) {
    linkOf(this).call("set_language", text("tag", tag));
  }

  /**
   * Runs one line of the console. Returns its `text` and its own fields, or null for a comment.
   * @param {string} line
   * @returns {{ text: string, [field: string]: any } | null}
   */
  run(line) {
    const link = linkOf(this);
    const json = (/** @type {number} */ reply) => link.library.fetch(struct.CONTENTS, "reply_contents", reply).json;
    return JSON.parse(link.reply(json, "run", text("line", line)) || "null");
  }

  /**
   * Lets game time pass, and returns whether all work is done. The rest waits, so the budget never alters a result.
   * @param {number} seconds
   * @param {number} [budget] The most tasks to do, each one character's chat or check.
   * @returns {boolean}
   */
  advance(seconds, budget = Infinity) {
    const tasks = budget === Infinity ? UNLIMITED : Math.min(Number(whole("budget", budget)), UNLIMITED);
    return linkOf(this).fetch(struct.BOOL, "advance", number("seconds", seconds), tasks).value;
  }

  /**
   * The game time up to which all work is done, in seconds since the world began.
   * @returns {number}
   */
  get now() {
    return linkOf(this).fetch(struct.F64, "now").value;
  }

  /**
   * Starts or stops queueing one kind of change for `drain`. None is queued at first.
   * @param {types.Interest} interest
   */
  subscribe(interest, on = true) {
    linkOf(this).call("subscribe", constant("interest", interest, INTERESTS), flag("on", on));
  }

  /** Takes the queued changes, oldest first. */
  drain() {
    const changes = [];
    for (let change; (change = linkOf(this).change());) changes.push(change);
    return changes;
  }

  /** Takes the warnings so far, such as commands in rules that were refused. */
  takeWarnings() {
    return linkOf(this).warnings("take_warnings");
  }
}
