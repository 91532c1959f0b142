import { framesOf, get, matches, rootOf, windowOf } from "../dom/native.ts";

const SUBMIT_BUTTON = "form button:not([type=button],[type=reset]),[type=submit],[type=image]";

/** Until it is lifted, no form is submitted in the page, its frames, or a root that it covers. */
export function createSubmitGuard() {
  const lifted = new AbortController();
  const { signal } = lifted;
  const views = new Set<Window>();

  function coverWindow(view: Window & typeof globalThis) {
    if (views.has(view)) return;
    views.add(view);
    view.addEventListener("submit", block, { capture: true, signal });
    // On the way up, because widgets ignore a click whose default is already prevented.
    view.addEventListener("click", keepFromSubmitting, { signal });
    // For a page that kept its own reference to `submit`, which fires no submit event.
    // `navigation` may be the page's own variable.
    view.navigation?.addEventListener?.("navigate", blockFormNavigation, { signal });

    const { prototype } = view.HTMLFormElement;
    const { submit, requestSubmit } = prototype;
    prototype.submit = prototype.requestSubmit = () => {};
    signal.addEventListener("abort", () => Object.assign(prototype, { submit, requestSubmit }));

    for (const frame of framesOf(view.document)) coverWindow(frame.defaultView ?? view);
  }

  return {
    cover(control: Element) {
      coverWindow(window);
      coverWindow(windowOf(control));
      // A submit event does not leave its shadow root.
      const root = rootOf(control);
      get(root, "addEventListener").call(root, "submit", block, { capture: true, signal });
    },
    lift: () => lifted.abort(),
  };
}

export type SubmitGuard = ReturnType<typeof createSubmitGuard>;

function block(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function keepFromSubmitting(event: Event) {
  const target = event.composedPath()[0] as Node;
  if (target.nodeType === 1 && matches(target as Element, SUBMIT_BUTTON)) event.preventDefault();
}

function blockFormNavigation(event: NavigateEvent) {
  if (event.formData || (event.sourceElement && matches(event.sourceElement, "form"))) block(event);
}
