/** A window's child frames. One inside a shadow root is not among them. */
function childrenOf(view: Window): Window[] {
  const children: Window[] = [];
  // A page's own `var length` replaces `window.length`, and reading past the end of a
  // cross-origin window's frames throws.
  try {
    for (let child = view[0]; child; child = view[children.length]) children.push(child);
  } catch {}
  return children;
}

export function isSameOrigin(view: Window): boolean {
  // Only a cross-origin window hides its prototype.
  return Object.getPrototypeOf(view) !== null;
}

/** Every frame below `view` that this page's scripts can reach. */
export function sameOriginFrames(view: Window = window): Window[] {
  return childrenOf(view).flatMap((child) => [
    ...(isSameOrigin(child) ? [child] : []),
    ...sameOriginFrames(child),
  ]);
}

const shadowFrameIds = new WeakMap<Window, string>();
let shadowFrameCount = 0;

/**
 * A frame's place below this window, such as `"0.2"`. A frame in a shadow root has no index and
 * gets `"s1"`; the path of one that is not below this window starts with `"top"`.
 */
export function framePath(view: Window): string | undefined {
  if (view === window) return undefined;
  const { parent } = view;
  if (!parent || parent === view) return "top";
  const index = childrenOf(parent).indexOf(view);
  if (index < 0 && !shadowFrameIds.has(view)) shadowFrameIds.set(view, `s${++shadowFrameCount}`);
  const step = index < 0 ? shadowFrameIds.get(view) : index;
  return parent === window ? `${step}` : `${framePath(parent)}.${step}`;
}
