import { boxOf, get } from "../dom/native.ts";
import { FAINTEST, fadesInOnScroll } from "./concealed.ts";
import { isOffPage } from "./off-page.ts";

const FAR_MARGIN_PX = 2_000;
const UNREADABLE_BLUR_PX = 4;
const SMALLEST_AREA_SHARE = 0.02;

/** Whether an element is hidden in a rarer way: by a filter, a clip path, a transform or an offset. */
export function isDistorted(
  element: Element,
  style: CSSStyleDeclaration,
  display: string,
): boolean {
  if (display === "contents") return false;
  if (!isDrawnAway(element, style, display === "inline")) return false;
  // Content that comes in on scrolling also waits blurred, clipped, shrunk or to one side.
  const isAnimated = style.transitionDuration !== "0s" || style.opacity === "0";
  return !(isAnimated && fadesInOnScroll(element, style));
}

function isDrawnAway(element: Element, style: CSSStyleDeclaration, isInline: boolean): boolean {
  if (isWipedOut(style)) return true;
  if (!isInline && isPulledAway(element, style)) return true;
  const isMoved =
    (!isInline &&
      (style.transform !== "none" || style.scale !== "none" || style.translate !== "none")) ||
    (style.position === "relative" && style.inset.includes("-"));
  if (!isMoved) return false;
  const box = boxOf(element);
  return isShrunk(element as HTMLElement, box) || isOffPage(element, box);
}

/** The part of `isDistorted` that needs no layout, and so is quick. */
export function isWipedOut(style: CSSStyleDeclaration): boolean {
  return filtersOut(style.filter) || enclosesNothing(style.clipPath);
}

function filtersOut(filter: string): boolean {
  if (filter === "none") return false;
  const amount = (name: string) => Number.parseFloat(filter.split(`${name}(`)[1] ?? "");
  return amount("opacity") < FAINTEST || amount("blur") >= UNREADABLE_BLUR_PX;
}

/** Whether a computed `clip-path` has no area, whatever the size of its element. */
function enclosesNothing(clipPath: string): boolean {
  if (clipPath === "none") return false;
  const [, shape, values = ""] = /^(\w+)\(([^()]*?)(?: (?:round|at) .*)?\)/.exec(clipPath) ?? [];
  if (shape === "inset") {
    const shares = values.split(" ").map((side) => (side.endsWith("%") ? parseFloat(side) : 0));
    const [top = 0, right = top, bottom = top, left = right] = shares;
    return top + bottom >= 100 || left + right >= 100;
  }
  if (shape !== "polygon") return /^(circle|ellipse)\((\S+ (?<!at ))?0(px|%)/.test(clipPath);
  const corners = values.split(", ").map((corner) => corner.replace(/\b0%/g, "0px").split(" "));
  return [0, 1].some((axis) => new Set(corners.map((corner) => corner[axis])).size === 1);
}

/** A block stretches by its negative margin, so its box stays on the page while its text leaves. */
function isPulledAway(element: Element, style: CSSStyleDeclaration): boolean {
  const margin = style.marginLeft;
  if (
    !margin.startsWith("-") ||
    parseFloat(margin) + parseFloat(style.paddingLeft) > -FAR_MARGIN_PX
  )
    return false;
  // A carousel's track is pulled left in the same way, and its later slides stay within reach.
  return [...get(element, "children")].every((child) => boxOf(child).left < -FAR_MARGIN_PX / 2);
}

/** Whether a transform draws the element far smaller than it is laid out. */
function isShrunk(element: HTMLElement, { width, height }: DOMRect): boolean {
  if (width > 5 && height > 5) return false;
  return (
    width * height <
    get(element, "offsetWidth") * get(element, "offsetHeight") * SMALLEST_AREA_SHARE
  );
}
