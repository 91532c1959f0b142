// A form's fields, and a document's named images and forms, hide the DOM properties of the same
// name: with <input name="parentNode">, form.parentNode is that input. So any node that could be a
// form or a document is read through these functions.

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
  return Node.prototype.contains.call(ancestor, node);
}

export function boxOf(element: Element): DOMRect {
  return Element.prototype.getBoundingClientRect.call(element);
}

export function query(root: ParentNode, selector: string): Element | null {
  return get(root, "querySelector").call(root, selector);
}

export function queryAll(root: ParentNode, selector: string): Element[] {
  return [...get(root, "querySelectorAll").call(root, selector)];
}

/** The document or shadow root that holds an element. */
export function rootOf(element: Element): Document | ShadowRoot {
  return Node.prototype.getRootNode.call(element) as Document | ShadowRoot;
}

/** The window of an element's own frame, whose classes differ from the page's. */
export function windowOf(element: Element): Window & typeof globalThis {
  return get(get(element, "ownerDocument"), "defaultView") ?? window;
}

/** The elements that an attribute such as `aria-labelledby` names by id. */
export function referenced(element: Element, name: string): Element[] {
  const ids = attribute(element, name)?.match(/\S+/g) ?? [];
  return ids.flatMap((id) => query(rootOf(element), `#${CSS.escape(id)}`) ?? []);
}

export function isElement(node: Node): node is Element {
  return get(node, "nodeType") === 1;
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
