// One character's face, feelings, thoughts and opinions.

import { classes, html } from "../dom.js";
import { capitalised, percent, provenance, words } from "../format.js";
import { someCharacter } from "../parts/cast.js";
import { face } from "../parts/face.js";
import { amount, card, entityName, hint, meter, newsLink, notice, span, tag } from "../parts/marks.js";
import { opinionCards } from "../parts/opinion.js";
import { address, place } from "../place.js";
import { ask } from "../server.js";

/** @import { Feeling, Mind, Thought } from "../replies.js" */

/** @param {import("../parts/cast.js").Cast} cast */
export async function mindView(cast) {
  const who = place("who") ?? someCharacter(cast);
  if (!who) return notice("Choose a character");
  const mind = await ask("mind", { who, of: place("of") });
  const most = Math.max(...mind.thoughts.map(({ salience }) => salience), 1);
  /** @type {(rows: Element[], kind: string, none: string) => Element} */
  const list = (rows, kind, none) => (rows.length > 0 ? html("ul", { class: kind }, rows) : hint(none));
  /** @type {(shown: number, all: number, order: string) => string} */
  const note = (shown, all, order) => (shown < all ? `${shown} of ${all}, ${order}` : order);
  const opinions = mind.opinions.map(({ target, value }) => {
    const link = {
      href: address({ who: mind.who.id, of: target.id }),
      "aria-current": target.id === mind.opened?.target.id,
    };
    return html("li", { "data-key": target.id }, html("a", link, entityName(target), span(0, value), amount(value)));
  });
  const thoughts = mind.thoughts.map((held) => thought(held, most));
  return [
    html(
      "div",
      { class: "column" },
      portrait(mind),
      card(
        "Thoughts",
        note(thoughts.length, mind.thoughtCount, "by salience"),
        list(thoughts, "thoughts", "Nothing on their mind."),
      ),
      card(
        "Feelings",
        "",
        list(
          mind.feelings.map((held) => feeling(mind.who.id, held)),
          "feelings",
          "None.",
        ),
      ),
    ),
    html(
      "div",
      { class: "column" },
      card(
        "Opinions",
        note(opinions.length, mind.opinionCount, "strongest first"),
        list(opinions, "rows opinions", "None yet."),
      ),
    ),
    html("div", { class: "column" }, mind.opened && opinionCards(mind.who, mind.opened)),
  ];
}

/** @param {Mind} mind */
function portrait({ who, bubble, shapes, posture, mood }) {
  /** @param {Record<string, number>} weights */
  const ranked = (weights) => Object.entries(weights).sort((one, other) => other[1] - one[1]);
  const moods = ranked(mood)
    .slice(0, 5)
    .map(([name, value]) =>
      html("li", {}, capitalised(words(name)), meter(value), html("span", { class: "number" }, value.toFixed(2))),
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
      html("p", { class: classes("bubble", !bubble && "faint") }, bubble || "…"),
    ),
    moods.length > 0 && html("ul", { class: "mood", "aria-label": "Mood" }, moods),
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
function thought({ text, salience, knowledge, group }, most) {
  return html(
    "li",
    {},
    html("div", {}, knowledge ? newsLink(knowledge.news, text) : text),
    html(
      "div",
      { class: "small" },
      html("span", { class: "salience", title: `Salience ${salience.toFixed(2)}` }, meter(salience / most)),
      knowledge && `${provenance(knowledge)} · ${percent(knowledge.certainty)} sure`,
      knowledge?.disbelieved && tag("disproved"),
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
    {},
    html("span", {}, html("b", {}, capitalised(words(emotion))), " · ", subject, " ", group && tag("shared")),
    ended ? [html("span"), tag("ended")] : [meter(strength), html("span", { class: "number" }, strength.toFixed(2))],
  );
}
