// What one spoken sentence rests on.

import { html } from "../dom.js";
import { capitalised, percent, provenance, stance, words } from "../format.js";
import { address } from "../place.js";
import { card, newsLink, tag } from "./marks.js";
import { reasonList } from "./reasons.js";

/** @import { Ground, Mention } from "../replies.js" */

/** @type {(who: Mention, ground: Ground) => Element} */
export function groundCard(who, ground) {
  /** @type {(target: Mention | undefined) => string} */
  const mind = (target) => address({ view: "mind", who: who.id, of: target?.id ?? null });
  switch (ground.kind) {
    case "belief": {
      const { belief, text, real, happened } = ground;
      return card(
        belief.lying ? "A lie" : belief.believed ? "Belief" : "Not believed",
        happened,
        html("p", {}, newsLink(belief.news, capitalised(text))),
        html(
          "p",
          { class: "small" },
          real ? tag("true") : tag("not true", "failed"),
          [provenance(belief), stance(belief)].filter(Boolean).join(" · "),
          belief.forgiven > 0 && tag(`${percent(belief.forgiven)} forgiven`, "successful"),
        ),
      );
    }
    case "opinion":
      return card(
        "Opinion",
        html("a", { href: mind(ground.target) }, `of ${ground.target.name}`),
        reasonList(ground.reasons, ground.value, "Opinion"),
      );
    case "feeling": {
      const { emotion, about, strength } = ground.feeling;
      const text = `${capitalised(words(emotion))} of ${strength.toFixed(2)} · ${about.entity?.name ?? about.text ?? "something forgotten"}`;
      return card(
        "Feeling",
        "",
        html("a", { href: mind(about.entity) }, text),
        ground.cause && html("p", { class: "small" }, `It began with: ${ground.cause}`),
      );
    }
    case "relation":
      return card(
        "Relation",
        ground.ended && "ended",
        html(
          "a",
          { href: address({ view: "network", who: who.id }) },
          `${capitalised(words(ground.name))} · ${ground.target.name}`,
        ),
        html("p", { class: "small" }, `Strength ${ground.strength.toFixed(2)}, polarity ${ground.polarity.toFixed(2)}`),
      );
    case "plan":
      return card(
        "Plan",
        words(ground.status),
        html(
          "a",
          { href: address({ view: "plan", who: who.id, plan: ground.plan, node: ground.node }) },
          html("code", {}, ground.action),
        ),
        html("p", {}, [ground.text, ...ground.failures.map(capitalised)].join(" ")),
        ground.reasons.length > 0 && reasonList(ground.reasons, ground.value, "Its score now"),
      );
    default:
      return card(
        ground.section === "line" ? "A writer's line" : "Content",
        "",
        html("code", {}, `[${ground.section}.${ground.name}]`),
      );
  }
}
