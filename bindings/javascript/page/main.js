import { edit } from "./edit.js";
import { find } from "./elements.js";
import { play } from "./play.js";

/** Each is started when it is first shown. */
const unstarted = new Map([
  ["play", play],
  ["edit", edit],
]);

function show() {
  const name = location.hash === "#edit" ? "edit" : "play";
  for (const part of document.querySelectorAll("main")) part.hidden = part.id !== name;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = String(link.getAttribute("href") === `#${name}`);
  }
  const start = unstarted.get(name);
  unstarted.delete(name);
  start?.();
}

function complain(/** @type {Error} */ error) {
  Object.assign(find("#trouble"), { hidden: false, textContent: `Something went wrong: ${error.message}` });
}

find("#trouble").hidden = true;
addEventListener("error", (event) => complain(event.error ?? event));
addEventListener("unhandledrejection", (event) => complain(event.reason));
addEventListener("hashchange", show);
show();
