import { button, find, make, onSubmit } from "./elements.js";

/** @import { World } from "wherefore" */
/** @typedef {[words: string, answer: () => string]} Choice What the player says, and what gives the reply. */

export const PLAYER = "player";

/** The people of a world by where they are, and a conversation with one of them. */
export class Conversation {
  speaker = "";
  /** @type {World | undefined} */
  #world;
  #people;
  #talk;
  #lines = make("div", "lines");
  #heading = make("div", "");
  #menu = make("div", "menu buttons");
  #form = make("form", "");
  #context = "";
  /** @type {string | null} */
  #nextWhy = null;
  #extras;
  #changed;

  /**
   * @param {string} within The selector of the part of the page.
   * @param {() => void} changed Called after each exchange.
   * @param {(speaker: string) => Choice[]} extras The game's own lines for the menu.
   */
  constructor(within, changed = () => {}, extras = () => []) {
    this.#people = find(`${within} .people`);
    this.#talk = find(`${within} .talk`);
    this.#changed = changed;
    this.#extras = extras;
    const placeholder = "Or type a question…";
    this.#form.append(Object.assign(document.createElement("input"), { placeholder, ariaLabel: "Question" }));
    this.#lines.role = "log";
    onSubmit(this.#form, (text) => this.#exchange(text, () => this.#type(text)));
  }

  /** Whoever was being spoken to still is, if the new world has them. */
  attach(/** @type {World | undefined} */ world, speaker = this.speaker) {
    this.#world = world;
    this.open(this.characters().includes(speaker) ? speaker : "");
  }

  characters() {
    const profiles = this.#world?.entities().map((id) => this.#world?.profile(id)) ?? [];
    return profiles.flatMap((one) => (one?.sort === "character" && !one.retired && one.id !== PLAYER ? [one.id] : []));
  }

  open(/** @type {string} */ speaker) {
    [this.speaker, this.#context, this.#nextWhy] = [speaker, "", null];
    this.#lines.replaceChildren();
    const listener = this.#listener();
    const greeting = speaker && listener ? this.#world?.react(speaker, listener) : null;
    if (greeting) this.#lines.append(make("p", "", greeting.text));
    if (greeting) this.#world?.said(speaker, greeting.name);
    const parts = [this.#heading, this.#lines, this.#menu, this.#form];
    this.#talk.replaceChildren(
      ...(speaker ? parts : [make("p", "thought", this.#world ? "Pick someone to talk to." : "")]),
    );
    this.draw();
  }

  draw() {
    const world = this.#world;
    this.#people.replaceChildren();
    if (!world) return;
    const characters = this.characters();
    if (this.speaker && !characters.includes(this.speaker)) return this.open("");
    for (const place of new Set(characters.map((id) => world.profile(id).place))) {
      const present = characters.filter((id) => world.profile(id).place === place).map((id) => this.#chip(world, id));
      this.#people.append(
        make("div", "", make("h3", "", place ? world.title(place) : "People"), make("div", "buttons", ...present)),
      );
    }
    if (!this.speaker) return;
    this.#heading.replaceChildren(
      make("h2", "", world.title(this.speaker)),
      make("p", "thought", world.bubble(this.speaker)),
    );
    const prompts = world.questions(this.speaker, this.#listener()).map(({ text, question }) => [text, question]);
    const why = this.#nextWhy ? [["Why is that?", this.#nextWhy]] : [];
    /** @type {(pair: string[]) => Choice} */
    const asking = ([words, question]) => [words, () => this.ask(question)];
    const choices = [...why.map(asking), ...this.#extras(this.speaker), ...prompts.map(asking)];
    this.#menu.replaceChildren(...choices.map(([words, answer]) => button(words, () => this.#exchange(words, answer))));
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** The player learns what the answer gives away. */
  ask(/** @type {string} */ question) {
    const [world, listener] = [/** @type {World} */ (this.#world), this.#listener()];
    const answer = listener ? world.hear(this.speaker, question, listener) : world.ask(this.speaker, question);
    [this.#context, this.#nextWhy] = [world.context(this.speaker, question), answer.next];
    return answer.text;
  }

  #listener() {
    const player = this.#world?.entityById(PLAYER);
    return player && this.#world?.profile(player).sort === "character" && !this.#world.profile(player).retired
      ? player
      : null;
  }

  /** @type {(world: World, id: string) => HTMLElement} */
  #chip(world, id) {
    return Object.assign(
      button(world.title(id), () => this.open(id)),
      { ariaCurrent: String(id === this.speaker) },
    );
  }

  #type(/** @type {string} */ text) {
    const exchange = /** @type {World} */ (this.#world).say(this.speaker, text, this.#listener(), this.#context);
    if (exchange.understood) this.ask(exchange.understood);
    this.#context = exchange.context;
    return exchange.answer.text;
  }

  /** @type {(words: string, answer: () => string) => void} */
  #exchange(words, answer) {
    const hadFocus = this.#menu.contains(document.activeElement);
    this.#nextWhy = null;
    this.#lines.append(make("p", "mine", words), make("p", "", answer()));
    this.#changed();
    this.draw();
    if (hadFocus) this.#menu.querySelector("button")?.focus();
  }
}
