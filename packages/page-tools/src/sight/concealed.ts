import { boxOf, get, matches, windowOf } from "../dom/native.ts";
import { isOffPage, isSlidOut } from "./off-page.ts";

export const FAINTEST = 0.02;

/** Whether an element is hidden in a common way: transparent, collapsed or placed off the page. */
export function isConcealed(
  element: Element,
  style: CSSStyleDeclaration,
  display: string,
): boolean {
  if (display === "contents") return false;
  if (Number(style.opacity) < FAINTEST && !fadesInOnScroll(element, style)) return true;
  // An element that is placed or clips is never inline.
  if (display === "inline") return false;
  const { position } = style;
  const isPlaced = position === "absolute" || position === "fixed";
  const clips = display !== "table-row" && style.overflowY !== "visible";
  if (!(isPlaced || clips) || matches(element, "html,body")) return false;

  const box = boxOf(element);
  if (clips && (box.width <= 1 || box.height <= 1)) {
    // A wrapper is also flat when all of its children are placed outside it, and those do show.
    return get(element, "scrollHeight") > 0 || !get(element, "firstElementChild");
  }
  if (!isPlaced) return false;
  return (
    /^rect\(([01]px,? ?){4}\)/.test(style.clip) ||
    isSlidOut(element, style) ||
    isOffPage(element, box)
  );
}

export function fadesInOnScroll(element: Element, style: CSSStyleDeclaration): boolean {
  return (
    (style.transform !== "none" || style.transitionDuration !== "0s") &&
    style.position !== "absolute" &&
    boxOf(element).top >= windowOf(element).innerHeight
  );
}
