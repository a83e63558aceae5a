// Text goes in only as text, so nothing that a visitor writes is ever markup.

/** @type {(selector: string) => any} */
export const find = (selector) => document.querySelector(selector);

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {(text: string, press: () => void) => HTMLElement} */
export function button(text, press) {
  const element = make("button", "", text);
  element.addEventListener("click", press);
  return element;
}

/** @type {(form: HTMLElement, take: (text: string) => void) => void} */
export function onSubmit(form, take) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const text = field.value.trim();
    field.value = "";
    if (text) take(text);
  });
}

/** @type {(name: string) => Promise<Record<string, string>>} */
export async function sample(name) {
  const response = await fetch(`worlds/${name}.json`);
  if (!response.ok) throw new Error(`the sample \`${name}\` could not be fetched`);
  return response.json();
}

/** @type {(name: string) => string | null} */
export function recall(name) {
  try {
    return localStorage.getItem(`wherefore-${name}`);
  } catch {
    return null;
  }
}

/**
 * A browser may allow no storage, and the page works without.
 * @type {(name: string, text: string) => boolean}
 */
export function remember(name, text) {
  try {
    localStorage.setItem(`wherefore-${name}`, text);
    return true;
  } catch {
    return false;
  }
}
