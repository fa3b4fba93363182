// Keeps an element over each thing that the canvas draws, for screen readers.
//
// The canvas, or eframe's hidden field, keeps the real focus so that keys reach the game. It names
// the element that has the game's focus as its active descendant.

import { wake } from "./parlour.js";

/** @typedef {{attributes: Record<string, string>, text: string, place: number[], children: string[]}} Described */
/** @typedef {{changed: Record<string, Described>, removed: string[], root: string, focus: string, said: string[]}} Update */

const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const canvas = /** @type {HTMLElement} */ (document.getElementById("canvas"));
const said = /** @type {HTMLElement} */ (document.getElementById("said"));
/** How many announcements stay in the live region, and for how many milliseconds. */
const KEPT = 5;
const KEPT_FOR = 60_000;
/** What a phone's screen reader presses to move a slider. @type {Record<string, string>} */
const STEPS = {
  ArrowUp: "increment",
  ArrowRight: "increment",
  ArrowDown: "decrement",
  ArrowLeft: "decrement",
};

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {string[]} */
const actions = [];

export const takeActions = () => actions.splice(0);

/** @param {string | undefined} action @param {Event} event */
function act(action, event) {
  const element = /** @type {HTMLElement} */ (event.target);
  if (!action) return;
  actions.push(`${action} ${element.id.slice(1)}`);
  if (action === "focus") {
    // A phone brings up its keyboard only within the touch.
    const holder = element.role === "textbox" ? hiddenField() : canvas;
    holder?.setAttribute("aria-activedescendant", element.id);
    holder?.focus({ preventScroll: true });
  }
  wake();
}

mirror.addEventListener("focusin", (event) => act("focus", event));
mirror.addEventListener("keydown", (event) => act(STEPS[event.key], event));
mirror.addEventListener("click", (event) => {
  act(/** @type {HTMLElement} */ (event.target).role === "textbox" ? "focus" : "click", event);
});

const hiddenField = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("#stage > input"));

/** @param {string} id */
function elementFor(id) {
  const element =
    elements.get(id) ?? Object.assign(document.createElement("div"), { id: `n${id}` });
  elements.set(id, element);
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {string | undefined} value */
function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Changes no more than it must, since a screen reader hears of each change.
 * @param {HTMLElement} element @param {Described} described */
function describe(element, { attributes, text, place, children }) {
  for (const name of [...element.getAttributeNames(), ...Object.keys(attributes)]) {
    if (name !== "id" && name !== "style") setAttribute(element, name, attributes[name]);
  }
  const [left, top, width, height] = place.map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });

  const words = element.firstChild instanceof Text ? element.firstChild : new Text();
  if (words.data !== text) words.data = text;
  /** @type {Node[]} */
  const wanted = [...(text ? [words] : []), ...children.map(elementFor)];
  for (const child of [...element.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    const there = element.childNodes[index] ?? null;
    if (there !== child) element.insertBefore(child, there);
  });
}

/** @param {string} json An {@link Update}. */
export function updateMirror(json) {
  const {
    changed,
    removed,
    root,
    focus,
    said: sentences,
  } = /** @type {Update} */ (JSON.parse(json));
  for (const id of removed) {
    elements.get(id)?.remove();
    elements.delete(id);
  }
  // Taken out first, so that no element is ever put inside its own child.
  for (const [id, { children }] of Object.entries(changed)) {
    for (const child of children.map(elementFor))
      if (child.parentNode !== elementFor(id)) child.remove();
  }
  for (const [id, described] of Object.entries(changed)) describe(elementFor(id), described);
  if (!mirror.firstChild) mirror.append(elementFor(root));

  const focused = focus === root ? undefined : elements.get(focus);
  setAttribute(canvas, "aria-activedescendant", focused?.id);
  const field = hiddenField();
  if (field) {
    const isTyping = focused?.role === "textbox";
    setAttribute(field, "aria-activedescendant", isTyping ? focused.id : undefined);
    setAttribute(field, "aria-hidden", isTyping ? undefined : "true");
  }

  for (const sentence of sentences) {
    // A screen reader takes the same text twice running for a repeat, and drops it.
    const textContent = said.lastChild?.textContent === sentence ? `${sentence}\u00a0` : sentence;
    const line = said.appendChild(Object.assign(document.createElement("p"), { textContent }));
    setTimeout(() => line.remove(), KEPT_FOR);
  }
  while (said.childElementCount > KEPT) said.firstElementChild?.remove();
}
