// Builds elements, and updates the page in place so that focus and scrolling survive a refresh.
// Strings only ever become text nodes, so nothing that a user wrote can become markup.

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {{ [index: number]: Child, length: number }} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const handlers = new WeakMap();

for (const type of ["click", "dblclick", "change", "keydown", "focusin"]) {
  document.addEventListener(type, (event) => {
    const nearest = event.composedPath().map((target) => handlers.get(target)?.[`on${type}`]);
    nearest.find(Boolean)?.(event);
  });
}

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodes(child) {
  if (child instanceof Node) return [child];
  if (child === null || child === undefined || child === false || child === "") return [];
  return typeof child === "object" ? Array.from(child).flatMap(nodes) : [new Text(String(child))];
}

/**
 * @param {HTMLElement | SVGElement} made
 * @param {Attributes} attributes Those that start with `--` are CSS variables, and functions are handlers.
 * @param {Child[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") handlers.set(made, { ...handlers.get(made), [name]: value });
    else if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && !name.startsWith("aria-")) made.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...nodes(children));
  return made;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Element} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Element} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Joins the class names that apply.
 * @param {(string | false | null | undefined)[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

let steady = false;

/**
 * As `render`, for a change that the user did not ask for. In the column that is being pointed at, the rows of a
 * list with `data-steady` then stay where they are, and only their contents change.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function renderSteadily(parent, ...children) {
  steady = true;
  try {
    render(parent, children);
  } finally {
    steady = false;
  }
}

/** @type {(list: Element, wanted: Node[]) => void} */
function holdRows(list, wanted) {
  const fresh = new Map(wanted.map((node) => [keyOf(node), node]));
  for (const row of list.children) {
    const node = fresh.get(keyOf(row));
    if (node) update(row, node);
    else row.classList.add("gone");
  }
  list.toggleAttribute("data-held", [...list.children].map(keyOf).join() !== wanted.map(keyOf).join());
}

// Rows that were held take their places once the pointer has left.
document.addEventListener("pointerover", () => {
  if (document.querySelector(":is(.column, .panel):not(:hover) [data-held]")) dispatchEvent(new Event("changed"));
});

/**
 * Makes the children of `parent` like these. One with a `data-key` keeps its element wherever it moves, and one
 * with `data-own` keeps its children, which other code draws.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const wanted = nodes(children);
  if (steady && parent.matches(":is(.column, .panel):hover [data-steady]")) return holdRows(parent, wanted);
  const keyed = new Map([...parent.childNodes].map((node) => [keyOf(node), node]));
  const unkeyed = [...parent.childNodes].filter((node) => keyOf(node) === null).values();
  const kept = wanted.map((node) => {
    const old = keyOf(node) === null ? unkeyed.next().value : keyed.get(keyOf(node));
    keyed.delete(keyOf(node));
    return old?.nodeName === node.nodeName ? update(old, node) : node;
  });
  const staying = new Set(kept);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  const focused = document.activeElement;
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  // Moving an element takes the focus from it.
  if (focused !== document.activeElement && (focused instanceof HTMLElement || focused instanceof SVGElement)) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  // Whether it is unfolded is the user's choice.
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's policy forbids setting the style attribute as such.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  handlers.set(old, handlers.get(fresh) ?? {});
  if (!fresh.hasAttribute("data-own")) render(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) {
    const wanted = [...old.options].findIndex((option) => option.defaultSelected);
    if (old.selectedIndex !== wanted) old.selectedIndex = wanted;
  }
  return old;
}

/**
 * A drop-down list.
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function select(label, options, chosen, choose) {
  /** @param {Event} event */
  const onchange = (event) => event.target instanceof HTMLSelectElement && choose(event.target.value);
  const items = options.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
  return html("select", { "aria-label": label, onchange }, items);
}
