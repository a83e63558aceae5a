// Keeps what was done in the console, as a scene or as content.

import { byId, html } from "../dom.js";
import { ask } from "../server.js";
import { hint } from "./marks.js";

const FORMS = {
  scene: { extension: "scene", about: "Every command that has gone through since the world began." },
  content: { extension: "toml", about: "The entities and relations typed here, as part of how the world starts." },
};

const dialog = /** @type {HTMLDialogElement} */ (byId("keep"));
/** @type {string | null} */
let folder = null;

/** @param {string | null} name The world's folder, if it has one. */
export function offerKeeping(name) {
  folder = name;
}

/** @type {(file: string, text: string) => void} */
function download(file, text) {
  const link = document.createElement("a");
  [link.href, link.download] = [URL.createObjectURL(new Blob([text])), file];
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {keyof typeof FORMS} form */
async function open(form) {
  const { extension, about } = FORMS[form];
  const problem = html("p", { class: "refusal", role: "alert" });
  /** @param {Error} error */
  const complain = (error) => void (problem.textContent = error.message);
  const text = (await ask("draft", { form }).catch(complain))?.text;
  const name = /** @type {HTMLInputElement} */ (html("input", { value: "kept", "aria-label": "File name" }));
  const save = () => ask("keep", { form, name: name.value }).then(() => dialog.close(), complain);
  const actions = text && [
    html("label", {}, name, `.${extension}`),
    html("button", { onclick: () => download(`${name.value}.${extension}`, text) }, "Download"),
    folder && html("button", { class: "primary", onclick: save }, `Save in ${folder}`),
  ];
  dialog.replaceChildren(
    html("h1", { id: "keep-title" }, `Keep as ${form}`),
    hint(about),
    html("pre", { tabindex: 0, hidden: !text }, text),
    problem,
    html("div", { class: "strip" }, actions, html("button", { onclick: () => dialog.close() }, "Close")),
  );
  dialog.showModal();
}

byId("keep-scene").addEventListener("click", () => open("scene"));
byId("keep-content").addEventListener("click", () => open("content"));
