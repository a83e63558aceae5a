// The structs of wherefore.h, field for field, as they lie in a 32-bit WebAssembly memory.

/** @typedef {keyof typeof WIDTHS} Type */
/** @typedef {{ size: number, fields: [name: string, type: Type, offset: number][] }} Layout */

/** Pointers and `size_t` are `u32`. `text` is a pointer to UTF-8, and `roles` is the array in a `WhereforeWant`. */
const WIDTHS = { bool: 1, u32: 4, i32: 4, f32: 4, text: 4, u64: 8, f64: 8, optional: 8, roles: 64 };

/**
 * @param {Record<string, Type>} types
 * @returns {Layout}
 */
function struct(types) {
  let size = 0;
  let widest = 1;
  /** @type {Layout["fields"]} */
  const fields = Object.entries(types).map(([name, type]) => {
    const alignment = type === "optional" || type === "roles" ? 4 : WIDTHS[type];
    const offset = Math.ceil(size / alignment) * alignment;
    size = offset + WIDTHS[type];
    widest = Math.max(widest, alignment);
    return [name, type, offset];
  });
  return { size: Math.ceil(size / widest) * widest, fields };
}

// A lone result is read as a struct of one field.
export const BOOL = struct({ value: "bool" });
export const U32 = struct({ value: "u32" });
export const U64 = struct({ value: "u64" });
export const F32 = struct({ value: "f32" });
export const F64 = struct({ value: "f64" });

export const FILE = struct({ name: "text", bytes: "u32", length: "u32" });
export const ROLE = struct({ name: "text", entity: "u32" });
export const WANT = struct({ size: "u32", action: "text", ticket: "u64", roles: "roles", roleCount: "u32" });
export const CONTENTS = struct({ size: "u32", text: "u32", length: "u32", json: "text", itemCount: "u32" });

export const CHANGE = struct({
  size: "u32",
  quest: "text",
  news: "u64",
  ticket: "u64",
  kind: "u32",
  who: "u32",
  other: "u32",
  successful: "bool",
});

export const ENTITY_DEFINITION = struct({
  size: "u32",
  id: "text",
  name: "text",
  pronouns: "text",
  class: "text",
  sort: "u32",
  handle: "u64",
  hasHandle: "bool",
});

export const PROFILE = struct({
  size: "u32",
  id: "text",
  name: "text",
  sort: "u32",
  handle: "u64",
  place: "u32",
  hasHandle: "bool",
  retired: "bool",
});

export const EVENT = struct({
  size: "u32",
  kind: "text",
  label: "text",
  roles: "u32",
  roleCount: "u32",
  seen: "u32",
  seenCount: "u32",
  unaware: "u32",
  unawareCount: "u32",
  place: "u32",
  versionOf: "u64",
  ago: "f64",
  scale: "optional",
  pinned: "bool",
});

export const RELATION = struct({
  size: "u32",
  kind: "text",
  from: "u32",
  to: "u32",
  strength: "optional",
  polarity: "optional",
});

export const ITEM = struct({
  size: "u32",
  key: "text",
  text: "text",
  line: "text",
  bindings: "u32",
  bindingCount: "u32",
  news: "u64",
  amount: "f32",
});

export const ANSWER = struct({
  size: "u32",
  next: "text",
  revealed: "u32",
  revealedCount: "u32",
  teller: "u32",
  verdict: "i32",
  withheld: "bool",
});
