// Keeps what was done on the page: as a scene, as content, as a writer's line or as a save.

import { byId, html } from "../dom.js";
import { act, ask } from "../server.js";
import { recalled, remember } from "../storage.js";
import { hint } from "./marks.js";

const FORMS = {
  scene: { extension: "scene", about: "Every command on the way to the world that you see." },
  content: { extension: "toml", about: "The entities and relations typed here, as part of how the world starts." },
};

const dialog = /** @type {HTMLDialogElement} */ (byId("keep"));
/** @type {string | null} */
let folder = null;

/** @param {string | null} name The world's folder, if it has one. */
export function offerKeeping(name) {
  folder = name;
}

/** @type {(file: string, content: BlobPart) => void} */
function download(file, content) {
  const link = document.createElement("a");
  [link.href, link.download] = [URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })), file];
  link.click();
  // Firefox reads it only after this function has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} base64 */
const decoded = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {string} file */
export async function downloadSave(file) {
  const reply = await act("save");
  // What is downloaded is always a flat save.
  if (reply) download(file.replace(/\.(sqlite|db)$/i, ".save"), decoded(reply.save));
}

/** A place for a refusal, and a wrapper for a button's work that shows its refusal there and takes one click at a time. */
function complaints() {
  const problem = html("p", { class: "refusal", role: "alert" });
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => async () => {
    if (busy) return;
    [busy, problem.textContent] = [true, ""];
    await work().catch((error) => (problem.textContent = error.message));
    busy = false;
  };
  return { problem, attempt };
}

/** @type {(title: string, about: string, body: Element[], actions: import("../dom.js").Child) => void} */
function show(title, about, body, actions) {
  const close = html("button", { onclick: () => dialog.close() }, "Close");
  dialog.replaceChildren(
    html("h1", { id: "keep-title" }, title),
    hint(about),
    ...body,
    html("div", { class: "strip" }, actions, close),
  );
  if (!dialog.open) dialog.showModal();
}

/** @param {keyof typeof FORMS} form */
async function open(form) {
  const { extension, about } = FORMS[form];
  const { problem, attempt } = complaints();
  const draft = await ask("draft", { form }).catch((error) => void (problem.textContent = error.message));
  if (!draft) return show(`Keep as ${form}`, about, [problem], null);
  const name = /** @type {HTMLInputElement} */ (html("input", { value: draft.name, "aria-label": "File name" }));
  const mend = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", checked: true }));
  const edits = draft.edits?.map((edit) => html("div", {}, html("code", {}, edit))) ?? [];
  const save = attempt(async () => {
    await ask("keep", { form, name: name.value, spare_scenes: !mend.checked });
    dialog.close();
    dispatchEvent(new Event("changed"));
  });
  const take = attempt(async () => {
    const named = await ask("draft", { form, name: name.value, unchecked: true });
    download(`${name.value}.${extension}`, named.text);
    if (named.save) download(`${name.value}.save`, decoded(named.save));
  });
  const warnings = html(
    "ul",
    { class: "warnings" },
    draft.warnings.map((warning) => html("li", {}, warning)),
    edits.length > 0 &&
      html("li", {}, html("label", {}, mend, "Make these lines comments, so that they do not run twice:"), edits),
  );
  show(
    `Keep as ${form}`,
    about,
    [html("pre", { tabindex: 0 }, draft.text), warnings, problem],
    [
      html("label", {}, name, `.${extension}`),
      html("button", { onclick: take }, "Download"),
      folder &&
        html(
          "button",
          { class: "primary", onclick: save },
          draft.addsTo ? `Add to ${draft.addsTo}` : `Save in ${folder}`,
        ),
    ],
  );
}

/**
 * Opens a `[line]` for the user to finish.
 * @param {{ who: string, by: string | null, question: string }} asked
 * @param {(text: string) => unknown} kept Called once the line is in the content.
 */
export async function writeLine(asked, kept) {
  const [title, about] = ["A writer's line", "It is said in place of this answer whenever its condition holds."];
  const { problem, attempt } = complaints();
  const draft = await ask("draft_line", asked).catch((error) => void (problem.textContent = error.message));
  if (!draft) return show(title, about, [problem], null);
  const key = `line ${draft.text}`;
  const editor = /** @type {HTMLTextAreaElement} */ (
    html("textarea", { rows: 9, "aria-label": "The line", spellcheck: "false" }, recalled(key, draft.text))
  );
  editor.addEventListener("input", () => remember(key, editor.value));
  const save = attempt(async () => {
    await ask("keep_line", { text: editor.value });
    remember(key, null);
    dialog.close();
    await kept(editor.value);
  });
  show(
    title,
    about,
    [editor, problem],
    [
      hint(folder ? "" : "This world has no folder, so download the line to keep it."),
      html("button", { onclick: () => download("lines.toml", editor.value) }, "Download"),
      html("button", { class: "primary", onclick: save }, folder ? `Save in ${folder}` : "Try it"),
    ],
  );
  editor.focus();
  const opening = 'says = ["';
  editor.setSelectionRange(editor.value.indexOf(opening) + opening.length, editor.value.lastIndexOf('"]'));
}

byId("keep-scene").addEventListener("click", () => open("scene"));
byId("keep-content").addEventListener("click", () => open("content"));
