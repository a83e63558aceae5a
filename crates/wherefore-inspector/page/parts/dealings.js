// The requests and promises that a character is party to.

import { html } from "../dom.js";
import { capitalised } from "../format.js";
import { card, newsLink, tag } from "./marks.js";

/** @import { Dealing, Plans } from "../replies.js" */

/** @type {Record<string, string>} */
const TINTS = { asked: "in_progress", open: "in_progress", kept: "successful", broken: "failed", refused: "failed" };

/** @type {(dealing: Dealing, heading: string) => Element} */
function row({ news, action, status, due, offer, threat }, heading) {
  return html(
    "li",
    {},
    html("div", {}, newsLink(news, capitalised(heading))),
    html(
      "div",
      { class: "small" },
      tag(status, TINTS[status]),
      html("code", {}, action),
      due && ["asked", "open"].includes(status) && html("span", {}, `until ${due}`),
      offer && html("span", {}, "in return for ", html("code", {}, offer)),
      threat && html("span", {}, `or it will be told: ${threat}`),
    ),
  );
}

/** @param {Plans} plans */
export function dealingCards({ requests, promises }) {
  const asked = requests.map((request) =>
    row(request, `${request.taker.name} to ${request.giver.name}: “${request.text}”`),
  );
  const given = promises.map((promise) => row(promise, promise.text));
  return [
    asked.length > 0 && card("Requests", "waiting for an answer", html("ul", { class: "thoughts" }, asked)),
    given.length > 0 && card("Promises", "latest first", html("ul", { class: "thoughts" }, given)),
  ];
}
