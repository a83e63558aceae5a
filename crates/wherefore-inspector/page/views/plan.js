// A plan's tree, and the character's answers about any node of it.

import { classes, html, select } from "../dom.js";
import { capitalised, signed, words } from "../format.js";
import { someCharacter } from "../parts/cast.js";
import { dealingCards } from "../parts/dealings.js";
import { card, entityName, hint, notice, tag } from "../parts/marks.js";
import { address, go, place, placeNumber } from "../place.js";
import { act, ask } from "../server.js";

/** @import { Mention, Plan, Plans } from "../replies.js" */

/** @type {Record<string, string>} */
const SIGNS = { untried: "○", in_progress: "▶", successful: "✓", failed: "✕", moot: "–" };
const QUESTIONS = {
  why: "Why?",
  how: "How?",
  "could-have": "Could have?",
  "why-not": "Why not?",
  could: "Could you?",
  did: "Did you?",
  will: "Will you?",
  else: "What else could you do?",
};

/** In milliseconds. */
const DOUBLE_CLICK = 500;
let reportedAt = -Infinity;

/** @param {import("../main.js").Visit} visit */
export async function planView({ cast, entitle }) {
  const who = place("who") ?? someCharacter(cast);
  if (!who) return notice("Choose a character");
  const asking = place("asking") ?? "why";
  const reply = await ask("plan", { who, plan: placeNumber("plan"), node: placeNumber("node"), asking });
  entitle(reply.who.name);
  const dealings = dealingCards(reply);
  /** @param {import("../dom.js").Child[]} cards */
  const panel = (...cards) =>
    html("aside", { class: "panel", "aria-label": "Details", "data-key": `details ${who}` }, cards);
  if (!reply.opened) {
    const others = reply.others.map((other) =>
      html("a", { class: "button", href: address({ who: other.id }) }, entityName(other)),
    );
    const none = notice(
      `${reply.who.name} has no plan`,
      hint(
        "Give one with ",
        html("code", {}, "goal"),
        others.length > 0 ? " in the console, or see the plans of:" : " in the console.",
      ),
      html("div", { class: "actions" }, others),
    );
    return dealings.some(Boolean) ? [html("div", { class: "stage" }, none), panel(dealings)] : none;
  }
  return [
    html(
      "div",
      { class: "stage" },
      toolbar(reply, reply.opened),
      html("div", { class: "outline", "data-key": `outline ${who}` }, tree(reply.who, reply.opened)),
    ),
    panel(interview(reply.who, reply.opened, asking), dealings),
  ];
}

/** @type {(reply: Plans, opened: Plan) => Element} */
function toolbar({ who, plans, wants, ticket }, opened) {
  /** @type {[string, string][]} */
  const titles = plans.map(({ goal, stage, terms }, index) => [
    String(index),
    `${goal} · ${stage}${terms === "once" ? "" : `, ${terms}`}`,
  ]);
  const reports = ["done", "fail"].map((verdict) => {
    /** @param {Event} event */
    const onclick = ({ timeStamp }) => {
      // By the second click of a double one, the button may already stand for the next action.
      if (timeStamp - reportedAt < DOUBLE_CLICK) return;
      reportedAt = timeStamp;
      act("report", { who: who.id, ticket, verdict });
    };
    return html("button", { onclick }, capitalised(verdict));
  });
  return html(
    "div",
    { class: "toolbar" },
    html("h1", {}, capitalised(who.name)),
    select("Plan", titles, String(opened.plan), (plan) => go({ who: who.id, plan, node: null })),
    wants &&
      html(
        "div",
        { class: "wanted" },
        "Wants",
        html("code", {}, wants),
        html("div", { class: "joined", role: "group", "aria-label": "Report" }, reports),
      ),
  );
}

/** @param {string} status */
const statusTag = (status) =>
  tag([html("span", { "aria-hidden": true }, `${SIGNS[status] ?? ""} `), words(status)], status);

/** @type {(who: Mention, plan: Plan) => Element} */
function tree(who, { nodes, node: chosen, answers }) {
  const children = Map.groupBy(nodes.keys(), (index) => nodes[index].parent);
  /** @type {(parent: number | null) => Element} */
  const level = (parent) => html("ul", {}, children.get(parent)?.map(branch));
  /** @type {(index: number) => Element} */
  const branch = (index) => {
    const { link, action, status, text, by } = nodes[index];
    const attributes = {
      class: classes("action", status, answers[0]?.mentions.includes(index) && "mentioned"),
      href: address({ who: who.id, node: index, ...(place("asking") === "else" && { asking: null }) }),
      "aria-current": index === chosen,
    };
    const parts = [
      html("span", { class: "role" }, link),
      html("code", {}, action),
      statusTag(status),
      by && tag(`${["untried", "moot"].includes(status) ? "would ask" : "asked of"} ${by.name}`, "norm"),
      html("span", { class: "told" }, text),
    ];
    return html("li", {}, html("a", attributes, parts), children.has(index) && level(index));
  };
  return level(null);
}

/** @type {(who: Mention, plan: Plan, asking: string) => import("../dom.js").Child} */
function interview(who, { nodes, node, answers, refusal }, asking) {
  const { action, status, score, text, failures } = nodes[node];
  const questions = Object.entries(QUESTIONS).map(([word, label]) =>
    html("button", { "aria-pressed": word === asking, onclick: () => go({ asking: word }) }, label),
  );
  const replies = answers.map((answer, index) => [
    index > 0 && html("p", { class: "follow" }, "And why?"),
    html("blockquote", {}, answer.text, " ", answer.withheld && tag("holds back")),
  ]);
  return [
    html(
      "div",
      { class: "profile" },
      html("h1", {}, html("code", {}, action)),
      html("p", {}, statusTag(status), score !== 0 && html("span", { class: "faint" }, ` score ${signed(score)}`)),
      html("p", {}, text),
    ),
    failures.length > 0 &&
      card(
        "Failed attempts",
        failures.length,
        html(
          "ol",
          { class: "thoughts" },
          failures.map((failure) => html("li", {}, capitalised(failure))),
        ),
      ),
    card(
      "Ask",
      who.name,
      html("div", { class: "actions" }, questions),
      html("div", { class: "answers", "aria-live": "polite" }, refusal ? hint(refusal) : replies),
    ),
  ];
}
