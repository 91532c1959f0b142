import { framesOf } from "../dom/native.ts";

// On the window, because a script that loads its tools later holds a second copy of this module.
const WATCH = Symbol.for("webmcp.passwordWatch");

function createWatch() {
  const passwords = new WeakSet<Node>();
  function remember(records: MutationRecord[]) {
    for (const { target, oldValue } of records) {
      if (oldValue?.toLowerCase() === "password") passwords.add(target);
    }
  }
  return { passwords, remember, observer: new MutationObserver(remember) };
}

function sharedWatch() {
  const shared = globalThis as { [WATCH]?: ReturnType<typeof createWatch> };
  shared[WATCH] ??= createWatch();
  return shared[WATCH];
}

/** Notices from now on when a "show password" toggle turns a password field into a text field. */
export function watchPasswords(root: Document | ShadowRoot): void {
  sharedWatch().observer.observe(root, {
    subtree: true,
    attributeFilter: ["type"],
    attributeOldValue: true,
  });
}

/** Watches the page and the frames that it has now. Shadow roots join as the tools meet them. */
export function watchPagePasswords(): void {
  if (typeof document === "undefined") return;
  for (const root of [document, ...framesOf(document)]) watchPasswords(root);
}

export function wasPassword(field: Element): boolean {
  const { passwords, remember, observer } = sharedWatch();
  remember(observer.takeRecords());
  return passwords.has(field);
}
