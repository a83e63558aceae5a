// Pans and zooms the graph. Positions are projected, not scaled, so names keep their size.

/** @typedef {[number, number]} Point */

/** Pixels kept clear around the drawing. */
const MARGIN = { x: 80, top: 36, bottom: 40 };
/** Times the size that fits. */
const ZOOM = { least: 0.5, most: 12 };

let [zoom, panX, panY] = [1, 0, 0];
/** @type {() => void} */
let redraw = () => {};
/** @type {{ x: number, y: number, moved: boolean } | null} */
let drag = null;

const canvas = () => document.getElementById("graph");

/** @param {() => void} draw Called whenever the camera moves. */
export function follow(draw) {
  redraw = draw;
}

export function fit() {
  [zoom, panX, panY] = [1, 0, 0];
  redraw();
}

/**
 * @param {number} factor
 * @param {Point} fixed The point that stays put, in pixels from the middle.
 */
export function magnify(factor, [x, y] = [0, 0]) {
  const change = Math.min(Math.max(zoom * factor, ZOOM.least), ZOOM.most) / zoom;
  [zoom, panX, panY] = [zoom * change, x + (panX - x) * change, y + (panY - y) * change];
  redraw();
}

/**
 * Pans just far enough to bring a point on to the canvas.
 * @param {Point} point In pixels, as drawn.
 */
export function reveal([x, y]) {
  const { width, height } = canvas()?.getBoundingClientRect() ?? { width: 0, height: 0 };
  const shiftX = Math.min(Math.max(x, MARGIN.x), width - MARGIN.x) - x;
  const shiftY = Math.min(Math.max(y, MARGIN.top), height - MARGIN.bottom) - y;
  [panX, panY] = [panX + shiftX, panY + shiftY];
  if (shiftX || shiftY) redraw();
}

/**
 * Turns laid-out positions into pixels.
 * @param {Point[]} points All of them, which fill the canvas at a zoom of 1.
 * @returns {(point: Point) => Point}
 */
export function projection(points) {
  const { width, height } = canvas()?.getBoundingClientRect() ?? { width: 0, height: 0 };
  const room = [width - 2 * MARGIN.x, height - MARGIN.top - MARGIN.bottom];
  const axes = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: Math.min(Math.max(room[axis], 1) / (most - least + 1), 1.5) };
  });
  // Stretching one axis a little makes better use of a wide window.
  const [scaleX, scaleY] = axes.map(({ scale }) => zoom * Math.min(scale, 1.6 * axes[0].scale, 1.6 * axes[1].scale));
  return ([x, y]) => [
    Math.round(width / 2 + panX + (x - axes[0].middle) * scaleX),
    Math.round((height + MARGIN.top - MARGIN.bottom) / 2 + panY + (y - axes[1].middle) * scaleY),
  ];
}

/** @param {Event} event */
const isOnCanvas = (event) => event.target instanceof Node && Boolean(canvas()?.contains(event.target));

/** @param {WheelEvent} event */
function wheel(event) {
  const box = canvas()?.getBoundingClientRect();
  if (!box || !isOnCanvas(event)) return;
  event.preventDefault();
  const factor = Math.exp(-event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.05));
  magnify(factor, [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2]);
}

addEventListener("wheel", wheel, { passive: false });
addEventListener("pointerdown", (event) => {
  drag = isOnCanvas(event) ? { x: event.clientX - panX, y: event.clientY - panY, moved: false } : null;
});
addEventListener("pointermove", (event) => {
  if (!drag || event.buttons !== 1) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.moved ||= Math.hypot(x - panX, y - panY) > 4;
  if (!drag.moved) return;
  [panX, panY] = [x, y];
  redraw();
});
// The end of a drag is not a click on whatever lies under it.
addEventListener("click", (event) => drag?.moved && isOnCanvas(event) && event.stopPropagation(), { capture: true });
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
  if (!step || !isOnCanvas(event)) return;
  event.preventDefault();
  [panX, panY] = [panX + step[0], panY + step[1]];
  redraw();
});
