import { Library } from "./library.js";

/** @type {WebAssembly.Module | undefined} */
let bundled;

async function readBundled() {
  const url = new URL("./wherefore.wasm", import.meta.url);
  // Node cannot fetch a file. This way of reaching its file system is one that bundlers leave alone.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs/promises");
  if (files) return new Uint8Array(await files.readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Each world has an instance of its own, so that the garbage collector frees it and no world can harm another.
 * @param {BufferSource | WebAssembly.Module} [wasm]
 */
export async function instantiate(wasm) {
  wasm ??= bundled ??= await WebAssembly.compile(await readBundled());
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  return new Library(await WebAssembly.instantiate(module));
}
