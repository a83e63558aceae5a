import { KINDS, WhereforeError } from "./error.js";
import { CONTENTS, ITEM, U32 } from "./structs.js";

/** @import { Layout, Type } from "./structs.js" */
/** @typedef {Record<string, any>} Fields */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Copied into the library's memory for the length of one call. */
export class Structs {
  /**
   * @param {Layout} layout
   * @param {Fields[]} values A field that is left out is zero. A pointer may be bytes, or more `Structs`.
   */
  constructor(layout, values) {
    this.layout = layout;
    this.values = values;
  }
}

/** @typedef {number | bigint | boolean | string | undefined | Uint8Array | Structs} Argument */

/** One instance of the C library, which has one world in it. Strings, bytes and structs cross here. */
export class Library {
  /** @type {Record<string, Function>} */
  #functions;
  /** @type {WebAssembly.Memory} */
  #memory;
  /** @type {[address: number, size: number][]} */
  #borrowed = [];
  /** @type {WhereforeError | undefined} */
  #crash;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#functions = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  }

  /**
   * @param {string} name Without `wherefore_`.
   * @param {Argument[]} parameters
   */
  call(name, ...parameters) {
    this.#borrowing(() => this.#invoke(name, parameters));
  }

  /**
   * Frees a handle for the garbage collector, which has nobody to throw to.
   * @param {string} name
   * @param {number} handle
   */
  discard(name, handle) {
    if (!this.#crash) this.call(name, handle);
  }

  /**
   * Calls a function whose last parameter is where its result goes.
   * @param {Layout} layout
   * @param {string} name
   * @param {Argument[]} parameters
   */
  fetch(layout, name, ...parameters) {
    return this.#borrowing(() => {
      const result = this.#lower(new Structs(layout, [{}]));
      this.#invoke(name, [...parameters, result]);
      return this.read(layout, result, 1)[0];
    });
  }

  /**
   * Calls a function whose last parameter is where a reply goes, and frees the reply once `read` has seen it.
   * @template T
   * @param {(reply: number) => T} read
   * @param {string} name
   * @param {Argument[]} parameters
   */
  reply(read, name, ...parameters) {
    const reply = this.fetch(U32, name, ...parameters).value;
    try {
      return read(reply);
    } finally {
      this.call("reply_free", reply);
    }
  }

  /**
   * Calls a function whose last parameters are arrays of floats for it to fill.
   * @param {number[]} lengths
   * @param {string} name
   * @param {Argument[]} parameters
   */
  floats(lengths, name, ...parameters) {
    return this.#borrowing(() => {
      const arrays = lengths.map((length) => [this.#allocate(length * 4), length]);
      this.#invoke(name, [...parameters, ...arrays.flat()]);
      return arrays.map(([address, length]) => new Float32Array(this.#memory.buffer, address, length).slice());
    });
  }

  /** @param {number} reply */
  bytes(reply) {
    const { text, length } = this.fetch(CONTENTS, "reply_contents", reply);
    return new Uint8Array(this.#memory.buffer, text, length).slice();
  }

  /** @param {number} reply */
  text(reply) {
    return decoder.decode(this.bytes(reply));
  }

  /** @param {number} reply */
  items(reply) {
    const length = this.fetch(CONTENTS, "reply_contents", reply).itemCount;
    return Array.from({ length }, (_, index) => this.fetch(ITEM, "reply_item", reply, index));
  }

  /**
   * @param {Layout} layout
   * @param {number} address
   * @param {number} count
   * @returns {Fields[]}
   */
  read({ size, fields }, address, count) {
    return Array.from({ length: count }, (_, index) =>
      Object.fromEntries(
        fields.map(([name, type, offset]) => [name, this.#get(type, address + index * size + offset)]),
      ),
    );
  }

  /**
   * @template T
   * @param {() => T} work
   */
  #borrowing(work) {
    if (this.#crash) throw this.#crash;
    try {
      return work();
    } finally {
      const borrowed = this.#borrowed.splice(0);
      if (!this.#crash) for (const [address, size] of borrowed) this.#functions.wherefore_release(address, size);
    }
  }

  /**
   * @param {string} name
   * @param {Argument[]} parameters
   */
  #invoke(name, parameters) {
    const lowered = parameters.map((parameter) => this.#lower(parameter));
    let status;
    try {
      status = this.#functions[`wherefore_${name}`](...lowered);
    } catch (cause) {
      // A panic cannot unwind here: it traps, and may leave the world half changed.
      throw (this.#crash = new WhereforeError("internal", "an internal error has left this world unusable", { cause }));
    }
    if (status !== 0) throw new WhereforeError(KINDS[status - 1], this.#string(this.#functions.wherefore_last_error()));
  }

  /** @param {number} size */
  #allocate(size) {
    const address = this.#functions.wherefore_allocate(size) >>> 0;
    if (address === 0) throw new WhereforeError("limit", `there is no room for ${size} more bytes`);
    this.#borrowed.push([address, size]);
    return address;
  }

  /**
   * @param {Argument} value
   * @returns {any} What WebAssembly takes for it: itself, or the address of a copy.
   */
  #lower(value) {
    if (typeof value === "string") {
      if (value.includes("\0")) throw new WhereforeError("argument", "text cannot contain NUL");
      return this.#lower(encoder.encode(`${value}\0`));
    }
    if (value instanceof Uint8Array) {
      const address = this.#allocate(value.length);
      new Uint8Array(this.#memory.buffer).set(value, address);
      return address;
    }
    if (value instanceof Structs) {
      const { size, fields } = value.layout;
      const address = this.#allocate(size * value.values.length);
      value.values.forEach((given, index) => {
        for (const [name, type, offset] of fields) {
          const field = name === "size" ? size : given[name];
          if (field !== undefined) this.#set(type, address + index * size + offset, this.#lower(field));
        }
      });
      return address;
    }
    return value ?? 0;
  }

  /**
   * @param {Type} type
   * @param {number} address
   * @param {any} value
   */
  #set(type, address, value) {
    // Any allocation may have grown the memory, which makes earlier views of it empty.
    const view = new DataView(this.#memory.buffer);
    if (type === "bool") view.setUint8(address, value ? 1 : 0);
    else if (type === "u64") view.setBigUint64(address, value, true);
    else if (type === "f64") view.setFloat64(address, value, true);
    else if (type !== "optional") view.setUint32(address, value, true);
    else {
      view.setUint8(address, 1);
      view.setFloat32(address + 4, value, true);
    }
  }

  /**
   * @param {Type} type
   * @param {number} address
   */
  #get(type, address) {
    const view = new DataView(this.#memory.buffer);
    if (type === "bool") return view.getUint8(address) !== 0;
    if (type === "i32") return view.getInt32(address, true);
    if (type === "u64") return view.getBigUint64(address, true);
    if (type === "f32") return view.getFloat32(address, true);
    if (type === "f64") return view.getFloat64(address, true);
    if (type === "text") return this.#string(view.getUint32(address, true));
    if (type === "roles") return [...new Uint32Array(view.buffer, address, 16)];
    return view.getUint32(address, true);
  }

  /** @param {number} address */
  #string(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address >>> 0);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
