// Draws one tie. Nothing rests on colour alone: dislike is dashed, and a semi-relation has an arrow.

import { svg } from "../dom.js";
import { tone, words } from "../format.js";

/** @import { Link, Side } from "../replies.js" */
/** @import { Point } from "./camera.js" */

/**
 * A full relation is two halves, each drawn as the side nearest to it feels.
 * @param {Link} link
 * @param {{ at: Point, radius: number }} from
 * @param {{ at: Point, radius: number }} to
 * @param {number} bend Pixels to one side, to part ties between one pair.
 * @param {((at: Point, text: string) => boolean) | null} room Claims room for a label, if it should have one.
 */
export function drawLink(link, from, to, bend, room) {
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
  const text =
    link.kind !== "opinion" && room?.(middle, label) && svg("text", { x: middle[0], y: middle[1] + 4 }, label);
  return svg("g", { class: `link ${kind}` }, svg("title", {}, label), shapes, text);
}

/** @param {Side | undefined} side */
const sideClass = (side) => (!side ? "unfelt" : side.valid ? tone(side.polarity) : "ended");
