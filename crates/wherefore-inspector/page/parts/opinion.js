// One opinion opened up: its reasons, its course, and the feelings behind it.

import { html } from "../dom.js";
import { capitalised, counted, signed, words } from "../format.js";
import { address } from "../place.js";
import { course } from "./course.js";
import { amount, card, entityLink, hint, tag } from "./marks.js";
import { reasonList } from "./reasons.js";

/** @import { Mention, Opinion } from "../replies.js" */

/** @type {(who: Mention, opinion: Opinion) => import("../dom.js").Child} */
export const opinionCards = (who, opinion) => [
  card(
    "Reasons",
    "",
    html("h1", {}, html("span", {}, `What ${who.name} thinks of `, entityLink(opinion.target)), amount(opinion.value)),
    opinion.thinks && html("blockquote", {}, opinion.thinks),
    reasonList(opinion.reasons, opinion.value, "Opinion"),
    hint(`Care ${signed(opinion.care)}: how much it matters to ${who.name} what happens to ${opinion.target.name}.`),
  ),
  opinion.says &&
    card(
      "Would say",
      html("a", { href: address({ view: "talk", who: who.id }) }, "to a stranger"),
      html(
        "blockquote",
        {},
        opinion.says.text,
        " ",
        opinion.says.lies && tag("a lie", "failed"),
        opinion.says.withheld && tag("holds back"),
      ),
    ),
  card("Course", "each change, then fading alone", course(opinion)),
  card("Feeling history", `about ${opinion.target.name}`, history(opinion)),
];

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
