// A conversation with one character, and the reasons behind each sentence of it.

import { html, select } from "../dom.js";
import { capitalised, quoted } from "../format.js";
import { someCharacter } from "../parts/cast.js";
import { groundCard } from "../parts/grounds.js";
import { writeLine } from "../parts/keep.js";
import { card, hint, notice, tag } from "../parts/marks.js";
import { go, place } from "../place.js";
import { act, ask } from "../server.js";
import { recalled, remember } from "../storage.js";

/** @import { Menu, Prompt, Said } from "../replies.js" */

/**
 * An answer as it was given. It is kept as it is when the world moves on, so that answers can be compared.
 * @typedef {Said & { asked: string, typed: boolean, voice: string | null, state: string }} Turn
 */

/**
 * @typedef {object} Conversation
 * @property {string} key
 * @property {Turn[]} turns
 * @property {[turn: number, sentence: number] | null} chosen The sentence whose reasons are open.
 * @property {string} setting The language and voice in which it was last shown.
 */

const MOST_TURNS = 40;

/** @type {Map<string, Conversation>} */
const conversations = new Map();
/** Differs whenever the world does. */
let state = "";

/** @param {import("../main.js").Visit} visit */
export async function talkView({ cast, status, entitle }) {
  const who = place("who") ?? someCharacter(cast);
  if (!who) return notice("Choose a character");
  const hasPlayer = who !== "player" && cast.some(({ id }) => id === "player");
  const menu = await ask("talk", { who, by: (place("by") ?? (hasPlayer ? "player" : "")) || null });
  entitle(`${menu.by?.name ?? "a stranger"} asks ${menu.who.name}`);
  const key = JSON.stringify(["talk", status.process, menu.who.id, menu.by?.id]);
  state = [status.revision, status.changes, status.now].join();
  const setting = [status.language, place("voice")].join();
  const talk =
    conversations.get(key) ?? recalled(key, /** @type {Conversation} */ ({ key, turns: [], chosen: null, setting }));
  conversations.set(key, talk);
  const last = talk.turns.at(-1);
  if (setting !== talk.setting) {
    talk.setting = setting;
    if (last?.question) await again(talk, menu, last);
  }

  const prompts = menu.menu.map((prompt) =>
    html(
      "li",
      { "data-key": prompt.question },
      html("button", { title: prompt.question, onclick: () => put(talk, menu, prompt) }, prompt.text),
    ),
  );
  const turns = talk.turns.map((turn, index) => drawTurn(talk, menu, turn, index));
  return [
    html(
      "div",
      { class: "column", "data-key": `menu ${key}` },
      card(
        "Ask",
        "",
        menu.refusal
          ? hint(menu.refusal)
          : [aboutAnyone(talk, menu), html("ul", { class: "menu", "data-steady": true }, prompts)],
      ),
    ),
    html(
      "div",
      { class: "stage" },
      toolbar(talk, menu),
      html(
        "div",
        { class: "conversation", "data-key": key },
        html(
          "div",
          { role: "log" },
          turns.length > 0 ? turns : hint("Pick a question, or type one. Asking changes nothing."),
        ),
      ),
      html("input", {
        id: "question",
        "data-key": "question",
        "aria-label": "Question",
        placeholder: `Say something to ${menu.who.name}`,
        autocomplete: "off",
        onkeydown: (event) => type(talk, menu, event),
      }),
    ),
    html(
      "aside",
      { class: "panel", "aria-label": "Reasons", "data-key": `reasons ${key} ${talk.chosen}` },
      reasons(talk, menu),
    ),
  ];
}

/**
 * The menu is a player's, and names only those whom the asker knows of.
 * @type {(talk: Conversation, menu: Menu) => Element}
 */
function aboutAnyone(talk, menu) {
  /** @type {[string, string][]} */
  const names = menu.askers.map(({ id, name }) => [id, capitalised(name)]);
  /** @param {string} id */
  const choose = (id) => id && put(talk, menu, { question: `about ${quoted(id)}`, text: `${new Map(names).get(id)}?` });
  return select("Ask about", [["", "About anyone…"], ...names], "", choose);
}

/** @type {(talk: Conversation, changes: Partial<Conversation>) => void} */
function change(talk, changes) {
  remember(talk.key, Object.assign(talk, changes));
  dispatchEvent(new Event("changed"));
}

/**
 * Without a `question`, the text is taken as a player would have typed it.
 * @type {(talk: Conversation, menu: Menu, prompt: { text: string, question?: string | null }) => Promise<void>}
 */
async function put(talk, { who, by }, { text, question }) {
  const [voice, context] = [place("voice"), talk.turns.at(-1)?.context ?? ""];
  const said = await act("say", { who: who.id, by: by?.id, voice, question, text, context });
  if (!said) return;
  const turns = [...talk.turns, { ...said, asked: text, typed: !question, voice, state }].slice(-MOST_TURNS);
  change(talk, { turns, chosen: [turns.length - 1, 0] });
  document.querySelector(".conversation")?.scrollTo(0, 0);
}

/** @type {(talk: Conversation, menu: Menu, turn: Turn) => Promise<void>} */
const again = (talk, menu, { question, asked }) =>
  put(talk, menu, menu.menu.find((prompt) => prompt.question === question) ?? { question, text: asked });

/** @type {(talk: Conversation, menu: Menu, event: Event) => void} */
function type(talk, menu, event) {
  const input = event.target;
  if (!(event instanceof KeyboardEvent && input instanceof HTMLInputElement) || event.isComposing) return;
  if (event.key !== "Enter" || !input.value.trim()) return;
  put(talk, menu, { text: input.value.trim() });
  input.value = "";
}

/** @type {(talk: Conversation, menu: Menu) => Element} */
function toolbar(talk, { who, by, askers, voice, voices }) {
  /** @type {[string, string][]} */
  const others = askers.map(({ id, name }) => [id, id === who.id ? `As ${name}, inwardly` : `As ${name}`]);
  if (by && !askers.some(({ id }) => id === by.id)) others.push([by.id, `As ${by.name}`]);
  /** @type {[string, string][]} */
  const manners = [
    ["", voice ? `Own voice (${voice})` : "Own voice"],
    ...voices.map((name) => /** @type {[string, string]} */ ([name, `${capitalised(name)} voice`])),
  ];
  return html(
    "div",
    { class: "toolbar" },
    html("h1", {}, capitalised(who.name)),
    select("Who asks", [["", "As a stranger"], ...others], by?.id ?? "", (id) => go({ who: who.id, by: id })),
    select("Voice", manners, place("voice") ?? "", (name) => go({ who: who.id, voice: name || null })),
    html(
      "button",
      { class: "quiet", disabled: talk.turns.length === 0, onclick: () => change(talk, { turns: [], chosen: null }) },
      "Clear",
    ),
  );
}

/** @type {(talk: Conversation, menu: Menu, turn: Turn, index: number) => Element} */
function drawTurn(talk, menu, turn, index) {
  const { asked, typed, question, sentences, withheld, now, voice } = turn;
  const spoken = sentences.map(({ text }, sentence) => {
    const choose = () => change(talk, { chosen: [index, sentence] });
    /** @param {Event} event */
    const onkeydown = (event) => event instanceof KeyboardEvent && ["Enter", " "].includes(event.key) && choose();
    const isChosen = talk.chosen?.join() === [index, sentence].join();
    return [
      html(
        "span",
        { class: "sentence", role: "button", tabindex: 0, "aria-pressed": isChosen, onclick: choose, onkeydown },
        text,
      ),
      " ",
    ];
  });
  const lies = sentences.some(({ grounds }) =>
    grounds.some((ground) => ground.kind === "belief" && ground.belief.lying),
  );
  return html(
    "div",
    { class: "turn" },
    html("p", { class: "asked" }, asked),
    html("blockquote", { lang: turn.language }, spoken),
    html(
      "div",
      { class: "small" },
      capitalised(now),
      voice && tag(voice),
      lies && tag("a lie", "failed"),
      withheld && tag("holds back"),
      typed && (question ? html("span", {}, "taken for ", html("code", {}, question)) : tag("taken for no question")),
      index === talk.turns.length - 1 && turn.state !== state && tag("the world has changed since"),
      // A line stands only for the first part of an answer.
      question &&
        !/ more=\d+$/.test(question) &&
        html("button", { class: "quiet", onclick: () => write(talk, menu, turn) }, "Write a line"),
    ),
    index === talk.turns.length - 1 && html("div", { class: "actions" }, followUps(talk, menu, turn)),
  );
}

/** @type {(talk: Conversation, menu: Menu, turn: Turn) => Promise<void>} */
const write = (talk, menu, turn) =>
  writeLine({ who: menu.who.id, by: menu.by?.id ?? null, question: turn.question ?? "" }, async (text) => {
    const { revision, changes, now } = await ask("status", { after: Number.MAX_SAFE_INTEGER });
    state = [revision, changes, now].join();
    await again(talk, menu, turn);
    const grounds = talk.turns.at(-1)?.sentences.flatMap((sentence) => sentence.grounds) ?? [];
    if (!grounds.some((ground) => ground.kind === "entry" && text.toLowerCase().includes(`[line.${ground.name}]`))) {
      const detail =
        "The line is kept, but is not said here: its `question` or `when` does not fit, or another line has a higher `priority`.";
      dispatchEvent(new CustomEvent("failed", { detail }));
    }
  });

/** @type {(talk: Conversation, menu: Menu, turn: Turn) => import("../dom.js").Child} */
function followUps(talk, menu, turn) {
  const { who, by } = menu;
  /** @param {Prompt} prompt */
  const button = (prompt) => html("button", { onclick: () => put(talk, menu, prompt) }, prompt.text);
  const hear = () => by && act("run", { line: `hear ${quoted(who.id)} ${turn.question} by=${quoted(by.id)}` });
  const title = "Runs hear, so that the asker takes in this news";
  return [
    turn.more && button({ text: "Go on.", question: turn.more }),
    turn.next && button({ text: "Why?", question: turn.next }),
    turn.suggestions.map(button),
    turn.question && html("button", { onclick: () => again(talk, menu, turn) }, "Ask again"),
    turn.reveals &&
      turn.state === state &&
      by &&
      by.id !== who.id &&
      html("button", { title, onclick: hear }, "Take it in"),
  ];
}

/** @type {(talk: Conversation, menu: Menu) => import("../dom.js").Child} */
function reasons({ turns, chosen }, { who }) {
  const turn = chosen && turns.at(chosen[0]);
  const sentence = chosen && turn?.sentences.at(chosen[1]);
  if (!turn || !sentence) return hint("Click a sentence to see what it rests on.");
  return [
    html(
      "div",
      { class: "profile" },
      html("h1", { lang: turn.language }, sentence.text),
      html("p", { class: "small" }, "Line id", html("code", {}, sentence.line)),
    ),
    turn.inwardly && card("Inwardly", "the honest answer", html("blockquote", {}, turn.inwardly)),
    sentence.grounds.map((ground) => groundCard(who, ground)),
    sentence.grounds.length === 0 && !turn.inwardly && hint("It cites no belief, feeling or plan."),
  ];
}
