// Draws events on a lane for each character, in order from left to right, with a curve from each cause.

import { classes, svg } from "../dom.js";
import { capitalised, shortened, words } from "../format.js";
import { address } from "../place.js";

/** @import { History } from "../replies.js" */

/** In pixels: the room for names, kinds and dates, and the limits of a lane's height and of the gap between events. */
const ROOM = {
  left: 118,
  right: 44,
  top: 62,
  bottom: 24,
  lowest: 17,
  highest: 46,
  narrowest: 13,
  widest: 96,
};

/**
 * @param {History} history
 * @param {Set<number>} lit The events of the chain that is chosen.
 * @param {{ width: number, height: number }} space In pixels.
 * @param {(news: number) => string} href Where choosing an event leads.
 */
export function drawLanes({ lanes, events, trace }, lit, space, href) {
  // What no character had a part in goes on a last lane.
  const count = lanes.length + Number(events.some((event) => event.lanes.length === 0));
  /** @type {(value: number, least: number, most: number) => number} */
  const within = (value, least, most) => Math.floor(Math.min(Math.max(value, least), most));
  const gap = within((space.width - ROOM.left - ROOM.right) / events.length, ROOM.narrowest, ROOM.widest);
  const pitch = within((space.height - ROOM.top - ROOM.bottom) / count, ROOM.lowest, ROOM.highest);
  const [width, floor] = [
    Math.max(space.width, ROOM.left + gap * events.length + ROOM.right),
    ROOM.top + pitch * count,
  ];
  /** @param {number | undefined} lane */
  const level = (lane) => ROOM.top + pitch * ((lane ?? lanes.length) + 0.5);
  const spots = new Map(
    events.map((event, index) => [event.news, [ROOM.left + gap * (index + 0.5), level(event.lanes[0])]]),
  );

  const tracks = Array.from({ length: count }, (_, index) => {
    const [lane, y] = [lanes.at(index), level(index)];
    const name = svg(
      "text",
      { x: ROOM.left - 8, y: y + 4, "text-anchor": "end" },
      capitalised(shortened(lane?.name ?? "other events", 17)),
    );
    const label = lane
      ? svg("a", { href: address({ who: lane.id }), tabindex: -1 }, svg("title", {}, `Only ${lane.name}`), name)
      : name;
    return svg("g", { class: "lane" }, svg("path", { d: `M${ROOM.left} ${y}H${width - 8}` }), label);
  });

  const causes = events.flatMap(({ news, because }) =>
    because.map((cause) => {
      const [[x, y], from] = [spots.get(news) ?? [0, 0], spots.get(cause)];
      const kind = classes("cause", !from && "earlier", lit.has(news) && lit.has(cause) && "lit");
      if (!from) return svg("path", { class: kind, d: `M${x - 14} ${y - 8}Q${x - 5} ${y - 8} ${x} ${y}` });
      // The bow lifts it off a lane that it would run along.
      const [middle, bow] = [(from[0] + x) / 2, from[1] === y ? pitch * 0.7 : 0];
      return svg("path", { class: kind, d: `M${from}C${middle} ${from[1] - bow} ${middle} ${y - bow} ${x} ${y}` });
    }),
  );

  const marks = events.map(({ news, kind, text, time, real, hasDoer, lanes: parties }) => {
    const [x, y] = spots.get(news) ?? [0, 0];
    const levels = [y, ...parties.map(level)];
    const said = `${capitalised(time)}: ${text}${real ? "" : " (not true)"}`;
    const state = classes("event", lit.has(news) && "lit", !real && "untrue", !hasDoer && "befell");
    return svg(
      "a",
      { class: state, href: href(news), "data-key": news, "aria-label": said, "aria-current": news === trace?.news },
      svg("title", {}, said),
      svg("rect", { x: x - gap / 2, y: ROOM.top - 4, width: gap, height: floor - ROOM.top + 4, rx: 4 }),
      svg(
        "text",
        { transform: `translate(${x + 1} ${ROOM.top - 7}) rotate(-50)` },
        shortened(words(real ? kind : `lie: ${kind}`), 13),
      ),
      svg("path", { d: `M${x} ${Math.min(...levels)}V${Math.max(...levels)}` }),
      parties.slice(1).map((lane) => svg("circle", { class: "party", cx: x, cy: level(lane), r: 3 })),
      svg("circle", { class: "doer", cx: x, cy: y, r: 4.5 }),
    );
  });

  return svg(
    "svg",
    {
      class: classes("lanes", lit.size > 0 && "focused"),
      width,
      height: floor + ROOM.bottom,
      role: "group",
      "aria-label": "History",
    },
    tracks,
    dates(events, gap, floor),
    svg("g", { "aria-hidden": true }, causes),
    svg("g", {}, marks),
  );
}

/**
 * Events are spaced evenly, since many fall at one moment. A rule begins each day, and the busiest days are dated first.
 * @type {(events: History["events"], gap: number, floor: number) => Element}
 */
function dates(events, gap, floor) {
  const byDay = Map.groupBy(events.keys(), (index) => events[index].time.split(",")[0].replace(" the start", ""));
  /** @type {{ from: number, to: number }[]} */
  const taken = [];
  const days = [...byDay]
    .sort((one, other) => other[1].length - one[1].length)
    .map(([day, [first]]) => {
      const from = ROOM.left + gap * first;
      const to = from + day.length * 6.2 + 8;
      const hasRoom = taken.every((other) => other.to <= from || other.from >= to);
      if (hasRoom) taken.push({ from, to });
      return [
        svg("path", { d: `M${from} ${ROOM.top}V${floor + (hasRoom ? 16 : 0)}` }),
        hasRoom && svg("text", { x: from + 4, y: floor + 15 }, capitalised(day)),
      ];
    });
  return svg("g", { class: "dates" }, days);
}
