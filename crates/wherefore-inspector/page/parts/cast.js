// The searchable list of entities.

import { byId, html, render } from "../dom.js";
import { address, go, place } from "../place.js";
import { ask } from "../server.js";
import { entityName, hint } from "./marks.js";

/** @typedef {import("../replies.js").Replies["cast"]["entities"]} Cast */

const HEADINGS = { character: "Characters", group: "Groups", object: "Objects", place: "Places" };
const [search, list] = [/** @type {HTMLInputElement} */ (byId("search")), byId("entities")];

/**
 * Stays in the view if that can show such an entity.
 * @param {import("../replies.js").Mention} entity
 */
function choosing({ id, sort }) {
  const view = place("view") ?? "network";
  if (view === "story" || (sort === "group" && ["rumour", "mind"].includes(view))) return { who: id };
  if (sort !== "character") return { who: id, view: "network" };
  return view === "rumour" ? { who: id, view: "mind" } : { who: id };
}

/** @type {Cast} */
let listed = [];
/** The choice and the search for which the chosen row was last scrolled to. */
let revealed = "";
/** @type {string | undefined} */
let standIn;

/**
 * A search looks through the whole cast, so it is not repeated just because the game has moved on.
 * @param {boolean} asked Whether the user did something.
 */
export async function refreshCast(asked) {
  if (search.value && !asked) return listed;
  const viewer = (place("view") ?? "network") === "network" ? place("viewer") : null;
  const [text, chosen] = [search.value, place("who")];
  const { entities, more } = await ask("cast", { text, viewer });
  // The chosen one is listed even if the crowd leaves no room for it.
  if (more && !text && chosen && !entities.some(({ id }) => id === chosen)) {
    entities.unshift(...(await ask("cast", { text: chosen, viewer })).entities.filter(({ id }) => id === chosen));
  }
  listed = entities;
  // A search keeps its order, so that Enter opens the top row.
  const sections = text.trim()
    ? [{ heading: "Found", members: entities }]
    : Object.entries(HEADINGS).map(([sort, heading]) => ({
        heading,
        members: entities.filter((entity) => entity.sort === sort),
      }));
  // Tab stops once in the list, and the arrows move within it.
  const stop = entities.find(({ id }) => id === chosen) ?? sections.flatMap(({ members }) => members).at(0);
  /** @param {Cast[number]} entity */
  const row = (entity) => {
    const link = {
      href: address(choosing(entity)),
      title: entity.id,
      "aria-current": entity.id === chosen,
      tabindex: entity === stop ? 0 : -1,
    };
    return html(
      "li",
      { "data-key": entity.id },
      html("a", link, entityName(entity), entity.acting && html("span", { class: "tag" }, "plan")),
    );
  };
  render(
    list,
    sections.map(
      ({ heading, members }) =>
        members.length > 0 && [html("h2", {}, heading), html("ul", { class: "rows" }, members.map(row))],
    ),
    entities.length === 0 && hint(text ? "Nobody matches." : "Nobody is here yet."),
    more && hint("Search to find the rest."),
  );
  if (revealed !== JSON.stringify([chosen, text])) {
    if (text) list.scrollTop = 0;
    else list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
    revealed = JSON.stringify([chosen, text]);
  }
  return entities;
}

/**
 * The character that a view opens on when none is chosen. It stays the same one for as long as it is listed.
 * @param {Cast} cast
 */
export function someCharacter(cast) {
  const characters = cast.filter(({ sort, retired }) => sort === "character" && !retired);
  const first =
    characters.find(({ acting }) => acting) ?? characters.find(({ id }) => id !== "player") ?? characters.at(0);
  if (!characters.some(({ id }) => id === standIn)) standIn = first?.id;
  return standIn;
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [search, ...list.querySelectorAll("a")];
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  event.preventDefault();
}

byId("cast").addEventListener("keydown", moveFocus);
search.addEventListener("input", () => dispatchEvent(new Event("changed")));
byId("cast").addEventListener("keydown", async (event) => {
  if (event.key === "Escape") {
    search.value = "";
    dispatchEvent(new Event("changed"));
  } else if (event.key === "Enter" && event.target === search && search.value.trim()) {
    const [first] = await refreshCast(true).catch(() => []);
    if (!first) return;
    list.querySelector("a")?.focus();
    go(choosing(first));
  }
});
// Another view may be better served by another character.
addEventListener("hashchange", () => (standIn = undefined));
