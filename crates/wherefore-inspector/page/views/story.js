// What really happened and why, and the stories that are found in it.

import { byId, html } from "../dom.js";
import { capitalised, counted, words } from "../format.js";
import { drawLanes } from "../parts/lanes.js";
import { card, hint, newsLink, notice, tag } from "../parts/marks.js";
import { address, go, place, placeNumber } from "../place.js";
import { ask } from "../server.js";

/** @import { History, Story } from "../replies.js" */

/** Pixels of the view that the panel, and the toolbar with the key, take from the lanes. */
const TAKEN = { width: 352, height: 78 };

/**
 * The story that is chosen. It stays listed when better ones have pushed it out.
 * @type {Story | undefined}
 */
let opened;

new ResizeObserver(() => place("view") === "story" && dispatchEvent(new Event("changed"))).observe(byId("view"));

/** @param {import("../main.js").Visit} visit */
export async function storyView({ entitle }) {
  const [who, event] = [place("who"), placeNumber("event")];
  const chain =
    place("story")
      ?.match(/\d{1,9}/g)
      ?.map(Number) ?? [];
  const history = await ask("story", { who, event, until: placeNumber("until"), story: chain });
  if (history.events.length === 0 && !history.who) {
    return notice(
      "Nothing has happened yet",
      hint("Press Play, step through a scene, or report an ", html("code", {}, "event"), "."),
    );
  }
  const { stories, refusal } = await ask("stories", { who });
  // A chain of which some has been undone is no longer that story.
  const isWhole = chain.every((news) => history.events.some((shown) => shown.news === news));
  opened = [...stories, opened].find((story) => isWhole && story?.events.join() === chain.join());
  if (opened && !stories.includes(opened)) stories.unshift(opened);
  entitle(opened?.title ?? history.trace?.text ?? history.who?.name ?? "");

  const { trace, stretch } = history;
  const traced = trace ? [trace.news, ...trace.steps.flatMap(({ news }) => news ?? [])] : [];
  // Choosing an event must not move the stretch that it was chosen in.
  const until = stretch && place("until") === null && event === null ? null : (stretch?.until ?? null);
  const space = { width: byId("view").clientWidth - TAKEN.width, height: byId("view").clientHeight - TAKEN.height };
  const drawing =
    history.events.length > 0
      ? drawLanes(history, new Set(stretch ? traced : chain), space, (news) => address({ event: news, until }))
      : hint("They have had no part in anything yet.");
  return [
    html("div", { class: "stage" }, toolbar(history), html("div", { class: "sheet" }, drawing), key()),
    html(
      "aside",
      { class: "panel", "aria-label": "Details", "data-key": `details ${trace?.news}` },
      trace && traceCard(trace, history),
      card("Stories", "best first", stories.length > 0 ? storyList(stories) : hint(refusal ?? noStories(history))),
    ),
  ];
}

/** @param {History} history */
const noStories = ({ keepsHistory }) =>
  keepsHistory
    ? "None has been found yet."
    : "Stories and traces need edition 2. The lanes show the news that someone still remembers.";

/** @param {History} history */
function toolbar({ who, stretch, eventCount }) {
  /** @type {(text: string, until: number | null) => Element} */
  const page = (text, until) => html("button", { disabled: until === null, onclick: () => go({ until }) }, text);
  const latest = html(
    "button",
    { disabled: !stretch?.later, onclick: () => go({ until: null, event: null }) },
    "Latest",
  );
  return html(
    "div",
    { class: "toolbar" },
    html("h1", {}, who ? capitalised(who.name) : "Everyone"),
    who && html("a", { class: "button", href: address({ who: null }) }, "Show everyone"),
    stretch
      ? [
          html(
            "span",
            { class: "faint count" },
            eventCount > 0 &&
              `${stretch.first.toLocaleString("en")} to ${stretch.last.toLocaleString("en")} of ${counted(eventCount, "event")}`,
          ),
          html("div", { class: "joined" }, page("Earlier", stretch.earlier), page("Later", stretch.later), latest),
        ]
      : [
          html("span", { class: "faint count" }, "One story, among the doings of its people"),
          html("a", { class: "button", href: address({ story: null, event: null }) }, "Close the story"),
        ],
  );
}

const key = () =>
  html(
    "p",
    { class: "footing" },
    "● did it   ○ had a part in it   ⌒ from a cause to what it led to, dashed if the cause is not shown",
  );

/** @param {Story[]} stories */
function storyList(stories) {
  const items = stories.map((story) => {
    const { name, title, text, events } = story;
    const link = { href: address({ story: events.join(), event: null }), "aria-current": story === opened };
    return html(
      "li",
      { "data-key": `${name} ${events}` },
      html(
        "a",
        link,
        html("b", {}, title),
        html("span", { class: "small" }, name && tag(words(name)), counted(events.length, "event")),
        story === opened && html("p", {}, text),
      ),
    );
  });
  return html("ul", { class: "rows news stories", "data-steady": true }, items);
}

/** @type {(trace: NonNullable<History["trace"]>, history: History) => Element} */
function traceCard({ news, text, time, real, steps }, { events }) {
  const items = steps.map((step) => {
    const isShown = events.some((event) => event.news === step.news);
    const href =
      step.news && address(isShown ? { event: step.news } : { event: step.news, until: null, story: null, who: null });
    return html("li", { "--depth": Math.min(step.depth, 8) }, href ? html("a", { href }, step.text) : step.text);
  });
  return card(
    "Trace",
    html("a", { href: address({ event: null }) }, "close"),
    html("h1", {}, capitalised(text), " ", !real && tag("not true", "failed")),
    html("p", { class: "small" }, capitalised(time), newsLink(news, "who knows of it")),
    items.length > 0 && html("ol", { class: "trace" }, items),
  );
}
