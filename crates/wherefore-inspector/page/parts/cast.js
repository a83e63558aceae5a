// The searchable list of entities.

import { byId, html, render } from "../dom.js";
import { address, go, place } from "../place.js";
import { ask } from "../server.js";
import { entityName, hint } from "./marks.js";

/** @typedef {import("../replies.js").Replies["cast"]["entities"]} Cast */

const HEADINGS = { character: "Characters", group: "Groups", object: "Objects", place: "Places" };
const search = /** @type {HTMLInputElement} */ (byId("search"));

/**
 * Only characters have minds and plans, and only groups have a place in the rumour view.
 * @param {import("../replies.js").Mention} entity
 */
function choosing({ id, sort }) {
  if (sort === "group" && place("view") === "rumour") return { who: id };
  if (sort !== "character") return { who: id, view: "network" };
  return place("view") === "rumour" ? { who: id, view: "mind" } : { who: id };
}

/** @type {Cast} */
let listed = [];

/**
 * A search looks through the whole cast, so it is not repeated just because the game has moved on.
 * @param {boolean} asked Whether the user did something.
 */
export async function refreshCast(asked) {
  if (search.value && !asked) return listed;
  const { entities, more } = await ask("cast", { text: search.value });
  const namesakes = Map.groupBy(entities, ({ name }) => name);
  listed = entities;
  const chosen = place("who");
  const sections = Object.entries(HEADINGS).map(([sort, heading]) => {
    const items = entities
      .filter((entity) => entity.sort === sort)
      .map((entity) => {
        const link = { href: address(choosing(entity)), title: entity.id, "aria-current": entity.id === chosen };
        const acting = entity.acting && html("span", { class: "tag" }, "plan");
        return html(
          "li",
          { "data-key": entity.id },
          html(
            "a",
            link,
            entityName(entity),
            acting,
            namesakes.get(entity.name)?.length !== 1 && html("code", { class: "faint" }, entity.id),
          ),
        );
      });
    return items.length > 0 && [html("h2", {}, heading), html("ul", { class: "rows" }, items)];
  });
  const none = search.value ? "Nobody matches." : "Nobody is here yet.";
  render(byId("entities"), sections, entities.length === 0 && hint(none), more && hint("Search to find the rest."));
  return entities;
}

/**
 * The character that a view opens on when none is chosen.
 * @param {Cast} cast
 */
export const someCharacter = (cast) =>
  (cast.find((entity) => entity.acting) ?? cast.find((entity) => entity.sort === "character"))?.id;

search.addEventListener("input", () => dispatchEvent(new Event("changed")));
search.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  const [first] = await refreshCast(true).catch(() => []);
  if (first) go(choosing(first));
});
