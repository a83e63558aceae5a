import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

/** Relative to this file. Nothing else is served, and nothing below these. */
const FOLDERS = new Map([
  ["example", "./"],
  ["src", "../src/"],
  ["src/generated", "../src/generated/"],
  ["test", "../test/"],
  ["inkjs", "../node_modules/inkjs/dist/"],
  ["tavern", "../../../crates/wherefore-cli/worlds/tavern/"],
]);

const TYPES = new Map([
  ["html", "text/html"],
  ["js", "text/javascript"],
  ["mjs", "text/javascript"],
  ["wasm", "application/wasm"],
]);

/** Serves the example on loopback, at any free port. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const [, folder, name, extension] = /^\/([\w/]+)\/([\w-]+\.(\w+))$/.exec(request.url ?? "") ?? [];
    const path = FOLDERS.get(folder);
    const body = path && (await readFile(new URL(path + name, import.meta.url)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES.get(extension) ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${port}/example/index.html` };
}
