import * as check from "./arguments.js";
import { WhereforeError } from "./error.js";

/** @import { AnyValue, Files } from "./values.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** In bytes. A call whose arguments need more borrows it from the library. */
const SCRATCH = 1 << 16;
/** In bytes, past the scratch: room for the marks of calls within calls, which cannot be borrowed. */
const MARKS = 1 << 10;

// The kinds of a WhereforeValue, and the places of its fields.
const [FLAG, NUMBER, TEXT, ENTITY] = [2, 3, 4, 5];
const [NUMBER_AT, TEXT_AT, FLAG_AT] = [8, 24, 29];
export const VALUE_SIZE = 32;

/**
 * The memory of one instance of the library: how each of C's types is read and written, and room for arguments.
 * Writing makes no garbage.
 */
export class Memory {
  #memory;
  #current;
  /** @type {number} */
  #start;
  /** @type {number[]} The address and size of each block that has been borrowed, and the top when it was. */
  #borrowed = [];
  /** @type {Map<number, string>} */
  #names = new Map();

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    /** @type {Record<string, Function>} */
    this.calls = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#start = this.calls.wherefore_allocate(SCRATCH + MARKS) >>> 0;
    this.#current = this.#views();
    /** Where the next argument goes. */
    this.top = this.#start;
  }

  #views() {
    return { data: new DataView(this.#memory.buffer), bytes: new Uint8Array(this.#memory.buffer) };
  }

  /** Any call may have grown the memory, which makes earlier views of it empty. */
  get #view() {
    if (this.#current.bytes.length === 0) this.#current = this.#views();
    return this.#current;
  }

  /**
   * Zeroed room, until `release`.
   * @param {number} size
   * @returns {number}
   */
  reserve(size) {
    const address = this.top;
    const room = Math.ceil(size / 8) * 8;
    if (address + room > this.#start + SCRATCH) return this.#borrow(size);
    this.#view.bytes.fill(0, address, address + room);
    this.top += room;
    return address;
  }

  /** @param {number} size */
  #borrow(size) {
    const address = size < 2 ** 31 ? this.calls.wherefore_allocate(size) >>> 0 : 0;
    if (address === 0) throw new WhereforeError("limit", `there is no room for ${size} more bytes`);
    this.#borrowed.push(address, size, this.top);
    return address;
  }

  /** Starts a call, with a zeroed word of its own. */
  mark() {
    const mark = this.top;
    if (mark + 8 > this.#start + SCRATCH + MARKS) throw new WhereforeError("limit", "calls are nested too deeply");
    this.setWhole(mark, 0);
    this.top += 8;
    return mark;
  }

  /**
   * Takes back all that has been reserved since `mark`.
   * @param {number} mark
   */
  release(mark) {
    const borrowed = this.#borrowed;
    while (borrowed.length > 0 && borrowed[borrowed.length - 1] > mark) {
      const [address, size] = borrowed.splice(-3);
      this.calls.wherefore_release(address, size);
    }
    this.top = mark;
  }

  /** A struct that starts with its own size. */
  reserveSized(/** @type {number} */ size) {
    const address = this.reserve(size);
    this.setWhole(address, size);
    return address;
  }

  byte(/** @type {number} */ address) {
    return this.#view.data.getUint8(address);
  }

  signed(/** @type {number} */ address) {
    return this.#view.data.getInt32(address, true);
  }

  whole(/** @type {number} */ address) {
    return this.#view.data.getUint32(address, true);
  }

  wide(/** @type {number} */ address) {
    return this.#view.data.getBigUint64(address, true);
  }

  /** News or a ticket, which fits in a number. */
  id(/** @type {number} */ address) {
    const high = this.whole(address + 4);
    return high === 0 ? this.whole(address) : this.whole(address) + high * 2 ** 32;
  }

  single(/** @type {number} */ address) {
    return this.#view.data.getFloat32(address, true);
  }

  double(/** @type {number} */ address) {
    return this.#view.data.getFloat64(address, true);
  }

  optional(/** @type {number} */ address) {
    return this.byte(address) === 0 ? null : this.single(address + 4);
  }

  /** @returns {AnyValue | null} */
  value(/** @type {number} */ address) {
    const kind = this.whole(address);
    if (kind === FLAG) return this.byte(address + FLAG_AT) !== 0;
    if (kind === NUMBER) return this.double(address + NUMBER_AT);
    if (kind === TEXT) return this.text(this.whole(address + TEXT_AT));
    return kind === ENTITY ? this.name(this.whole(address + TEXT_AT)) : null;
  }

  text(/** @type {number} */ address) {
    const { bytes } = this.#view;
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /** A world keeps each name at one address, so each becomes a string only once. */
  name(/** @type {number} */ address) {
    let name = this.#names.get(address);
    if (name === undefined) this.#names.set(address, (name = this.text(address)));
    return name;
  }

  /** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
  bytes(address, length) {
    return this.#view.bytes.slice(address, address + length);
  }

  /** @type {<T>(address: number, count: number, size: number, read: (address: number) => T) => T[]} */
  list(address, count, size, read) {
    return Array.from({ length: count }, (_, index) => read(address + index * size));
  }

  /** @type {<T>(address: number, count: number, size: number, read: (address: number) => T) => Record<string, T>} */
  dictionary(address, count, size, read) {
    return Object.fromEntries(this.list(address, count, size, (pair) => [this.text(this.whole(pair)), read(pair)]));
  }

  /** @type {(values: Float32Array | number[], address: number) => void} */
  fillSingles(values, address) {
    const { data } = this.#view;
    for (let index = 0; index < values.length; index++) values[index] = data.getFloat32(address + index * 4, true);
  }

  /** @type {(values: Uint32Array | number[], address: number) => void} */
  fillWholes(values, address) {
    for (let index = 0; index < values.length; index++) values[index] = this.whole(address + index * 4);
  }

  /** @type {(address: number, value: number | boolean) => void} */
  setByte(address, value) {
    this.#view.data.setUint8(address, Number(value));
  }

  /** @type {(address: number, value: number) => void} */
  setSigned(address, value) {
    this.#view.data.setInt32(address, value, true);
  }

  /** @type {(address: number, value: number) => void} */
  setWhole(address, value) {
    this.#view.data.setUint32(address, value, true);
  }

  /** @type {(address: number, value: bigint) => void} */
  setWide(address, value) {
    this.#view.data.setBigUint64(address, value, true);
  }

  /** @type {(address: number, value: number) => void} */
  setId(address, value) {
    this.setWhole(address, value % 2 ** 32);
    this.setWhole(address + 4, Math.floor(value / 2 ** 32));
  }

  /** @type {(address: number, value: number) => void} */
  setDouble(address, value) {
    this.#view.data.setFloat64(address, value, true);
  }

  /** @type {(address: number, value: number) => void} */
  setOptional(address, value) {
    this.setByte(address, 1);
    this.#view.data.setFloat32(address + 4, value, true);
  }

  /** @type {(address: number, value: AnyValue) => void} */
  setValue(address, value) {
    this.setWhole(address, typeof value === "boolean" ? FLAG : typeof value === "number" ? NUMBER : TEXT);
    if (typeof value === "boolean") this.setByte(address + FLAG_AT, value);
    else if (typeof value === "number") this.setDouble(address + NUMBER_AT, value);
    else this.setWhole(address + TEXT_AT, this.putText(value));
  }

  // Each of these copies a value in, and gives its address.

  putBytes(/** @type {Uint8Array} */ bytes) {
    const address = this.reserve(bytes.length);
    this.#view.bytes.set(bytes, address);
    return address;
  }

  /** `TextEncoder` would make an array or an object each time. */
  putText(/** @type {string} */ text) {
    const address = this.reserve(text.length * 3 + 1);
    const { bytes } = this.#view;
    let end = address;
    for (let index = 0; index < text.length; index++) {
      let point = /** @type {number} */ (text.codePointAt(index));
      if (point === 0) throw new WhereforeError("argument", "text cannot contain NUL");
      if (point > 0xffff) index++;
      else if (point >= 0xd800 && point <= 0xdfff) point = 0xfffd;
      const following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
      bytes[end++] = following === 0 ? point : (0xff80 >> following) | (point >> (6 * following));
      for (let left = following - 1; left >= 0; left--) bytes[end++] = 0x80 | ((point >> (6 * left)) & 0x3f);
    }
    return address;
  }

  /** @type {(name: string, texts: readonly string[]) => number} */
  putTexts(name, texts) {
    const address = this.reserve(check.array(name, texts).length * 4);
    for (let index = 0; index < texts.length; index++) {
      this.setWhole(address + index * 4, this.putText(check.text(name, texts[index])));
    }
    return address;
  }

  /** @type {(name: string, values: ArrayLike<number>) => number} */
  putSingles(name, values) {
    const address = this.reserve(check.numbers(name, values).length * 4);
    const { data } = this.#view;
    for (let index = 0; index < values.length; index++) {
      data.setFloat32(address + index * 4, check.number(name, values[index]), true);
    }
    return address;
  }

  /** @type {(name: string, values: ArrayLike<number>) => number} */
  putWholes(name, values) {
    const address = this.reserve(check.numbers(name, values).length * 4);
    for (let index = 0; index < values.length; index++) {
      this.setWhole(address + index * 4, check.whole(name, values[index]));
    }
    return address;
  }

  putFiles(/** @type {Files} */ files) {
    const size = 12;
    const address = this.reserve(check.count("files", files) * size);
    Object.entries(files).forEach(([name, body], index) => {
      const bytes = typeof body === "string" ? encoder.encode(body) : check.bytes(name, body);
      this.setWhole(address + index * size, this.putText(name));
      this.setWhole(address + index * size + 4, this.putBytes(bytes));
      this.setWhole(address + index * size + 8, bytes.length);
    });
    return address;
  }
}
