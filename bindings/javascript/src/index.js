export { DialogueAdapter } from "./dialogue.js";
export { WhereforeError } from "./error.js";
export { World } from "./world.js";
export * from "./types.js";
