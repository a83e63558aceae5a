import * as check from "./arguments.js";

/** @import { World } from "./world.js" */

/**
 * What a writer's script can ask of a world, under the same names in ink and Yarn.
 *
 * Both run ahead of the line that they show, and may call a function more than once. So `functions` only read, and
 * whatever changes the world is among the `commands`.
 */
export class DialogueAdapter {
  #reply = "";
  #agreed = false;

  /**
   * @param {World} world
   * @param {string} [player] The id of the one who is spoken to.
   */
  constructor(world, player = "player") {
    /** @type {Readonly<Record<string, (...given: any[]) => string | number | boolean>>} */
    this.functions = {
      opinion: (who, target) => world.opinion(who, target),
      knows: (who, label) => world.labels().includes(label.toLowerCase()) && world.knows(who, world.news(label)),
      holds: (who, source) => {
        const condition = world.compile(source);
        world.verifyCondition(condition);
        return world.holds(condition, who, player);
      },
      ask: (who, question) => world.ask(who, question, player).text,
      greeting: (who) => world.react(who, player)?.text ?? "",
      would: (who, action) => world.would(who, action, player).agrees,
      reply: () => this.#reply,
      agreed: () => this.#agreed,
    };
    /** @type {Readonly<Record<string, (...given: any[]) => void>>} */
    this.commands = {
      greet: (who) => {
        const reaction = world.react(who, player);
        this.#reply = reaction?.text ?? "";
        if (reaction) world.said(who, reaction.name);
      },
      hear: (who, question) => {
        this.#reply = world.hear(who, question, player).text;
      },
      request: (who, action) => {
        const { text, willingness } = world.request(who, action, player);
        [this.#reply, this.#agreed] = [text, willingness?.agrees ?? false];
      },
      run: (line) => void world.run(line),
    };
  }

  /**
   * Binds each function and command as an external function of an `inkjs` story.
   * @param {{ BindExternalFunction(name: string, call: (...given: any[]) => any, lookaheadSafe: boolean): void }} story
   */
  bindInk(story) {
    for (const [name, call] of Object.entries(this.functions)) story.BindExternalFunction(name, call, true);
    for (const [name, call] of Object.entries(this.commands)) story.BindExternalFunction(name, call, false);
  }

  /**
   * Does a Yarn command such as `hear mara "about bruno"`. Deal with the game's own first, since any other throws.
   * @param {string} command What stood between `<<` and `>>`.
   */
  runYarnCommand(command) {
    const words = [...command.matchAll(/"((?:\\.|[^"\\])*)"|\S+/g)];
    const [name, ...given] = words.map(([word, quoted]) => quoted?.replace(/\\(["\\])/g, "$1") ?? word);
    check.constant("a command", name, Object.keys(this.commands));
    const call = this.commands[name];
    if (given.length !== call.length) {
      throw new TypeError(
        `\`${name}\` takes ${call.length}, not ${given.length}; put quotes round words that go together`,
      );
    }
    call(...given);
  }
}
