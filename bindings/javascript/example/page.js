import { Compiler } from "inkjs/full";
import { World } from "wherefore";
import { connect } from "./story.js";

/** @param {string} path */
const read = async (path) => (await fetch(path)).text();

const files = { "cast.toml": await read("/tavern/cast.toml"), "rules.toml": await read("/tavern/rules.toml") };
const world = await World.create({ files, seed: 7 });
const story = new Compiler(await read("tavern.ink")).Compile();
connect(story, world);

const [transcript, choices] = document.querySelectorAll("main, nav");

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string | null} text
 */
const append = (parent, tag, text) =>
  parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));

function show() {
  while (story.canContinue) append(transcript, "p", story.Continue());
  choices.replaceChildren();
  for (const choice of story.currentChoices) {
    append(choices, "button", choice.text).addEventListener("click", () => {
      append(transcript, "h2", choice.text);
      story.ChooseChoiceIndex(choice.index);
      show();
    });
  }
  choices.querySelector("button")?.focus();
  choices.scrollIntoView();
}

show();
