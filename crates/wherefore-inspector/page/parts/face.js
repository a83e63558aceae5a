// A face, drawn from the standard library's blend shapes. Shapes under other names are listed but move nothing.

import { svg } from "../dom.js";

/** The head is this wide and high, around the origin. */
const BOX = "-70 -76 140 156";

/** @param {Record<string, number>} shapes Each from 0 to 1. */
export function face(shapes) {
  /** @param {string} name */
  const weight = (name) => shapes[name] ?? 0;
  const jaw = weight("jawOpen") * (1 - weight("mouthClose"));
  const [chin, cheek] = [64 + jaw * 12, 54 + weight("cheekPuff") * 10];
  const head = `M0-68C34-68 56-46 56-10C${cheek} 34 32 ${chin} 0 ${chin}C-32 ${chin} ${-cheek} 34-56-10C-56-46-34-68 0-68z`;
  // The character's left is the viewer's right.
  const halves = [half(weight, "Left", 1), half(weight, "Right", -1)];
  return svg(
    "svg",
    { class: "face", viewBox: BOX, role: "img", "aria-label": "Face" },
    svg("path", { class: "skin", d: head }),
    halves,
    mouth(weight, jaw),
  );
}

/**
 * One eye, brow, cheek and side of the nose.
 * @param {(name: string) => number} weight
 * @param {string} side
 * @param {number} mirror 1 or -1.
 */
function half(weight, side, mirror) {
  const own = (/** @type {string} */ name) => weight(name + side);
  const [raised, lowered, sneer] = [weight("browInnerUp"), own("browDown"), own("noseSneer")];
  const inner = -31 - raised * 18 + lowered * 11 + sneer * 3;
  const outer = -31 - own("browOuterUp") * 11 - lowered * 3 + raised * 4;
  const arch = (inner + outer) / 2 - 5 - own("browOuterUp") * 6 + lowered * 4 + raised * 3;
  const open = 1 - own("eyeBlink");
  const top = -13 - (12 + own("eyeWide") * 10 - own("eyeSquint") * 4 - lowered * 3) * open;
  const bottom = -13 + (10 + own("eyeWide") * 4 - own("eyeSquint") * 5 - own("cheekSquint") * 7) * open;
  const eye = `M11-13Q23 ${top} 35-13Q23 ${bottom} 11-13z`;
  const gaze = {
    cx: 23 + (own("eyeLookOut") - own("eyeLookIn")) * 5,
    cy: -14 + (own("eyeLookDown") - own("eyeLookUp")) * 4,
  };
  return svg(
    "g",
    { transform: `scale(${mirror} 1)` },
    svg("clipPath", { id: `eye${side}` }, svg("path", { d: eye })),
    svg("path", { class: "white", d: eye }),
    svg("circle", { class: "pupil", r: 4.6, ...gaze, "clip-path": `url(#eye${side})` }),
    svg("path", { d: eye }),
    svg("path", { class: "brow", d: `M${10 - lowered * 3} ${inner}Q24 ${arch} 38 ${outer}` }),
    svg("path", { d: `M0 12Q5 12 7 ${8 - sneer * 4}` }),
    svg("path", { d: "M4-8l6 4M4-2l6 4", opacity: sneer }),
    svg("path", { d: "M20 4Q30 0 38 5", opacity: own("cheekSquint") * 0.6 }),
  );
}

/**
 * @param {(name: string) => number} weight
 * @param {number} jaw How far it is open, from 0 to 1.
 */
function mouth(weight, jaw) {
  const [left, right] = ["Left", "Right"].map((side) => {
    const own = (/** @type {string} */ name) => weight(name + side);
    const narrowing = (weight("mouthPucker") + weight("mouthFunnel")) * 8 + own("mouthPress") * 4 + jaw * 5;
    return {
      x: 18 + own("mouthSmile") * 9 + own("mouthStretch") * 9 + own("mouthDimple") * 4 - narrowing,
      y: 34 - own("mouthSmile") * 11 + own("mouthFrown") * 11 + own("mouthStretch") * 4 + jaw * 7,
      upper:
        34 + own("mouthSmile") * 5 - own("mouthUpperUp") * 10 - own("mouthFrown") * 3 - weight("mouthShrugLower") * 4,
      gap:
        jaw * 32 +
        own("mouthLowerDown") * 8 +
        own("mouthUpperUp") * 9 +
        own("mouthSmile") * 7 +
        own("mouthStretch") * 5,
    };
  });
  const upper = `C${-right.x / 2} ${right.upper} ${left.x / 2} ${left.upper} ${left.x} ${left.y}`;
  const lower = `C${left.x / 2} ${left.upper + left.gap} ${-right.x / 2} ${right.upper + right.gap} ${-right.x} ${right.y}`;
  const shift = (weight("mouthLeft") + weight("jawLeft") - weight("mouthRight") - weight("jawRight")) * 6;
  return svg("path", {
    class: "mouth",
    d: `M${-right.x} ${right.y}${upper}${lower}z`,
    transform: `translate(${shift})`,
  });
}
