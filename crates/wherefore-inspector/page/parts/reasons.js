// Reasons as bars and amounts that can be seen to add up.

import { html } from "../dom.js";
import { capitalised, counted, percent, signedTo, tone, words } from "../format.js";
import { hint, newsLink, span, tag } from "./marks.js";

/** @import { Reason } from "../replies.js" */

/** As in the console, so many are always listed, and those after them that are fainter than this are summed. */
const [ALWAYS_LISTED, FAINTEST] = [3, 0.005];

/**
 * The rows that the console prints, and one more if their rounding has left a gap.
 * @type {(reasons: Reason[], value: number, places: number) => Reason[]}
 */
function printed(reasons, value, places) {
  /** @type {(rows: Reason[], read: (amount: number) => number) => number} */
  const sum = (rows, read) => rows.reduce((total, { amount }) => total + read(amount), 0);
  const rows = reasons.filter(({ amount }, rank) => rank < ALWAYS_LISTED || Math.abs(amount) >= FAINTEST || places > 2);
  const faint = reasons.filter((reason) => !rows.includes(reason));
  if (faint.length > 0)
    rows.push({ amount: sum(faint, Number), text: counted(faint.length, "fainter reason"), within: faint });
  /** @param {number} amount */
  const shown = (amount) => Number(amount.toFixed(places));
  const gap = shown(shown(value) - sum(rows, shown));
  return gap === 0 ? rows : [...rows, { amount: gap, text: "Rounding" }];
}

/**
 * Each bar starts where the last one ended.
 * @type {(reasons: Reason[], value: number, total: string) => Element}
 */
export function reasonList(reasons, value, total) {
  if (reasons.length === 0) return hint("Nothing counts for or against.");
  const isSmall = [value, ...reasons.map(({ amount }) => amount)].every((amount) => Math.abs(amount) < 0.00995);
  const places = isSmall ? 3 : 2;
  const all = printed(reasons, value, places);
  const totals = [0];
  for (const reason of all) totals.push(totals[totals.length - 1] + reason.amount);
  const reach = Math.max(...totals.map(Math.abs), 0.1) * 1.05;
  /** @param {number} amount */
  const number = (amount) => html("span", { class: `number ${tone(amount)}` }, signedTo(amount, places));
  const rows = all.map((reason, index) =>
    html(
      "li",
      { class: "reason" },
      wording(reason),
      span(totals[index], totals[index + 1], reach),
      number(reason.amount),
    ),
  );
  const sum = html("li", { class: "total" }, html("span", {}, total), span(0, value, reach), number(value));
  return html("ul", { class: "reasons" }, rows, sum);
}

/**
 * @param {Reason} reason
 * @returns {Element}
 */
function wording({ text, news, norm, forgiven, within }) {
  if (within) {
    const items = within.map((reason) => html("div", { class: "small" }, signedTo(reason.amount, 3), wording(reason)));
    return html("details", {}, html("summary", {}, text), items);
  }
  return html(
    "span",
    {},
    news ? newsLink(news, capitalised(text)) : capitalised(text),
    norm && [" ", tag(`norm: ${words(norm)}`, "norm")],
    forgiven ? [" ", tag(`${percent(forgiven)} forgiven`, "successful")] : null,
  );
}
