import { queryAll } from "../dom/native.ts";

const passwords = new WeakSet<Node>();
let observer: MutationObserver | undefined;

function remember(records: MutationRecord[]) {
  for (const { target, oldValue } of records) {
    if (oldValue?.toLowerCase() === "password") passwords.add(target);
  }
}

/** Notices from now on when a "show password" toggle turns a password field into a text field. */
export function watchPasswords(root: Document | ShadowRoot): void {
  observer ??= new MutationObserver(remember);
  observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });
}

/** Watches the page and the frames that it has now. Shadow roots join as the tools meet them. */
export function watchPagePasswords(): void {
  if (typeof document === "undefined") return;
  watchPasswords(document);
  for (const frame of queryAll(document, "iframe") as HTMLIFrameElement[]) {
    if (frame.contentDocument) watchPasswords(frame.contentDocument);
  }
}

export function wasPassword(field: Element): boolean {
  remember(observer?.takeRecords() ?? []);
  return passwords.has(field);
}
