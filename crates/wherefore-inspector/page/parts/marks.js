// Small pieces that several views share.

import { classes, html, svg } from "../dom.js";
import { capitalised, signed, tone } from "../format.js";
import { address } from "../place.js";

/** @import { Child } from "../dom.js" */
/** @import { Mention } from "../replies.js" */

/**
 * Each sort has a shape of its own, about 2 units wide.
 * @type {Record<string, string>}
 */
export const SHAPES = {
  character: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  group: "M1.15 0 .58 1h-1.16L-1.15 0-.58-1h1.16z",
  object: "M0-1.1 1.1 0 0 1.1-1.1 0z",
  place: "M-.9-.9h1.8v1.8h-1.8z",
};

/** @param {string} sort */
export const sortMark = (sort) =>
  svg("svg", { class: "sort", viewBox: "-1.4 -1.4 2.8 2.8", "aria-hidden": true }, svg("path", { d: SHAPES[sort] }));

/**
 * A name that leads to a character's mind, or to anything else in the network.
 * @param {Mention} entity
 */
export const entityLink = ({ id, name, sort }) =>
  html("a", { href: address({ view: sort === "character" ? "mind" : "network", who: id }) }, name);

/** @param {Mention} entity */
export const entityName = ({ name, sort, retired }) =>
  html("span", { class: classes("name", retired && "retired") }, sortMark(sort), html("span", {}, capitalised(name)));

/** @type {(news: number, text: Child) => Element} */
export const newsLink = (news, text) => html("a", { href: address({ view: "rumour", news }) }, text);

/** @type {(text: Child, kind?: string) => Element} */
export const tag = (text, kind = "") => html("span", { class: classes("tag", kind) }, text);

/** @param {number} value */
export const amount = (value) => html("span", { class: `number ${tone(value)}` }, signed(value));

/** @param {number} share From 0 to 1. */
export const meter = (share) => html("span", { class: "track" }, html("span", { "--from": 0, "--to": share }));

/**
 * A bar between two values, on a scale from `-reach` to `reach`.
 * @param {number} from
 * @param {number} to
 */
export function span(from, to, reach = 1) {
  const [left, right] = [Math.min(from, to), Math.max(from, to)].map((value) => (value / reach + 1) / 2);
  return html(
    "span",
    { class: "track centred" },
    html("span", { class: tone(to - from), "--from": left, "--to": right }),
  );
}

/** @type {(title: string, aside: Child, ...content: Child[]) => Element} */
export const card = (title, aside, ...content) =>
  html(
    "section",
    { class: "card", "aria-label": title },
    html("header", {}, html("h2", {}, title), html("span", { class: "faint" }, aside)),
    content,
  );

/** @param {Child[]} text */
export const hint = (...text) => html("p", { class: "hint" }, text);

/**
 * In place of a whole view.
 * @type {(text: string, ...more: Child[]) => Element}
 */
export const notice = (text, ...more) => html("div", { class: "notice" }, html("h1", {}, capitalised(text)), more);

/**
 * A list of entities, each with an amount from -1 to 1.
 * @param {import("../replies.js").Regard[]} rows
 * @param {(entity: Mention) => string} href
 * @param {Mention | undefined} opened
 */
export function regardList(rows, href, opened) {
  const items = rows.map(({ target, value }) => {
    const link = { href: href(target), title: target.name, "aria-current": target.id === opened?.id };
    return html("li", { "data-key": target.id }, html("a", link, entityName(target), span(0, value), amount(value)));
  });
  return items.length > 0 ? html("ul", { class: "rows opinions", "data-steady": true }, items) : hint("None yet.");
}
