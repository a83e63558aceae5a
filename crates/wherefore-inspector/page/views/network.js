// Who is tied to whom, in truth or as one character knows it.

import { html, select } from "../dom.js";
import { words } from "../format.js";
import { fit, magnify } from "../parts/camera.js";
import { showGraph } from "../parts/graph.js";
import { hint, notice } from "../parts/marks.js";
import { extent, key, tiesPanel } from "../parts/ties.js";
import { go, place, placeNumber } from "../place.js";
import { ask } from "../server.js";

const SIZES = [20, 50, 100, 200];

const closeKinds = () => document.querySelector(".kinds")?.removeAttribute("open");
addEventListener("pointerdown", ({ target }) => target instanceof Element && !target.closest(".kinds") && closeKinds());
addEventListener("keydown", (event) => event.key === "Escape" && closeKinds());

/** @param {import("../main.js").Visit} visit */
export async function networkView({ cast, entitle }) {
  const hidden = place("hidden")?.split(",") ?? [];
  const [ended, size] = [place("ended") !== null, placeNumber("size") ?? 50];
  const opinions = place("links") === "opinions";
  const network = await ask("network", { focus: place("who"), viewer: place("viewer"), opinions, ended, hidden, size });
  if (network.entityCount === 0) {
    return notice("This world is empty", hint("Type ", html("code", {}, "add character mara"), " in the console."));
  }
  await showGraph(network);
  entitle([network.focus?.name, network.viewer && `as known to ${network.viewer.name}`].filter(Boolean).join(" "));

  const characters = [network.viewer, ...cast, ...network.nodes].flatMap((entity) =>
    entity?.sort === "character" ? [entity] : [],
  );
  const viewers = new Map([["", "The truth"]]);
  for (const { id, name } of characters.toSorted((one, other) => one.name.localeCompare(other.name))) {
    viewers.set(id, `As known to ${name}`);
  }
  const seen = network.links.flatMap((link) => [link.kind, ...link.sides.map(({ kind }) => kind)]);
  const kinds = [...new Set([...seen, ...hidden])].sort().map((kind) => {
    const after = hidden.includes(kind) ? hidden.filter((other) => other !== kind) : [...hidden, kind];
    const onclick = () => go({ hidden: after.join() || null });
    return html(
      "button",
      { class: "chip", "data-key": kind, "aria-pressed": !hidden.includes(kind), onclick },
      words(kind),
    );
  });
  /** @type {[string, string][]} */
  const sizes = SIZES.map((count) => [String(count), `Up to ${count} entities`]);
  return [
    html(
      "div",
      { class: "stage" },
      html(
        "div",
        { class: "toolbar" },
        select("Whose view", [...viewers], network.viewer?.id ?? "", (id) => go({ viewer: id || null })),
        network.entityCount > SIZES[0] && select("Size", sizes, String(size), (count) => go({ size: count })),
        select(
          "What links show",
          [
            ["", "Relations"],
            ["opinions", "Strongest opinions"],
          ],
          opinions ? "opinions" : "",
          (links) => go({ links: links || null }),
        ),
        !opinions && [
          html(
            "details",
            { class: "kinds", "data-key": "kinds" },
            html("summary", { class: "button" }, hidden.length > 0 ? `Kinds, ${hidden.length} hidden` : "Kinds"),
            html(
              "div",
              { class: "chips", role: "group", "aria-label": "Kinds of relation" },
              kinds,
              hidden.length > 0 &&
                html("button", { class: "chip quiet", onclick: () => go({ hidden: null }) }, "Show all"),
            ),
          ),
          html("button", { "aria-pressed": ended, onclick: () => go({ ended: ended ? null : "yes" }) }, "Show ended"),
        ],
      ),
      html("div", {
        id: "graph",
        "data-key": "graph",
        "data-own": true,
        tabindex: 0,
        role: "group",
        "aria-label": "Graph",
      }),
      html(
        "div",
        { class: "footing" },
        html("div", {}, html("div", { id: "extent" }, extent(network)), key(network.viewer, opinions)),
        html(
          "div",
          { class: "joined" },
          html("button", { "aria-label": "Zoom out", onclick: () => magnify(1 / 1.4) }, "−"),
          html("button", { "aria-label": "Zoom in", onclick: () => magnify(1.4) }, "+"),
          html("button", { onclick: fit }, "Fit"),
        ),
      ),
    ),
    html(
      "aside",
      { class: "panel", "aria-label": "Details", "data-key": `ties ${network.focus?.id}` },
      tiesPanel(network),
    ),
  ];
}
