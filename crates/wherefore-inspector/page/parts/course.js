// The course of one opinion: each change that was seen, and then how it will fade.

import { html, svg } from "../dom.js";
import { signed } from "../format.js";
import { amount } from "./marks.js";

/** In the chart's own units. The past lies left of `now`. */
const PLOT = { left: 34, now: 360, right: 510, top: 10, bottom: 130 };
const MOST_LISTED = 4;

/** @param {import("../replies.js").Opinion} opinion */
export function course({ course: samples, forecast }) {
  const largest = Math.max(...[...samples.map(({ value }) => value), ...forecast].map(Math.abs));
  const reach = [0.1, 0.25, 0.5].find((limit) => largest <= limit) ?? 1;
  /** @param {number} value */
  const height = (value) => PLOT.top + ((1 - value / reach) / 2) * (PLOT.bottom - PLOT.top);
  // Changes are spaced evenly, since many happen at one moment of game time.
  /** @param {number} index */
  const across = (index) => PLOT.left + ((PLOT.now - PLOT.left) * index) / samples.length;
  const past = samples.map(({ value }, index) => `${index ? `H${across(index)}V` : `M${PLOT.left} `}${height(value)}`);
  const days = forecast.length - 1;
  const future = forecast.map((value, day) => [PLOT.now + ((PLOT.right - PLOT.now) * day) / days, height(value)]);
  const rules = [reach, 0, -reach].map((value) => [
    svg("path", { class: value ? "rule" : "rule zero", d: `M${PLOT.left} ${height(value)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 6, y: height(value) + 3, "text-anchor": "end" }, String(value).replace("-", "−")),
  ]);
  const dots = samples.map(({ time, value, cause }, index) =>
    svg(
      "circle",
      { cx: across(index), cy: height(value), r: samples.length > 20 ? 2 : 3.5 },
      svg("title", {}, `${signed(value)} on ${time}${cause ? `, after ${cause}` : ""}`),
    ),
  );
  const summary = `From ${signed(samples[0]?.value ?? 0)} to ${signed(forecast[0])}; ${signed(forecast[days])} in ${days} days`;
  const chart = svg(
    "svg",
    { class: "course", viewBox: "0 0 520 150", role: "img", "aria-label": summary },
    svg("rect", { x: PLOT.now, y: PLOT.top, width: PLOT.right - PLOT.now, height: PLOT.bottom - PLOT.top }),
    rules,
    svg("path", { class: "past", d: past.length > 0 ? `${past.join("")}H${PLOT.now}` : "" }),
    svg("path", { class: "future", d: `M${future.join("L")}` }),
    dots,
    svg("text", { x: PLOT.left, y: 145 }, samples[0]?.time),
    svg("text", { x: PLOT.now, y: 145, "text-anchor": "middle" }, "now"),
    svg("text", { x: PLOT.right, y: 145, "text-anchor": "end" }, `${signed(forecast[days])} in ${days} days`),
  );
  const changes = samples
    .slice(1)
    .map(({ time, change, cause }) =>
      html(
        "li",
        {},
        html("span", { class: "faint" }, time),
        cause ? html("code", { title: cause }, cause) : html("span", { class: "faint" }, "in play"),
        amount(change),
      ),
    );
  return [chart, html("ol", { class: "changes", "aria-label": "Latest changes" }, changes.slice(-MOST_LISTED))];
}
