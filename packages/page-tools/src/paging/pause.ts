import { contains, isElement, rootOf } from "../dom/native.ts";
import { createSight } from "../sight/sight.ts";

// A paused walk holds nodes and an observer, and most are never taken up again.
const PAUSE_MS = 120_000;

/** Keeps a walk that stands at `node`. The result gives it back once, unless that place has changed. */
export function pause<Walk>(walk: Walk, node: Node): () => Walk | undefined {
  let kept: Walk | undefined = walk;
  const { href } = location;
  const isTouched = ({ target, removedNodes }: MutationRecord) =>
    contains(node, target) || [...removedNodes].some((removed) => contains(removed, node));

  const observer = new MutationObserver((records) => records.some(isTouched) && release());
  for (const root of [document, rootOf(node)]) {
    observer.observe(root, { subtree: true, childList: true, characterData: true });
  }
  // What is typed meanwhile may be a secret, which this walk would not know to mask.
  addEventListener("input", release, true);
  const timer = setTimeout(release, PAUSE_MS);

  function release() {
    observer.disconnect();
    removeEventListener("input", release, true);
    clearTimeout(timer);
    kept = undefined;
  }

  return () => {
    const element = isElement(node) ? node : node.parentElement;
    const isIntact =
      href === location.href &&
      !observer.takeRecords().some(isTouched) &&
      element &&
      createSight().isRendered(element);
    const resumed = isIntact ? kept : undefined;
    release();
    return resumed;
  };
}
