import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../src/index.js";

test("it loads without getBuiltinModule, which Node 21 and 22.2 lack", async () => {
  assert.ok(Reflect.deleteProperty(process, "getBuiltinModule"));
  assert.equal((await World.create({ files: { "cast.toml": "character.ana = {}" } })).entityCount(), 1);
});
