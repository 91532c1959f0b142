import { childReader, innerRoot } from "../dom/flat-tree.ts";
import { boxOf, isElement, isTag, matches, query, windowOf } from "../dom/native.ts";
import { type Color, looksAlike, readColor } from "./color.ts";

const MEDIA = "img,video,canvas,svg,iframe,object";
// A layer stands near the top of its section, so a huge section needs no full search.
const MAX_SEARCHED = 200;
const EVERYWHERE = Number.POSITIVE_INFINITY;

/** A box that is painted, and how far beyond it the paint may go. */
interface Layer {
  box: DOMRect;
  reach: number;
}

/** Answers whether an element, or one inside it, paints a place in anything but the colour `ink`. */
export function createLayerSearch(ink: Color) {
  const own = new Map<Element, Layer | undefined>();
  const inside = new Map<Element, Layer[]>();

  function search(root: Element): Layer[] {
    return firstElements(root).flatMap((element) => {
      if (!own.has(element)) own.set(element, layerOf(element, ink));
      return own.get(element) ?? [];
    });
  }

  return (root: Element, place: DOMRect): boolean => {
    const layers = inside.get(root) ?? search(root);
    inside.set(root, layers);
    const { left, right, top, bottom } = place;
    return layers.some(
      ({ box, reach }) =>
        Math.min(box.bottom + reach, bottom) - Math.max(box.top - reach, top) > 1 &&
        Math.min(box.right + reach, right) - Math.max(box.left - reach, left) > 1,
    );
  };
}

export type LayerSearch = ReturnType<typeof createLayerSearch>;

function firstElements(root: Element): Element[] {
  const elements = [root];
  for (const parent of elements) {
    const next = childReader(parent);
    for (let node = next(); node && elements.length < MAX_SEARCHED; node = next()) {
      if (isElement(node)) elements.push(node);
    }
  }
  return elements;
}

function layerOf(element: Element, ink: Color): Layer | undefined {
  const style = getComputedStyle(element);
  if (style.display === "none") return undefined;
  const box = boxOf(element);
  if (hasUnknownBackdrop(element, style)) return { box, reach: EVERYWHERE };

  let reach = paints(style, ink) || (matches(element, MEDIA) && !innerRoot(element)) ? 0 : -1;
  // A pseudo-element has no box to ask for, and is seldom further away than it is large.
  for (const part of ["::before", "::after"]) {
    const pseudo = getComputedStyle(element, part);
    if (pseudo.content === "none" || !paints(pseudo, ink)) continue;
    const size = Math.max(parseFloat(pseudo.width) || 0, parseFloat(pseudo.height) || 0);
    reach = Math.max(reach, pseudo.position === "fixed" ? EVERYWHERE : size);
  }
  if (reach < 0) return undefined;
  // Any text can be scrolled onto a fixed picture.
  const isWallpaper = style.position === "fixed" && coversMiddle(box, windowOf(element));
  return { box, reach: isWallpaper ? EVERYWHERE : reach };
}

function coversMiddle({ left, right, top, bottom }: DOMRect, view: Window): boolean {
  const [x, y] = [view.innerWidth / 2, view.innerHeight / 2];
  return left <= x && x <= right && top <= y && y <= bottom;
}

function paints(style: CSSStyleDeclaration, ink: Color): boolean {
  const color = readColor(style.backgroundColor);
  return (
    (color.alpha > 0 && !looksAlike(ink, color)) ||
    style.backgroundImage !== "none" ||
    style.borderImageSource !== "none" ||
    style.backdropFilter !== "none" ||
    style.boxShadow.includes("inset") ||
    // Ribbons and price tags are drawn as borders of ten pixels or more.
    /(^| )\d\d/.test(style.borderWidth)
  );
}

/** No computed style tells the colour that the browser puts behind a dark page or a modal dialog. */
function hasUnknownBackdrop(element: Element, style: CSSStyleDeclaration): boolean {
  const isRoot = isTag(element, "html");
  if (!isRoot && !(isTag(element, "dialog") && matches(element, ":modal"))) return false;
  return (
    readColor(style.backgroundColor).alpha < 1 &&
    (!isRoot ||
      style.colorScheme.includes("dark") ||
      !!query(element, "meta[name=color-scheme][content*=dark]"))
  );
}
