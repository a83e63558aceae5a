// The trees of who told a piece of news to whom, and of who corrected whom.

import { classes, html } from "../dom.js";
import { capitalised, provenance, stance } from "../format.js";
import { address } from "../place.js";

/** @import { Holding, Mention } from "../replies.js" */

/** @param {number} version */
export const letter = (version) =>
  html("span", { class: `version tint${version % 4}` }, version < 26 ? String.fromCharCode(65 + version) : version + 1);

/**
 * One who has been corrected stays where the story reached it. One who heard only the correction is not here.
 * @param {Holding[]} holdings
 */
export function tellings(holdings) {
  /** @param {Holding} held */
  const tellerOf = (held) => (held.corrected ? held.misledBy : held.teller);
  const passedItOn = new Set(holdings.map((held) => tellerOf(held)?.id));
  const reached = holdings.filter((held) => !held.corrected || held.misledBy || passedItOn.has(held.holder.id));
  return forest(reached, tellerOf, (held, from) => [
    held.corrected
      ? !from && held.misledBy && `told by ${held.misledBy.name}`
      : (!from || held.lying) && provenance(held),
    from && from.version !== held.version && !held.lying && "changed in the telling",
    held.corrected ? "✕ since corrected" : stance(held),
    held.secret && !held.lying && "secret",
  ]);
}

/** @param {Holding[]} holdings */
export const corrections = (holdings) =>
  forest(
    holdings.filter((held) => held.corrected),
    (held) => held.teller,
    (held) => [provenance(held)],
  );

/**
 * Each holding hangs from that one of its teller's which came by the same chain, or else is of the same version.
 * @param {Holding[]} holdings
 * @param {(held: Holding) => Mention | null} tellerOf
 * @param {(held: Holding, from: Holding | null) => unknown[]} notes Those that are false are left out.
 */
function forest(holdings, tellerOf, notes) {
  if (holdings.length === 0) return null;
  const byHolder = Map.groupBy(holdings, ({ holder }) => holder.id);
  const heard = Map.groupBy(holdings, (held) => {
    const tellers = byHolder.get(tellerOf(held)?.id ?? "") ?? [];
    const [first, length] = held.chain;
    const along = tellers.filter(({ chain }) => chain[1] === length - 1 && (length === 1 || chain[0] === first));
    return (
      along.find(({ version }) => version === held.version) ??
      along.at(0) ??
      tellers.find(({ version }) => version === held.version) ??
      tellers.find(({ believed }) => believed) ??
      tellers.at(0) ??
      null
    );
  });
  const drawn = new Set();
  /** @type {(held: Holding, from: Holding | null) => Element | null} */
  const branch = (held, from) => {
    if (drawn.has(held)) return null;
    drawn.add(held);
    const listeners = (heard.get(held) ?? []).flatMap((listener) => branch(listener, held) ?? []);
    return html("li", {}, holder(held, notes(held, from)), listeners.length > 0 && html("ul", {}, listeners));
  };
  // Tellings can form a ring, as when a story comes back to its first teller. Any not reached start trees too.
  const trees = [...(heard.get(null) ?? []), ...holdings].map((held) => branch(held, null));
  return html("div", { class: "grapevine", tabindex: 0 }, html("ul", {}, trees));
}

/** @type {(held: Holding, notes: unknown[]) => Element} */
function holder(held, notes) {
  const attributes = {
    class: classes("holder", held.corrected && "corrected", !held.believed && "unconvinced"),
    href: address({ view: "mind", who: held.holder.id }),
    title: `${capitalised(provenance(held))}, ${held.learned}`,
  };
  const text = [
    html("b", {}, capitalised(held.holder.name)),
    html("span", { class: "small" }, notes.filter(Boolean).join(" · ")),
  ];
  return html("a", attributes, letter(held.version), html("span", {}, text));
}
