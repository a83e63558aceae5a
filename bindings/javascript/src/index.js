export { WhereforeError } from "./error.js";
export { World } from "./world/index.js";
export * from "./types.js";
