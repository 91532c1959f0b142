// A form's fields, and a document's named images and forms, hide the DOM properties of the same
// name: with <input name="parentNode">, form.parentNode is that input. So any node that could be a
// form or a document is read through these functions.
// Older pages also take the globals `Node`, `Event` and `CSS` for themselves, and Prototype and
// MooTools replace `Array.from` and an array's `entries`, so this package uses none of those.

const DRAWN = { visibilityProperty: true, opacityProperty: true };

/** A DOM property as the browser defines it. */
export function get<T extends Node, K extends keyof T>(node: T, key: K): T[K] {
  return Reflect.get(Object.getPrototypeOf(node), key, node);
}

export function attribute(element: Element, name: string): string | null {
  return Element.prototype.getAttribute.call(element, name);
}

export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector);
}

export function closest(element: Element, selector: string): Element | null {
  return Element.prototype.closest.call(element, selector);
}

export function contains(ancestor: Node, node: Node): boolean {
  return Element.prototype.contains.call(ancestor, node);
}

export function boxOf(element: Element): DOMRect {
  return Element.prototype.getBoundingClientRect.call(element);
}

/** A quick test that knows of `display`, `visibility` and `opacity`, but not of clipping. */
export function isDrawn(element: Element): boolean {
  return Element.prototype.checkVisibility.call(element, DRAWN);
}

export function query(root: ParentNode, selector: string): Element | null {
  return get(root, "querySelector").call(root, selector);
}

export function queryAll(root: ParentNode, selector: string): Element[] {
  return [...get(root, "querySelectorAll").call(root, selector)];
}

/** The document or shadow root that holds a node. */
export function rootOf(node: Node): Document | ShadowRoot {
  return Element.prototype.getRootNode.call(node) as Document | ShadowRoot;
}

/** The window of an element's own frame, whose classes differ from the page's. */
export function windowOf(element: Element): Window & typeof globalThis {
  return get(get(element, "ownerDocument"), "defaultView") ?? window;
}

/** The same-origin documents that a document shows in frames. */
export function framesOf(parent: Document): Document[] {
  const frames = queryAll(parent, "iframe,frame") as HTMLIFrameElement[];
  return frames.flatMap((frame) => frame.contentDocument ?? []);
}

/** The elements that an attribute such as `aria-labelledby` names by id. */
export function referenced(element: Element, name: string): Element[] {
  const ids = attribute(element, name)?.match(/\S+/g) ?? [];
  const root = rootOf(element);
  return ids.flatMap((id) => get(root, "getElementById").call(root, id) ?? []);
}

export function isElement(node: Node): node is Element {
  const type = node.nodeType;
  return (typeof type === "number" ? type : get(node, "nodeType")) === 1;
}

/** Quicker than `get`, for the walks: only a form's name can be hidden, and never by a string. */
export function tagOf(element: Element): string {
  const name = element.localName;
  return typeof name === "string" ? name : "form";
}

export function isText(node: Node): node is Text {
  // No field can pass for the number 3.
  return node.nodeType === 3;
}

/** Unlike `instanceof`, this also holds for an element in a frame. */
export function isTag<K extends keyof HTMLElementTagNameMap>(
  element: Element,
  name: K,
): element is HTMLElementTagNameMap[K] {
  return element.localName === name;
}
