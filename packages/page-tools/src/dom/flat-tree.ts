// The flat tree is the page as it is drawn: shadow roots in place of their hosts' children, slots
// filled, and same-origin frames opened.

import { get, isElement, isTag, isText, matches, tagOf } from "./native.ts";

export const IGNORED = "[data-webmcp-ignore],webmcp-chat,webmcp-inspector";
const DOCUMENT_NODE = 9;

/** The open shadow root or same-origin document that an element shows. */
export function innerRoot(element: Element, name = tagOf(element)): Document | ShadowRoot | null {
  if (name === "iframe" || name === "frame") return (element as HTMLIFrameElement).contentDocument;
  return name === "form" ? null : element.shadowRoot;
}

/** Gives one child a call. It never lists them all, so a huge table costs nothing up front. */
export function childReader(parent: Element, inner = innerRoot(parent)): () => Node | null {
  const assigned = isTag(parent, "slot") && parent.assignedNodes?.();
  if (assigned && assigned.length > 0) {
    let index = 0;
    return () => assigned[index++] ?? null;
  }
  let child: Node | null | undefined;
  return () => {
    if (child === undefined) child = get<Node, "firstChild">(inner ?? parent, "firstChild");
    else child &&= isText(child) ? child.nextSibling : get(child, "nextSibling");
    return child;
  };
}

export function flatParent(element: Element): Element | null {
  const parent = get(element, "assignedSlot") ?? get(element, "parentNode");
  if (!parent || isElement(parent)) return parent;
  if (parent === document) return null;
  return get(parent, "nodeType") === DOCUMENT_NODE
    ? (get(parent as Document, "defaultView")?.frameElement ?? null)
    : ((parent as ShadowRoot).host ?? null);
}

/** Like `closest`, through slots, shadow roots and frames. */
export function flatClosest(start: Element | null, selector: string): Element | null {
  let element = start;
  while (element && !matches(element, selector)) element = flatParent(element);
  return element;
}

/** The elements under `root` that match, in drawing order, shown or not, ignored or not. */
export function* findAll(root: Element, selector: string): Generator<Element> {
  const readers = [childReader(root)];
  for (let next = readers[0]; next; next = readers.at(-1)) {
    const node = next();
    if (!node) readers.pop();
    else if (isElement(node)) {
      if (matches(node, selector)) yield node;
      readers.push(childReader(node));
    }
  }
}

export function pageRoot(): Element {
  return get(document, "body") ?? get(document, "documentElement");
}

export function focusedElement(): Element | null {
  let focused = get(document, "activeElement");
  for (;;) {
    const root = focused && innerRoot(focused);
    const inner = root && get(root, "activeElement");
    if (!inner) return focused;
    focused = inner;
  }
}
