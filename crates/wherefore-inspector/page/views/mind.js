// One character's face, feelings, thoughts and opinions.

import { classes, html } from "../dom.js";
import { capitalised, percent, provenance, stance, words } from "../format.js";
import { someCharacter } from "../parts/cast.js";
import { face } from "../parts/face.js";
import { card, hint, meter, newsLink, notice, regardList, tag } from "../parts/marks.js";
import { opinionCards } from "../parts/opinion.js";
import { reputationColumns } from "../parts/reputation.js";
import { address, place } from "../place.js";
import { ask } from "../server.js";

/** @import { Feeling, Mind, Thought } from "../replies.js" */

/** @param {import("../main.js").Visit} visit */
export async function mindView({ cast, settle, entitle }) {
  const who = place("who") ?? someCharacter(cast);
  if (!who) return notice("Choose a character");
  const mind = await ask("mind", { who, of: place("of") });
  const [holder, target] = ["group" in mind ? mind.group : mind.who, mind.opened?.target];
  if (target) settle({ of: target.id });
  entitle(target ? `${holder.name} on ${target.name}` : holder.name);
  if ("group" in mind) return reputationColumns(mind);

  const most = Math.max(...mind.thoughts.map(({ salience }) => salience), 1);
  /** @type {(rows: Element[], kind: string, none: string) => Element} */
  const list = (rows, kind, none) =>
    rows.length > 0 ? html("ul", { class: kind, "data-steady": true }, rows) : hint(none);
  /** @type {(shown: number, all: number, order: string) => string} */
  const note = (shown, all, order) => (shown < all ? `${shown} of ${all}, ${order}` : order);
  // A column that is about someone else is a new one, and starts at its top.
  /** @type {(key: string, ...cards: import("../dom.js").Child[]) => Element} */
  const column = (key, ...cards) => html("div", { class: "column", "data-key": `${key} ${holder.id}` }, cards);
  const thoughts = mind.thoughts.map((held) => thought(held, most));
  const feelings = mind.feelings.map((held) => feeling(holder.id, held));
  const opinions = regardList(mind.opinions, (other) => address({ who: holder.id, of: other.id }), target);
  return [
    column(
      "thoughts",
      portrait(mind),
      card(
        "Thoughts",
        note(thoughts.length, mind.thoughtCount, "most pressing first"),
        list(thoughts, "thoughts", "Nothing on their mind."),
      ),
      card("Feelings", "", list(feelings, "feelings", "None.")),
    ),
    column("opinions", card("Opinions", note(mind.opinions.length, mind.opinionCount, "strongest first"), opinions)),
    column(`reasons ${target?.id}`, mind.opened && opinionCards(holder, mind.opened)),
  ];
}

/** @param {Mind} mind */
function portrait({ who, bubble, shapes, posture, mood }) {
  /** @param {Record<string, number>} weights */
  const ranked = (weights) => Object.entries(weights).sort((one, other) => other[1] - one[1]);
  const moods = ranked(mood)
    .slice(0, 5)
    .map(([name, value]) =>
      html(
        "li",
        { "data-key": name },
        capitalised(words(name)),
        meter(value),
        html("span", { class: "number" }, value.toFixed(2)),
      ),
    );
  const numbers = [...ranked(shapes), ...ranked(posture)].map(([name, value]) => [
    html("dt", {}, name),
    html("dd", { class: "number" }, value.toFixed(2)),
  ]);
  return html(
    "section",
    { class: "card portrait", "aria-label": "Portrait" },
    html("h1", {}, capitalised(who.name), who.retired && tag("retired")),
    html(
      "div",
      { class: "pose" },
      face(shapes),
      html("p", { class: classes("bubble", !bubble && "faint") }, html("span", {}, bubble || "…")),
    ),
    moods.length > 0 && html("ul", { class: "mood", "aria-label": "Mood", "data-steady": true }, moods),
    numbers.length > 0 &&
      html(
        "details",
        { "data-key": "numbers" },
        html("summary", {}, "Blend shapes and posture"),
        html("dl", {}, numbers),
      ),
  );
}

/** @type {(thought: Thought, most: number) => Element} */
function thought({ key, text, salience, knowledge, group }, most) {
  return html(
    "li",
    { "data-key": key },
    html("div", {}, knowledge ? newsLink(knowledge.news, text) : text),
    html(
      "div",
      { class: "small" },
      html("span", { class: "salience", title: `Salience ${salience.toFixed(2)}` }, meter(salience / most)),
      knowledge && [provenance(knowledge), stance(knowledge)].filter(Boolean).join(" · "),
      knowledge?.corrected && tag("disproved"),
      knowledge?.forgiven ? tag(`${percent(knowledge.forgiven)} forgiven`, "successful") : null,
      knowledge?.secret && tag("secret"),
      group && tag(`shared with ${group.name}`),
    ),
  );
}

/** @type {(who: string, feeling: Feeling) => Element} */
function feeling(who, { emotion, about, strength, ended, group }) {
  const subject = about.entity
    ? html("a", { href: address({ who, of: about.entity.id }) }, about.entity.name)
    : about.news && about.text
      ? newsLink(about.news, about.text)
      : "something forgotten";
  return html(
    "li",
    { "data-key": JSON.stringify([emotion, about.entity?.id ?? about.news, ended, group?.id]) },
    html("span", {}, html("b", {}, capitalised(words(emotion))), " · ", subject, " ", group && tag("shared")),
    ended ? [html("span"), tag("ended")] : [meter(strength), html("span", { class: "number" }, strength.toFixed(2))],
  );
}
