// The height of the console and the scene.

import { byId } from "../dom.js";
import { recalled, remember } from "../storage.js";

/** Shares of the window's height. */
const HEIGHT = { least: 0.15, usual: 0.24, large: 0.6, most: 0.75 };

const [dock, grip] = [byId("dock"), byId("grip")];
let height = recalled("dock", HEIGHT.usual);

const isLarge = () => height > (HEIGHT.usual + HEIGHT.large) / 2;

/** @param {boolean} folded */
export function fold(folded) {
  dock.classList.toggle("folded", folded);
  byId("fold").textContent = folded ? "Show" : "Hide";
  byId("fold").ariaExpanded = String(!folded);
}

/** @param {number} share */
function resize(share) {
  height = Math.min(Math.max(share, HEIGHT.least), HEIGHT.most);
  dock.style.setProperty("--height", String(height));
  byId("enlarge").textContent = isLarge() ? "Shrink" : "Enlarge";
  remember("dock", height);
  fold(false);
}

resize(height);
byId("fold").addEventListener("click", () => fold(!dock.classList.contains("folded")));
byId("enlarge").addEventListener("click", () => resize(isLarge() ? HEIGHT.usual : HEIGHT.large));
grip.addEventListener("pointerdown", (event) => grip.setPointerCapture(event.pointerId));
grip.addEventListener("pointermove", (event) => {
  if (grip.hasPointerCapture(event.pointerId)) resize(1 - event.clientY / innerHeight);
});
