// A world's text, which is checked and started afresh at each pause in typing.

import { WhereforeError, World } from "wherefore";
import { Conversation } from "./conversation.js";
import { button, find, make, onSubmit, recall, remember, sample } from "./elements.js";

/** In milliseconds. */
const PAUSE = 400;

/** @type {Record<string, string>} */
let files = {};
/** What the last sample was, so that replacing it needs no question. */
let untouched = "";
/** @type {World} The last that had no mistakes. */
let world;
/** @type {Conversation} */
let conversation;

/** `line` counts from 1. */
function openAt(/** @type {string} */ file, /** @type {number} */ line) {
  if (!Object.hasOwn(files, file)) return;
  /** @type {HTMLTextAreaElement} */
  const text = Object.assign(find("#text"), { value: files[file] });
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0);
  find("#file").value = file;
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.scrollTop = (text.scrollHeight / lines.length) * (line - 1) - text.clientHeight / 2;
}

async function check() {
  const checked = { ...files };
  const problems = world.checkContent(checked);
  const isSound = problems.every((problem) => problem.warning);
  const listed = problems.map(({ file, line, message }) =>
    make(
      "li",
      "",
      button(`${file}:${line}: ${message}`, () => openAt(file, line)),
    ),
  );
  const made = isSound ? await World.create({ files: checked }) : undefined;
  if (made) {
    conversation.attach((world = made));
    find("#transcript").textContent = "";
  }
  find("#problems").replaceChildren(
    ...listed,
    make("li", "thought", isSound ? "The world has been started afresh from this." : ""),
  );
}

function show(/** @type {Record<string, string>} */ given) {
  files = given;
  find("#file").replaceChildren(...Object.keys(files).map((name) => new Option(name)));
  find("#text").value = Object.values(files)[0];
  return check();
}

async function startFrom(/** @type {string} */ name) {
  const given = await sample(name);
  untouched = JSON.stringify(given);
  remember("files", "");
  await show(given);
}

function run(/** @type {string} */ line) {
  const transcript = find("#transcript");
  try {
    transcript.append(`> ${line}\n${world.run(line)?.text ?? ""}\n\n`);
  } catch (error) {
    if (!(error instanceof WhereforeError)) throw error;
    transcript.append(`> ${line}\n${error.message}\n\n`);
  }
  transcript.scrollTop = transcript.scrollHeight;
  conversation.draw();
}

function download() {
  const name = find("#file").value;
  const href = URL.createObjectURL(new Blob([files[name]]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function edit() {
  world = await World.create();
  conversation = new Conversation("#edit");
  const kept = recall("files");
  await (kept ? show(JSON.parse(kept)) : startFrom("starter"));

  let timer = 0;
  find("#text").addEventListener("input", () => {
    files[find("#file").value] = find("#text").value;
    remember("files", JSON.stringify(files));
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE);
  });
  find("#file").addEventListener("change", () => (find("#text").value = files[find("#file").value]));
  find("#sample").addEventListener("change", () => {
    const name = find("#sample").value;
    find("#sample").value = "";
    if (JSON.stringify(files) === untouched || confirm("Replace what you have written?")) startFrom(name);
  });
  find("#download").addEventListener("click", download);
  onSubmit(find("#command"), run);
}
