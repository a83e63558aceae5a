// A group in place of a mind: how its members regard others, and how other groups regard it.

import { html } from "../dom.js";
import { capitalised } from "../format.js";
import { address } from "../place.js";
import { amount, card, entityLink, hint, regardList } from "./marks.js";
import { reasonList } from "./reasons.js";

/** @param {import("../replies.js").Reputations} reputations */
export function reputationColumns({ group, held, more, abroad, opened }) {
  /** @type {(key: string, ...cards: import("../dom.js").Child[]) => Element} */
  const column = (key, ...cards) => html("div", { class: "column", "data-key": `${key} ${group.id}` }, cards);
  return [
    column(
      "group",
      html(
        "section",
        { class: "card" },
        html("h1", {}, capitalised(group.name)),
        hint("A reputation is the mean of the opinions that a group's members have."),
      ),
      card(
        "Its own reputation",
        "with other groups",
        regardList(abroad, (other) => address({ who: other.id, of: group.id }), undefined),
      ),
    ),
    column(
      "reputations",
      card(
        "Reputations",
        more ? "the weightiest" : "strongest first",
        regardList(held, (target) => address({ who: group.id, of: target.id }), opened?.target),
      ),
    ),
    column(
      `reasons ${opened?.target.id}`,
      opened &&
        card(
          "Reasons",
          "",
          html(
            "h1",
            {},
            html("span", {}, "The reputation of ", entityLink(opened.target), ` with ${group.name}`),
            amount(opened.value),
          ),
          reasonList(opened.reasons, opened.value, "Reputation"),
        ),
    ),
  ];
}
