import { randomId } from "@x/webmcp-core";

const refs = new WeakMap<Element, string>();
let prefix: string | undefined;
let count = 0;

/** A short name for an element. Its prefix keeps a ref from the last page from naming a field here. */
export function refOf(element: Element): string {
  prefix ??= randomId().slice(0, 4);
  const ref = refs.get(element) ?? `f${prefix}-${++count}`;
  refs.set(element, ref);
  return ref;
}

export function hasRef(element: Element, ref: string): boolean {
  return refs.get(element) === ref;
}
