// Each other file here holds one subject's calls, as a class that extends the one before.

import { files, options, whole } from "../arguments.js";
import { instantiate } from "../instance.js";
import { attach, Link } from "../link.js";
import { U32 } from "../structs.js";
import { Dialogue } from "./dialogue.js";

/** @import { WorldOptions } from "../types.js" */

/**
 * A society: its content, and everything that its characters know, feel and plan. Entities are named by id.
 * A refused call throws a `WhereforeError` and changes nothing. Nothing needs freeing.
 */
export class World extends Dialogue {
  /**
   * @private
   * @param {unknown} link
   */
  constructor(link) {
    if (!(link instanceof Link)) throw new TypeError("make a world with `await World.create()`");
    super();
    attach(this, link);
  }

  /** @param {WorldOptions} [given] */
  static async create(given = {}) {
    const { files: content = {}, seed = 0, wasm } = options(given, ["files", "seed", "wasm"]);
    const library = await instantiate(wasm);
    return new World(new Link(library, library.fetch(U32, "world_new", ...files(content), whole("seed", seed)).value));
  }
}
