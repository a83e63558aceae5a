// Who told whom, who believes which version, and what is trending.

import { classes, html } from "../dom.js";
import { capitalised, counted, percent, provenance, words } from "../format.js";
import { card, entityLink, hint, notice, tag } from "../parts/marks.js";
import { address, place, placeNumber } from "../place.js";
import { ask } from "../server.js";

/** @import { Holding, Rumours, Spread } from "../replies.js" */

export async function rumourView() {
  const { listed, opened, trends } = await ask("rumour", { news: placeNumber("news"), group: place("who") });
  if (!opened && trends.length === 0) {
    return notice(
      "There is no news yet",
      hint("Report an ", html("code", {}, "event"), " in the console, or step through a scene."),
    );
  }
  const items = listed.map(({ news, label, text, happened, versions }) =>
    html(
      "li",
      { "data-key": news },
      html(
        "a",
        { href: address({ news }), "aria-current": news === opened?.news },
        html("span", {}, capitalised(text)),
        html(
          "span",
          { class: "small" },
          label && html("code", {}, label),
          happened,
          versions > 1 && tag(`${versions} versions`),
        ),
      ),
    ),
  );
  const news = items.length > 0 ? html("ul", { class: "rows news" }, items) : hint("None yet.");
  return [
    html("div", { class: "column" }, card("News", "latest first", news)),
    html("div", { class: "column" }, opened && spreadCards(opened), trending(trends)),
  ];
}

/** @param {number} version */
const letter = (version) =>
  html("span", { class: `version tint${version % 4}` }, version < 26 ? String.fromCharCode(65 + version) : version + 1);

/** @param {Spread} spread */
function spreadCards({ text, happened, place: where, versions, holdings, holdingCount }) {
  const rows = versions.map(({ text: told, real, believers, corrected }, version) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, letter(version)),
      html("td", { class: "wide" }, capitalised(told), " ", real ? tag("true") : tag("not true", "failed")),
      [believers, corrected].map((count) => html("td", { class: "number" }, count)),
    ),
  );
  const head = html(
    "tr",
    {},
    ["", "", "Believe it", "Corrected"].map((heading) => html("th", { scope: "col" }, heading)),
  );
  const drawn =
    holdings.length < holdingCount ? `the first ${holdings.length} of ${holdingCount}` : "from left to right";
  return [
    card(
      "Versions",
      `${happened}${where ? `, at ${where.name}` : ""}`,
      html("h1", {}, capitalised(text)),
      html("table", { class: "versions" }, html("thead", {}, head), html("tbody", {}, rows)),
    ),
    card(
      "Who told whom",
      drawn,
      holdings.length > 0
        ? html("div", { class: "grapevine", tabindex: 0 }, grapevine(holdings))
        : hint("Nobody knows of it."),
    ),
  ];
}

/**
 * Each holding hangs from its teller's, of the same version if the teller has it.
 * @param {Holding[]} holdings
 */
function grapevine(holdings) {
  const byHolder = Map.groupBy(holdings, ({ holder }) => holder.id);
  const heard = Map.groupBy(holdings, (held) => {
    const tellers = (held.teller && byHolder.get(held.teller.id)) ?? [];
    return tellers.find(({ version }) => version === held.version) ?? tellers.at(0) ?? null;
  });
  const drawn = new Set();
  /** @type {(held: Holding, isRoot: boolean) => Element | null} */
  const branch = (held, isRoot) => {
    if (drawn.has(held)) return null;
    drawn.add(held);
    const listeners = (heard.get(held) ?? []).flatMap((listener) => branch(listener, false) ?? []);
    return html("li", {}, holder(held, isRoot), listeners.length > 0 && html("ul", {}, listeners));
  };
  // Tellings can form a ring, as when a correction comes back to the first teller. Any not reached start trees too.
  return html(
    "ul",
    {},
    [...(heard.get(null) ?? []), ...holdings].map((held) => branch(held, true)),
  );
}

/** @type {(held: Holding, isRoot: boolean) => Element} */
function holder(held, isRoot) {
  const stance = held.believed ? `${percent(held.certainty)} sure` : !held.lying && "does not believe it";
  // The teller of someone who has been corrected is whoever brought the correction.
  const notes = held.disbelieved
    ? [`✕ corrected${held.teller ? ` by ${held.teller.name}` : ""}`]
    : [(isRoot || held.lying) && provenance(held), stance, held.secret && !held.lying && "secret"];
  const attributes = {
    class: classes("holder", held.disbelieved && "corrected", !held.believed && "unconvinced"),
    href: address({ view: "mind", who: held.holder.id }),
    title: `${capitalised(provenance(held))}, ${held.learned}`,
  };
  const text = [
    html("b", {}, capitalised(held.holder.name)),
    html("span", { class: "small" }, notes.filter(Boolean).join(" · ")),
  ];
  return html("a", attributes, letter(held.version), html("span", {}, text));
}

/** @param {Rumours["trends"]} groups */
function trending(groups) {
  const lists = groups.map(({ group, trends }) => {
    const items = trends.map(({ subject, members, origin, began, feelings }) =>
      html(
        "li",
        {},
        html(
          "div",
          {},
          entityLink(subject),
          " ",
          feelings.map(({ emotion, strength }) => tag(`${words(emotion)} ${strength.toFixed(2)}`)),
        ),
        html("div", { class: "small" }, `${counted(members, "member")} · began with ${origin.name}, ${began}`),
      ),
    );
    return html(
      "div",
      {},
      html("h3", {}, capitalised(group.name), " ", html("code", { class: "faint" }, group.id)),
      html("ul", { class: "thoughts" }, items),
    );
  });
  return card(
    "Trending",
    "group thoughts",
    lists.length > 0 ? html("div", { class: "trends" }, lists) : hint("No group shares a thought."),
  );
}
