// One opinion opened up: its reasons, its course, and the feelings behind it.

import { html } from "../dom.js";
import { capitalised, counted, signed, words } from "../format.js";
import { course } from "./course.js";
import { amount, card, entityLink, hint, newsLink, span } from "./marks.js";

/** @import { Mention, Opinion } from "../replies.js" */

/** @type {(who: Mention, opinion: Opinion) => Element[]} */
export const opinionCards = (who, opinion) => [
  card(
    "Reasons",
    `care ${signed(opinion.care)}`,
    html("h1", {}, html("span", {}, `What ${who.name} thinks of `, entityLink(opinion.target)), amount(opinion.value)),
    opinion.says && html("blockquote", {}, opinion.says),
    reasons(opinion),
  ),
  card("Course", "each change, then fading alone", course(opinion)),
  card("Feeling history", `about ${opinion.target.name}`, history(opinion)),
];

/**
 * Each bar starts where the last one ended, so they can be seen to add up.
 * @param {Opinion} opinion
 */
function reasons({ reasons: all, value }) {
  if (all.length === 0) return hint("Nothing counts for or against.");
  const totals = [0];
  for (const reason of all) totals.push(totals[totals.length - 1] + reason.amount);
  const reach = Math.max(...totals.map(Math.abs), 0.1) * 1.05;
  const rows = all.map(({ text, news, amount: share }, index) =>
    html(
      "li",
      { class: "reason" },
      html("span", {}, news ? newsLink(news, capitalised(text)) : capitalised(text)),
      span(totals[index], totals[index + 1], reach),
      amount(share),
    ),
  );
  const total = html("li", { class: "total" }, html("span", {}, "Opinion"), span(0, value, reach), amount(value));
  return html("ul", { class: "reasons" }, rows, total);
}

/** @param {Opinion} opinion */
function history({ history: rows }) {
  if (rows.length === 0) return hint("Nothing has been felt.");
  const headings = [counted(rows[0].occasions, "occasion"), "", "▮ Mean", "▯ Max", "● Now"];
  const body = rows.map(({ dimension, mean, max, now }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, capitalised(words(dimension))),
      html(
        "td",
        { class: "wide" },
        html(
          "span",
          { class: "track recalled" },
          html("span", { class: "max", "--from": 0, "--to": max }),
          html("span", { "--from": 0, "--to": mean }),
          html("span", { class: "now", "--from": now, "--to": now }),
        ),
      ),
      [mean, max, now].map((value) => html("td", { class: "number" }, value.toFixed(2))),
    ),
  );
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      headings.map((heading) => html("th", { scope: "col" }, heading)),
    ),
  );
  return html("table", { class: "history" }, head, html("tbody", {}, body));
}
