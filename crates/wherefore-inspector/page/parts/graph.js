// Draws the network.

import { classes, render, svg } from "../dom.js";
import { capitalised, shortened, signed, tone } from "../format.js";
import { go } from "../place.js";
import { arrange } from "../server.js";
import { fit, follow, projection, reveal } from "./camera.js";
import { drawLink } from "./link.js";
import { SHAPES } from "./marks.js";

/** @import { Network } from "../replies.js" */
/** @import { Point } from "./camera.js" */

/** The ties of the chosen entity are named on the drawing if it has no more than this. */
const MOST_NAMED_TIES = 10;
/** In letters. */
const LONGEST_NAME = 28;

/** @type {Map<string, Point>} */
let positions = new Map();
let [structure, centre, frame] = ["", "", 0];
/** @type {Network | null} */
let network = null;
/** @type {Element | null} */
let canvas = null;
let drawn = "";

const resizes = new ResizeObserver(() => schedule());
follow(schedule);

/**
 * Lays the network out again if who is tied to whom has changed, and draws it at the next frame.
 * @param {Network} latest
 */
export async function showGraph(latest) {
  const indexes = new Map(latest.nodes.map(({ id }, index) => [id, index]));
  // Dislike pulls nobody together, so that packs stand apart.
  const pulling = latest.links.filter(
    ({ kind, sides }) => kind !== "opinion" || sides.some(({ polarity }) => polarity > 0),
  );
  const pairs = pulling.map(({ from, to }) => [indexes.get(from), indexes.get(to)].sort().join());
  const links = [...new Set(pairs)].sort();
  const shape = JSON.stringify([[...indexes.keys()], links]);
  if (shape !== structure) {
    const before = latest.nodes.map(({ id }) => positions.get(id) ?? null);
    const after = await arrange(
      before,
      links.map((pair) => pair.split(",").map(Number)),
    );
    [positions, structure] = [new Map(latest.nodes.map(({ id }, index) => [id, after[index]])), shape];
  }
  if (centre !== (latest.centre?.id ?? "")) fit();
  [network, centre] = [latest, latest.centre?.id ?? ""];
  const text = JSON.stringify(latest);
  if (text !== drawn || !canvas?.isConnected) schedule();
  drawn = text;
}

function schedule() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    const found = document.getElementById("graph");
    if (found !== canvas) resizes.disconnect();
    if (found && found !== canvas) resizes.observe(found);
    canvas = found;
    if (canvas && network) render(canvas, drawing(network));
  });
}

/** @param {Network} shown */
function drawing({ nodes, links, focus, viewer }) {
  const project = projection([...positions.values()]);
  const crowded = nodes.length > 30;
  const spots = new Map(
    nodes.map(({ id }) => [id, { at: project(positions.get(id) ?? [0, 0]), ties: 0, radius: 0, pull: 0 }]),
  );
  for (const [from, to] of links.map((link) => [spots.get(link.from), spots.get(link.to)])) {
    if (!from || !to) continue;
    const downward = Math.sin(Math.atan2(to.at[1] - from.at[1], to.at[0] - from.at[0]));
    [from.ties, from.pull, to.ties, to.pull] = [from.ties + 1, from.pull + downward, to.ties + 1, to.pull - downward];
  }
  for (const spot of spots.values()) spot.radius = (crowded ? 4 : 8) + Math.min(Math.sqrt(spot.ties) * 1.3, 8);

  const own = links.filter(({ from, to }) => from === focus?.id || to === focus?.id);
  const near = new Set([focus?.id, ...own.flatMap(({ from, to }) => [from, to])]);
  /** @type {(id: string) => number} */
  const rank = (id) => (id === focus?.id ? 1e6 : near.has(id) ? 1e3 : 0) + (spots.get(id)?.ties ?? 0);
  const room = labelRoom();
  /** @type {Map<string, number>} How far below its node each name is, if there is room for it. */
  const named = new Map();
  for (const { id, name, opinion } of nodes.toSorted((one, other) => rank(other.id) - rank(one.id))) {
    const spot = spots.get(id);
    if (!spot) continue;
    const reach = spot.radius + (id === focus?.id ? 4 : 0);
    const [below, above] = [reach + 15, -reach - 7];
    const text = shortened(name, LONGEST_NAME) + (opinion ? signed(opinion) : "");
    // A name goes on the side away from its ties, where it hides no arrow.
    const offset = (spot.pull > 0.3 ? [above, below] : [below, above]).find((y) =>
      room([spot.at[0], spot.at[1] + y - 4], text),
    );
    if (offset) named.set(id, offset);
  }

  for (const { at } of spots.values()) room(at, "node");

  // The server puts the focus and the strongest first, and they are drawn on top.
  const bundles = Map.groupBy([...links].reverse(), ({ from, to }) => JSON.stringify([from, to].sort()));
  const lines = [...bundles.values()].flatMap((bundle) =>
    bundle.map((link, index) => {
      const [from, to] = [spots.get(link.from), spots.get(link.to)];
      if (!from || !to) return null;
      const bend = (index - (bundle.length - 1) / 2) * 44 * (link.from < link.to ? 1 : -1);
      const chosen = own.includes(link);
      const line = drawLink(link, from, to, bend, chosen && own.length <= MOST_NAMED_TIES ? room : null);
      line.classList.toggle("dim", Boolean(focus) && !chosen);
      return line;
    }),
  );
  const marks = nodes.map(({ id, name, sort, retired, opinion }) => {
    const { at, radius } = spots.get(id) ?? { at: [0, 0], radius: 0 };
    const state = [id === focus?.id && "chosen", id === viewer?.id && "viewer", focus && !near.has(id) && "dim"];
    const choose = () => go({ who: id });
    const attributes = {
      class: classes("node", sort, retired && "retired", !named.has(id) && "unnamed", ...state),
      transform: `translate(${at})`,
      "data-key": id,
      "aria-label": name,
      role: "button",
      tabindex: 0,
      onclick: choose,
      /** @param {Event} event */
      onfocusin: ({ target }) => target instanceof Element && target.matches(":focus-visible") && reveal(at),
      ondblclick: () => sort === "character" && go({ view: "mind", who: id }),
      /** @param {Event} event */
      onkeydown: (event) => event instanceof KeyboardEvent && ["Enter", " "].includes(event.key) && choose(),
    };
    return svg(
      "g",
      attributes,
      svg("circle", { class: "halo", r: radius + 6 }),
      svg("path", { d: SHAPES[sort], transform: `scale(${radius})` }),
      svg(
        "text",
        { y: named.get(id) ?? radius + 15 },
        capitalised(shortened(name, LONGEST_NAME)),
        opinion ? svg("tspan", { class: `regard ${tone(opinion)}`, dx: 4 }, signed(opinion)) : null,
      ),
    );
  });
  return svg(
    "svg",
    { class: classes(crowded && "crowded"), onclick: () => !centre && go({ who: null }) },
    svg("g", { "aria-hidden": true }, lines),
    svg("g", {}, marks),
  );
}

/** Hands out room for labels, first come first served, so that none overlap. */
function labelRoom() {
  /** @type {{ at: Point, half: number }[]} */
  const taken = [];
  return (/** @type {Point} */ at, /** @type {string} */ text) => {
    const half = text.length * 3.3 + 3;
    const clear = taken.every(
      (other) => Math.abs(other.at[0] - at[0]) > other.half + half || Math.abs(other.at[1] - at[1]) > 14,
    );
    if (clear) taken.push({ at, half });
    return clear;
  };
}
