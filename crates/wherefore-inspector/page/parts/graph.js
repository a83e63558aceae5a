// Draws the network. Nothing rests on colour alone: dislike is dashed, and a semi-relation has an arrow.

import { classes, render, svg } from "../dom.js";
import { capitalised, shortened, signed, tone, words } from "../format.js";
import { go } from "../place.js";
import { arrange } from "../server.js";
import { fit, follow, projection } from "./camera.js";
import { SHAPES } from "./marks.js";

/** @import { Link, Network, Side } from "../replies.js" */
/** @import { Point } from "./camera.js" */

/** The ties of the chosen entity are named on the drawing if it has no more than this. */
const MOST_NAMED_TIES = 10;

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
  const pairs = latest.links.map(({ from, to }) => [indexes.get(from), indexes.get(to)].sort().join());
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
  const spots = new Map(nodes.map(({ id }) => [id, { at: project(positions.get(id) ?? [0, 0]), ties: 0, radius: 0 }]));
  for (const spot of links.flatMap(({ from, to }) => [spots.get(from), spots.get(to)])) if (spot) spot.ties += 1;
  for (const spot of spots.values()) spot.radius = (crowded ? 4 : 8) + Math.min(Math.sqrt(spot.ties) * 1.3, 8);

  const own = links.filter(({ from, to }) => from === focus?.id || to === focus?.id);
  const near = new Set([focus?.id, ...own.flatMap(({ from, to }) => [from, to])]);
  /** @type {(id: string) => number} */
  const rank = (id) => (id === focus?.id ? 1e6 : near.has(id) ? 1e3 : 0) + (spots.get(id)?.ties ?? 0);
  const room = labelRoom();
  const named = new Set();
  for (const { id, name } of nodes.toSorted((one, other) => rank(other.id) - rank(one.id))) {
    const spot = spots.get(id);
    if (spot && room([spot.at[0], spot.at[1] + spot.radius + 10], shortened(name, 24))) named.add(id);
  }

  const bundles = Map.groupBy(links, ({ from, to }) => JSON.stringify([from, to].sort()));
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
      ondblclick: () => sort === "character" && go({ view: "mind", who: id }),
      /** @param {Event} event */
      onkeydown: (event) => event instanceof KeyboardEvent && ["Enter", " "].includes(event.key) && choose(),
    };
    return svg(
      "g",
      attributes,
      svg("circle", { class: "halo", r: radius + 6 }),
      svg("path", { d: SHAPES[sort], transform: `scale(${radius})` }),
      svg("text", { y: radius + 15 }, capitalised(shortened(name, 24))),
      Boolean(opinion) && svg("text", { class: `regard ${tone(opinion ?? 0)}`, y: -radius - 6 }, signed(opinion ?? 0)),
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

/**
 * A full relation is two halves, each drawn as the side nearest to it feels.
 * @param {Link} link
 * @param {{ at: Point, radius: number }} from
 * @param {{ at: Point, radius: number }} to
 * @param {number} bend Pixels to one side, to part ties between one pair.
 * @param {ReturnType<typeof labelRoom> | null} room Given if it should be named.
 */
function drawLink(link, from, to, bend, room) {
  /** @type {(one: Point, other: Point, share: number) => Point} */
  const between = ([x, y], other, share) => [x + (other[0] - x) * share, y + (other[1] - y) * share];
  /** @type {(one: Point, other: Point) => number} */
  const distance = (one, other) => Math.hypot(other[0] - one[0], other[1] - one[1]) || 1;
  const [[x, y], sideways] = [between(from.at, to.at, 0.5), bend / distance(from.at, to.at)];
  /** @type {Point} */
  const control = [x - (to.at[1] - from.at[1]) * sideways, y + (to.at[0] - from.at[0]) * sideways];
  const [start, end] = [from, to].map(({ at, radius }) => between(at, control, (radius + 3) / distance(at, control)));
  const [early, late] = [between(start, control, 0.5), between(end, control, 0.5)];
  const middle = between(early, late, 0.5);

  /** @type {(side: Side | undefined, path: string) => Element} */
  const stroke = (side, path) => svg("path", { class: sideClass(side), d: path, "--strength": side?.strength ?? 0 });
  const [near, far] = [link.from, link.to].map((id) => link.sides.find((side) => side.holder === id));
  const full = Boolean(near && far);
  const shapes = full
    ? [stroke(near, `M${start}Q${early} ${middle}`), stroke(far, `M${end}Q${late} ${middle}`)]
    : [stroke(near ?? far, `M${start}Q${control} ${end}`)];
  if (!full && !link.mutual) {
    const angle = (Math.atan2(end[1] - control[1], end[0] - control[0]) * 180) / Math.PI;
    const transform = `translate(${end}) rotate(${angle})`;
    shapes.push(svg("path", { class: `head ${sideClass(near ?? far)}`, d: "M2 0-9-4.5-9 4.5z", transform }));
  }
  const label = [...new Set([link.kind, ...link.sides.map(({ kind }) => kind)])].map(words).join(" / ");
  const kind = link.sides.length === 0 ? "heard" : full ? "full" : "semi";
  const text = room?.(middle, label) && svg("text", { x: middle[0], y: middle[1] + 4 }, label);
  return svg("g", { class: `link ${kind}` }, svg("title", {}, label), shapes, text);
}

/** @param {Side | undefined} side */
const sideClass = (side) => (!side ? "unfelt" : side.valid ? tone(side.polarity) : "ended");
