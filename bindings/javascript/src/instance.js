import { Link } from "./link.js";

/** @type {WebAssembly.Module | undefined} */
let bundled;

/** Node cannot fetch a file. Bundlers leave an import alone if they cannot see its name. */
async function readFile(/** @type {URL} */ url) {
  const name = ["node", "fs/promises"].join(":");
  /** @type {{ readFile: (url: URL) => Promise<Uint8Array> }} */
  const files =
    globalThis.process?.getBuiltinModule?.(name) ?? (await import(/* webpackIgnore: true */ /* @vite-ignore */ name));
  return new Uint8Array(await files.readFile(url));
}

async function readBundled() {
  const url = new URL("./wherefore.wasm", import.meta.url);
  if (url.protocol === "file:" && globalThis.process?.versions?.node) return readFile(url);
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
  /** @type {Link["callPredicate"]} */
  const callPredicate = (context, operands, count) => link.callPredicate(context, operands, count);
  const link = new Link(await WebAssembly.instantiate(module, { game: { wherefore_call_predicate: callPredicate } }));
  return link;
}
