import { flatParent, IGNORED } from "../dom/flat-tree.ts";
import { get, isTag, matches } from "../dom/native.ts";
import { isConcealed } from "./concealed.ts";
import { isDistorted } from "./distorted.ts";

/** An element outside the flat tree has no styles at all. */
export function isUndisplayed(display: string): boolean {
  return display === "none" || display === "";
}

export function isClosedDetails(element: Element): boolean {
  return isTag(element, "details") && !element.open;
}

/** Answers whether elements can be seen, and remembers their ancestors. Use one for one moment. */
export function createSight() {
  const known = new Map<Element, boolean>();

  /** Whether it takes part in the page, although it may itself be transparent or clipped. */
  function isRendered(element: Element, display = getComputedStyle(element).display): boolean {
    if (matches(element, IGNORED) || isUndisplayed(display)) return false;
    const parent = flatParent(element);
    if (!parent) return element === get(document, "documentElement");
    if (isClosedDetails(parent) && !isTag(element, "summary")) return false;
    // The top layer escapes its ancestors' clipping and transparency.
    return showsChildren(parent) || (isTag(element, "dialog") && element.matches(":modal"));
  }

  function showsChildren(element: Element): boolean {
    let shows = known.get(element);
    if (shows === undefined) {
      const style = getComputedStyle(element);
      const { display } = style;
      shows =
        isRendered(element, display) &&
        style.contentVisibility !== "hidden" &&
        !isConcealed(element, style, display) &&
        !isDistorted(element, style, display) &&
        !(isTag(element, "iframe") && style.visibility !== "visible");
      known.set(element, shows);
    }
    return shows;
  }

  const isVisible = (element: Element) => getComputedStyle(element).visibility === "visible";
  return {
    isRendered: (element: Element) => isRendered(element) && isVisible(element),
    isShown: (element: Element) => showsChildren(element) && isVisible(element),
  };
}

export type Sight = ReturnType<typeof createSight>;
