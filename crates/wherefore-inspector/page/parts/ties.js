// The panel beside the graph: the chosen entity with its ties, and the key.

import { html, svg } from "../dom.js";
import { capitalised, counted, words } from "../format.js";
import { address } from "../place.js";
import { amount, card, entityName, hint, sortMark, tag } from "./marks.js";

/** @import { Link, Mention, Network } from "../replies.js" */

/** @param {Network} network */
export function tiesPanel({ focus, nodes, links, viewer, centre }) {
  if (!focus) return [hint("Click an entity to see its ties. Double-click a character to open its mind."), key(viewer)];
  const entities = new Map(nodes.map((node) => [node.id, node]));
  const own = links.filter(({ from, to }) => from === focus.id || to === focus.id);
  const rows = own.map((link) => tie(link, entities, link.from === focus.id ? link.to : link.from));
  const ways = focus.sort === "character" && [
    html("a", { class: "button", href: address({ view: "mind" }) }, "Mind"),
    html("a", { class: "button", href: address({ view: "plan" }) }, "Plan"),
    viewer?.id !== focus.id && html("a", { class: "button", href: address({ viewer: focus.id }) }, "Their view"),
  ];
  const facts = focus.facts.map(([name, value]) => [html("dt", {}, words(name)), html("dd", {}, value)]);
  return [
    html(
      "div",
      { class: "profile" },
      html("h1", {}, capitalised(focus.name)),
      html("p", { class: "faint" }, `${focus.retired ? "retired " : ""}${focus.sort} · `, html("code", {}, focus.id)),
      ways && html("div", { class: "actions" }, ways),
      facts.length > 0 && html("dl", {}, facts),
    ),
    card(
      "Ties",
      centre ? `${own.length} in view` : own.length,
      rows.length > 0 ? html("ul", { class: "ties" }, rows) : hint("None."),
    ),
    key(viewer),
  ];
}

/**
 * @param {Link} link
 * @param {Map<string, Mention>} entities
 * @param {string} otherId
 */
function tie(link, entities, otherId) {
  const name = (/** @type {string} */ id) => capitalised(entities.get(id)?.name ?? id);
  const other = entities.get(otherId);
  const sides = link.sides.map(({ holder, kind, reverse, strength, polarity }) => {
    const target = holder === link.from ? link.to : link.from;
    const opens =
      entities.get(holder)?.sort === "character" ? address({ view: "mind", who: holder, of: target }) : null;
    const title = `Strength ${strength.toFixed(2)} × polarity ${polarity.toFixed(2)}`;
    const text = html("span", {}, `${name(holder)}: `, html("b", {}, words(kind)), reverse && " (far side)");
    return html("a", { class: "side", href: opens, title }, text, amount(strength * polarity));
  });
  return html(
    "li",
    {},
    html(
      "div",
      { class: "heading" },
      other && html("a", { href: address({ who: otherId }) }, entityName(other)),
      link.secret && tag("secret"),
      link.sides.some((side) => !side.valid) && tag("ended"),
      link.sides.length === 2 ? tag("full") : link.sides.length === 0 && tag("known of"),
    ),
    sides.length > 0
      ? sides
      : html("div", { class: "side" }, html("span", {}, `${name(link.from)}: `, html("b", {}, words(link.kind)))),
    link.origin && html("div", { class: "side" }, `Origin: ${link.origin}`),
  );
}

/** @param {Mention | null} viewer */
function key(viewer) {
  /** @type {(kind: string, path?: string) => Element} */
  const line = (kind, path = "M1 6h34") => svg("path", { class: kind, d: path, "--strength": 0.7 });
  /** @type {(text: string, ...shapes: Element[]) => Element} */
  const entry = (text, ...shapes) => html("li", {}, svg("svg", { class: "link", viewBox: "0 0 36 12" }, shapes), text);
  const entries = [
    entry("Positive; thicker is stronger", line("positive")),
    entry("Negative", line("negative")),
    !viewer && entry("Full: each half is one side's", line("positive", "M1 6h17"), line("negative", "M35 6H18")),
    entry(
      viewer ? "Towards whom" : "Semi: one side is aware",
      line("neutral", "M1 6h27"),
      line("head neutral", "M36 6 25 1.5v9z"),
    ),
    entry("Ended", line("ended")),
    viewer && entry("Known of; feelings unknown", line("unfelt")),
  ];
  const sorts = ["character", "group", "object", "place"].map((sort) =>
    html("span", { class: "name" }, sortMark(sort), sort),
  );
  return card(
    "Key",
    "",
    html("ul", { class: "key" }, entries),
    html("div", { class: "sorts" }, sorts),
    viewer && hint(`Numbers are the opinions of ${viewer.name}.`),
  );
}

/** @param {Network} network */
export function extent({ nodes, links, linkCount, entityCount, centre }) {
  const ties =
    links.length < linkCount
      ? `the strongest ${links.length} of ${counted(linkCount, "tie")}`
      : counted(linkCount, "tie");
  const entities = counted(entityCount, "entity", "entities");
  return centre ? `${nodes.length} of ${entities}, around ${centre.name} · ${ties}` : `${entities} · ${ties}`;
}
