// Talks to the program that serves the page.

/** @import { Replies } from "./replies.js" */

/** The world understood the query, and said no. Any other error means that it was not reached. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("the program has stopped");
  });
  const reply = await response.json();
  if (typeof reply.error !== "string") return reply;
  throw response.status === 503 ? new Error(reply.error) : new Refusal(reply.error);
}

/**
 * @template {keyof Replies} Name
 * @param {Name} query
 * @param {object} fields
 * @returns {Promise<Replies[Name]>}
 */
export const ask = (query, fields = {}) => post("query", { query, ...fields });

let previous = Promise.resolve();
let unfinished = 0;

/** Whether a query that changes something is under way. */
export const isWorking = () => unfinished > 0;

/** @param {number} change */
function countWork(change) {
  unfinished += change;
  document.body.classList.toggle("working", isWorking());
}

/**
 * Like `ask`, for a query that changes something. These run in the order given, and the page refreshes after each.
 * @template {keyof Replies} Name
 * @param {Name} query
 * @param {object} fields
 * @returns {Promise<Replies[Name] | null>} Null if it failed, which the page is then told.
 */
export function act(query, fields = {}) {
  countWork(1);
  const reply = previous.then(() => ask(query, fields)).finally(() => countWork(-1));
  const reported = reply.catch((error) => {
    dispatchEvent(new CustomEvent("failed", { detail: error.message }));
    return null;
  });
  previous = reported.then(() => void dispatchEvent(new Event("changed")));
  return reported;
}

/**
 * @param {([number, number] | null)[]} nodes Where each was last drawn.
 * @param {number[][]} links
 * @returns {Promise<[number, number][]>}
 */
export const arrange = async (nodes, links) => (await post("layout", { nodes, links })).positions;
