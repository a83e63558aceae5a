// The panel beside the graph: the chosen entity with its ties, and the key.

import { html, svg } from "../dom.js";
import { capitalised, counted, words } from "../format.js";
import { address } from "../place.js";
import { amount, card, entityName, hint, tag } from "./marks.js";

/** @import { Link, Mention, Network } from "../replies.js" */

/** @param {Network} network */
export function tiesPanel({ focus, nodes, links, viewer, centre }) {
  /** @param {string} id */
  const tiesOf = (id) => links.filter(({ from, to }) => from === id || to === id);
  if (!focus) {
    const counts = nodes
      .map((node) => ({ node, count: tiesOf(node.id).length }))
      .sort((one, other) => other.count - one.count);
    const busiest = counts
      .slice(0, 12)
      .map(({ node, count }) =>
        html(
          "li",
          { "data-key": node.id },
          html("a", { href: address({ who: node.id }) }, entityName(node), html("span", { class: "faint" }, count)),
        ),
      );
    return [
      hint("Click an entity to see its ties. Double-click a character to open its mind."),
      card("Most ties", "", html("ul", { class: "rows busiest", "data-steady": true }, busiest)),
    ];
  }
  if (viewer && !nodes.some(({ id }) => id === focus.id)) {
    return hint(`${capitalised(viewer.name)} knows of no tie or news that involves ${focus.name}.`);
  }
  const own = tiesOf(focus.id);
  const byOther = Map.groupBy(own, ({ from, to }) => (from === focus.id ? to : from));
  const others = [...byOther.keys()].flatMap((id) => nodes.find((node) => node.id === id) ?? []);
  const rows = others
    .sort((one, other) => one.sort.localeCompare(other.sort))
    .map((other) =>
      html(
        "li",
        {},
        html("a", { class: "other", href: address({ who: other.id }) }, entityName(other)),
        byOther.get(other.id)?.map((link) => tie(link, focus, other)),
      ),
    );
  /** @type {(text: string, changes: import("../place.js").Changes) => Element} */
  const way = (text, changes) => html("a", { class: "button", href: address(changes) }, text);
  const ways = {
    character: [
      way("Mind", { view: "mind" }),
      way("Plan", { view: "plan" }),
      way("Talk", { view: "talk" }),
      viewer?.id !== focus.id && way("Their view", { viewer: focus.id }),
    ],
    group: [way("Reputations", { view: "mind" })],
  }[focus.sort];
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
  ];
}

/**
 * A row for each side. The arrow says whose it is: away from the focus, or towards it.
 * @type {(link: Link, focus: Mention, other: Mention) => Element}
 */
function tie({ from, kind, sides, secret, origin }, focus, other) {
  /** @param {string} holder */
  const pair = (holder) => (holder === focus.id ? [focus, other] : [other, focus]);
  /** @param {string} holder */
  const arrow = (holder) =>
    html("span", { role: "img", "aria-label": `${pair(holder)[0].name}:` }, holder === focus.id ? "→" : "←");
  const ordered = sides.toSorted((side) => (side.holder === focus.id ? -1 : 1));
  const rows = ordered.map((side) => {
    const [holder, target] = pair(side.holder);
    const href = holder.sort === "character" ? address({ view: "mind", who: holder.id, of: target.id }) : null;
    const title = `As ${holder.name} sees it: strength ${side.strength.toFixed(2)}, polarity ${side.polarity.toFixed(2)}`;
    const text = html(
      "b",
      {},
      words(side.kind),
      side.reverse && html("span", { class: "faint" }, " (on the receiving end)"),
    );
    return html(
      "a",
      { class: "side", href, title },
      arrow(side.holder),
      text,
      secret && tag("secret"),
      side.valid ? amount(side.strength * side.polarity) : tag("ended"),
    );
  });
  return html(
    "div",
    { class: "tie" },
    rows.length > 0 ? rows : html("div", { class: "side" }, arrow(from), html("b", {}, words(kind)), tag("known of")),
    origin && html("div", { class: "side small" }, `Origin: ${origin}`),
  );
}

/** @type {(viewer: Mention | null, opinions: boolean) => Element} */
export function key(viewer, opinions) {
  /** @type {(kind: string, path?: string) => Element} */
  const line = (kind, path = "M1 6h26") => svg("path", { class: kind, d: path, "--strength": 0.7 });
  /** @type {(text: string, title: string, ...shapes: Element[]) => Element} */
  const entry = (text, title, ...shapes) =>
    html("li", { title }, svg("svg", { class: "link", viewBox: "0 0 28 12" }, shapes), text);
  const entries = [
    entry("positive", "Thicker is stronger", line("positive")),
    entry("negative", "Thicker is stronger", line("negative")),
    !viewer &&
      entry(
        "held by both",
        "Each half shows the side nearest to it",
        line("positive", "M1 6h12"),
        line("negative", "M28 6H13"),
      ),
    entry(
      "held by one",
      "From the side that holds it",
      line("neutral", "M1 6h19"),
      line("head neutral", "M28 6 17 1.5v9z"),
    ),
    !opinions && entry("ended", "Shown on request", line("ended")),
    viewer && !opinions && entry("known of", "What either side feels is not known", line("unfelt")),
  ];
  return html("ul", { class: "key", "aria-label": "Key" }, entries);
}

/** @param {Network} network */
export function extent({ nodes, links, linkCount, entityCount, centre }) {
  const ties =
    links.length < linkCount
      ? `the strongest ${links.length} of ${counted(linkCount, "tie")}`
      : counted(linkCount, "tie");
  const entities = counted(entityCount, "entity", "entities");
  const shown = nodes.length < entityCount ? `${nodes.length} of ${entities}` : entities;
  return `${shown}${centre ? `, around ${centre.name}` : ""} · ${ties}`;
}
