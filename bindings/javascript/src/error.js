/** In the order of the statuses in wherefore.h, from 1. */
export const KINDS = /** @type {const} */ ([
  "unknown",
  "invalid",
  "syntax",
  "content",
  "save",
  "limit",
  "argument",
  "handle",
  "command",
  "system",
  "internal",
]);

/** A call was refused, and has changed nothing. */
export class WhereforeError extends Error {
  name = "WhereforeError";

  /**
   * @param {typeof KINDS[number]} kind
   * @param {string} message
   * @param {ErrorOptions & { refusal?: import("./generated/types.js").Refusal }} [options]
   */
  constructor(kind, message, options) {
    super(message, options);
    /** The broad cause. After `internal`, the world refuses all further calls. */
    this.kind = kind;
    /** The exact cause, where it is one that a game may want to handle. */
    this.refusal = options?.refusal ?? null;
  }
}
