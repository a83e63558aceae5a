// Who told whom, who believes which version, and what is trending.

import { html } from "../dom.js";
import { capitalised, counted, words } from "../format.js";
import { corrections, letter, tellings } from "../parts/grapevine.js";
import { card, entityLink, hint, notice, tag } from "../parts/marks.js";
import { address, place, placeNumber } from "../place.js";
import { ask } from "../server.js";

/** @import { Rumours, Spread } from "../replies.js" */

/** @type {Record<string, string>} */
const DRIFTS = {
  grew: "made it bigger",
  blurred: "left someone out",
  blamed: "put it on another",
  worsened: "made it worse",
};

/** @param {import("../main.js").Visit} visit */
export async function rumourView({ settle, entitle }) {
  const { listed, opened, trends } = await ask("rumour", { news: placeNumber("news"), group: place("who") });
  if (!opened && trends.length === 0) {
    return notice(
      "There is no news yet",
      hint("Report an ", html("code", {}, "event"), " in the console, or step through a scene."),
    );
  }
  if (opened) settle({ news: opened.news });
  entitle(opened?.text ?? "");
  const items = listed.map(({ news, label, text, real, happened, versions }) =>
    html(
      "li",
      { "data-key": news },
      html(
        "a",
        { href: address({ news }), "aria-current": news === opened?.news },
        html("span", {}, real ? capitalised(text) : `“${capitalised(text)}”`),
        html(
          "span",
          { class: "small" },
          !real && tag("not true", "failed"),
          label && html("code", {}, label),
          happened,
          versions > 1 && tag(`${versions} versions`),
        ),
      ),
    ),
  );
  const news = items.length > 0 ? html("ul", { class: "rows news", "data-steady": true }, items) : hint("None yet.");
  return [
    html("div", { class: "column" }, card("News", "latest first", news)),
    html(
      "div",
      { class: "column", "data-key": `spread ${opened?.news}` },
      opened && spreadCards(opened),
      trending(trends),
    ),
  ];
}

/** @param {Spread["versions"][number]} version */
function origin({ liar, changedBy, drift, scale }) {
  if (liar) return `${capitalised(liar.name)} made it up.`;
  if (!changedBy || !drift) return null;
  return `${capitalised(changedBy.name)} ${DRIFTS[drift] ?? "changed it"}${drift === "grew" ? `, to a scale of ${scale}` : ""}.`;
}

/** @param {Spread} spread */
function spreadCards({ news, text, real: happenedSo, happened, place: where, versions, holdings, holdingCount }) {
  const rows = versions.map((version, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, letter(index)),
      html(
        "td",
        { class: "wide" },
        capitalised(version.text),
        " ",
        version.real ? tag("true") : tag("not true", "failed"),
        html("div", { class: "small" }, origin(version)),
      ),
      [version.believers, version.corrected].map((count) => html("td", { class: "number" }, count)),
    ),
  );
  const head = html(
    "tr",
    {},
    ["", "", "Believe it", "Corrected"].map((heading) => html("th", { scope: "col" }, heading)),
  );
  const drawn =
    holdings.length < holdingCount ? `the first ${holdings.length} of ${holdingCount}` : "from left to right";
  const [corrected, story] = [
    corrections(holdings),
    address({ view: "story", event: news, who: null, until: null, story: null }),
  ];
  return [
    card(
      "Versions",
      [`${happened}${where ? `, at ${where.name}` : ""} · `, html("a", { href: story }, "what led to it")],
      html("h1", {}, happenedSo ? capitalised(text) : `“${capitalised(text)}”`),
      html("table", { class: "versions" }, html("thead", {}, head), html("tbody", {}, rows)),
    ),
    card(
      "Who told whom",
      drawn,
      tellings(holdings) ?? hint(corrected ? "Nobody was told that it is true." : "Nobody knows of it."),
    ),
    corrected && card("Who corrected whom", "from left to right", corrected),
  ];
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
