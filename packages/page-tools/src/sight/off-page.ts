import { flatParent } from "../dom/flat-tree.ts";
import { boxOf, get, windowOf } from "../dom/native.ts";

/** A closed drawer or sheet waits beside the window, where no scrolling brings it into view. */
export function isSlidOut(element: Element, style = getComputedStyle(element)): boolean {
  if (style.position !== "fixed") return false;
  const { left, right, top, bottom, width, height } = boxOf(element);
  const { clientWidth } = get(get(element, "ownerDocument"), "documentElement");
  // Under a transformed ancestor, which is then its offset parent, a fixed element scrolls along.
  const isAboveOrBelow =
    height > 0 &&
    (bottom <= 0 || top >= windowOf(element).innerHeight) &&
    !get(element as HTMLElement, "offsetParent");
  return isAboveOrBelow || (width > 0 && (right <= 0 || left >= clientWidth));
}

/** Whether it stands to the left of the page or above it, and not because a pane has scrolled. */
export function isOffPage(element: Element, box: DOMRect): boolean {
  if (box.right >= 0 && box.bottom >= 0) return false;
  const { scrollX, scrollY } = windowOf(element);
  const [isLeft, isAbove] = [box.right + scrollX < 0, box.bottom + scrollY < 0];
  let parent = isLeft || isAbove ? flatParent(element) : null;
  while (parent && getComputedStyle(parent).display === "contents") parent = flatParent(parent);
  if (!parent) return false;

  // What has scrolled out of a pane is no further from its parent than that can scroll. On a
  // right-to-left page, an element that is placed far left would stretch this range itself.
  const { left, top } = boxOf(parent);
  const isPlacedLeft = Number.parseFloat(getComputedStyle(element).left) < -box.width;
  const across = isPlacedLeft ? 0 : get(parent, "scrollWidth") - get(parent, "clientWidth");
  const down = get(parent, "scrollHeight") - get(parent, "clientHeight");
  const leavesLeft = isLeft && box.right + across < left;
  const leavesAbove = isAbove && box.bottom + down < top;
  if (!leavesLeft && !leavesAbove) return false;
  const { right, bottom } = reachOf(element, box);
  return (leavesLeft && right < 0) || (leavesAbove && bottom < 0);
}

/**
 * Where an element's content ends with every pane scrolled back. The box of a carousel's track or
 * of a panned diagram leaves the page, while what overflows it is in full view.
 */
function reachOf(element: Element, box: DOMRect) {
  let { right, bottom } = box;
  if (getComputedStyle(element).overflow === "visible") {
    const scale = box.width / get(element as HTMLElement, "offsetWidth") || 1;
    right = Math.max(right, box.left + get(element, "scrollWidth") * scale);
    bottom = Math.max(bottom, box.top + get(element, "scrollHeight") * scale);
  }
  for (let pane = flatParent(element); pane; pane = flatParent(pane)) {
    right += Math.max(0, get(pane, "scrollLeft"));
    bottom += Math.max(0, get(pane, "scrollTop"));
  }
  return { right, bottom };
}
