import { flatParent, IGNORED } from "./flat-tree.ts";
import { boxOf, closest, get, isTag, matches, windowOf } from "./native.ts";

const FAINTEST = 0.02;
const UNCLIPPED = /^(inline|table-row)$/;

/** Whether an element is drawn so that nobody sees it: transparent, clipped away or off the page. */
export function isConcealed(
  element: Element,
  style: CSSStyleDeclaration,
  display = style.display,
): boolean {
  if (Number(style.opacity) < FAINTEST && !fadesInOnScroll(element, style)) return true;
  const position = style.position;
  const isPlaced =
    position === "absolute" ||
    position === "fixed" ||
    (position === "relative" && style.left.startsWith("-"));
  const clips = !UNCLIPPED.test(display) && style.overflowY !== "visible";
  if (!isPlaced && !clips) return false;
  if (display === "contents" || matches(element, "html,body")) return false;

  const box = boxOf(element);
  if (clips && (box.width <= 1 || box.height <= 1)) {
    // A wrapper is also flat when all of its children are placed outside it, and those do show.
    return get(element, "scrollHeight") > 0 || !get(element, "firstElementChild");
  }
  if (!isPlaced) return false;
  if (/^rect\(([01]px,? ?){4}\)|inset\((50|100)%/.test(style.clip + style.clipPath)) return true;
  if (box.width === 0 && style.transform.startsWith("matrix(0, 0, 0, 0")) return true;
  if (isSlidOut(element, style)) return true;
  // An element in a scrolled pane is also off the screen, but its own offset is not negative.
  const { scrollX, scrollY } = windowOf(element);
  const offset = (side: string, margin: string) =>
    Number.parseFloat(side) + Number.parseFloat(margin);
  return (
    (box.right + scrollX < 0 && offset(style.left, style.marginLeft) < -box.width) ||
    (box.bottom + scrollY < 0 && offset(style.top, style.marginTop) < -box.height)
  );
}

/** A closed drawer waits beside the window, where no scrolling brings it into view. */
export function isSlidOut(element: Element, style = getComputedStyle(element)): boolean {
  if (style.position !== "fixed") return false;
  const { left, right, width } = boxOf(element);
  const { clientWidth } = get(get(element, "ownerDocument"), "documentElement");
  return width > 0 && (right <= 0 || left >= clientWidth);
}

function fadesInOnScroll(element: Element, style: CSSStyleDeclaration): boolean {
  return (
    (style.transform !== "none" || style.transitionDuration !== "0s") &&
    style.position !== "absolute" &&
    boxOf(element).top >= windowOf(element).innerHeight
  );
}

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
  function isRendered(element: Element): boolean {
    if (matches(element, IGNORED) || isUndisplayed(getComputedStyle(element).display)) return false;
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
      shows =
        isRendered(element) &&
        style.contentVisibility !== "hidden" &&
        !isConcealed(element, style) &&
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

/** Whether concealed text is what a screen reader gets in place of an icon or a drawn copy. */
export function standsInForIcon(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position !== "absolute" || style.opacity === "0") return false;
  if (get(element, "textContent").length > 200) return false;
  const beside = [get(element, "previousElementSibling"), get(element, "nextElementSibling")];
  return (
    closest(element, "a,button,label,legend,th,caption") !== null ||
    beside.some((sibling) => sibling && matches(sibling, "[aria-hidden=true],svg"))
  );
}
