import { flatParent, pageRoot } from "../dom/flat-tree.ts";
import { boxOf, get, matches, query, windowOf } from "../dom/native.ts";
import { type Color, looksAlike, readColor } from "./color.ts";

const MEDIA = "img,video,canvas,svg,iframe,object";
const AKIN = 96;
const MAX_NEIGHBORS = 60;

/** Answers whether text has the colour of its background. Where that is in doubt, it has not. */
export function createCamouflageCheck() {
  const backgrounds = new Map<Element, Color>();
  let page: Color | undefined;

  function backgroundOf(element: Element | null): Color {
    if (!element) return readColor("rgb(255, 255, 255)");
    let color = backgrounds.get(element);
    if (!color) {
      const own = readColor(getComputedStyle(element).backgroundColor);
      color = own.alpha > 0 ? own : backgroundOf(flatParent(element));
      backgrounds.set(element, color);
    }
    return color;
  }

  return (element: Element, ink: Color, style: CSSStyleDeclaration): boolean => {
    page ??= backgroundOf(pageRoot());
    // Most text stands out from the page, and then only a background of its own is worth a look.
    const behind = looksAlike(ink, page, AKIN)
      ? backgroundOf(element)
      : matches(element, "[class],[style],[id],[bgcolor]") && readColor(style.backgroundColor);
    return !!behind && behind.alpha > 0 && looksAlike(ink, behind) && isOnlyBehind(element, ink);
  };
}

/** Whether nothing but a plain background of this colour is drawn behind an element. */
function isOnlyBehind(element: Element, ink: Color): boolean {
  const text = boxOf(element);
  for (let inner = element, box: Element | null = element; box; box = flatParent(box)) {
    const style = getComputedStyle(box);
    if (style.backgroundImage !== "none" || style.mixBlendMode !== "normal") return false;
    if (style.filter !== "none" || style.boxShadow.includes("inset")) return false;
    if (style.colorScheme.includes("dark") && !flatParent(box)) return false;
    if (drawsLayer(box) || (box !== element && hasNeighborBehind(inner, box, text))) return false;
    const color = readColor(style.backgroundColor);
    if (color.alpha > 0 && !looksAlike(ink, color)) return false;
    if (color.alpha === 1) break;
    inner = box;
  }
  return true;
}

function drawsLayer(element: Element): boolean {
  return ["::before", "::after"].some((part) => {
    const { content, position } = getComputedStyle(element, part);
    return content !== "none" && (position === "absolute" || position === "fixed");
  });
}

/** A hero's white heading stands on a picture that is no ancestor of it. */
function hasNeighborBehind(inner: Element, parent: Element, text: DOMRect): boolean {
  const { innerWidth, innerHeight } = windowOf(parent);
  const covers = (box: DOMRect, x: number, y: number) =>
    box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

  function isBehind(element: Element): boolean {
    const { position, backgroundImage, backgroundColor } = getComputedStyle(element);
    const box = boxOf(element);
    const overlaps =
      covers(box, text.left + text.width / 2, text.top + text.height / 2) ||
      (position === "fixed" && covers(box, innerWidth / 2, innerHeight / 2));
    const paints = backgroundImage !== "none" || readColor(backgroundColor).alpha > 0;
    return overlaps && (paints || matches(element, MEDIA));
  }

  // Layers come first or last among their siblings, or next to what they stand behind.
  const ends = [get(parent, "firstElementChild"), get(parent, "lastElementChild")];
  const beside = [get(inner, "previousElementSibling"), get(inner, "nextElementSibling")];
  const neighbors =
    get(parent, "childElementCount") > MAX_NEIGHBORS
      ? [...ends, ...beside]
      : [...get(parent, "children")];
  return neighbors.some(
    (neighbor) =>
      neighbor && neighbor !== inner && [neighbor, ...firstDescendants(neighbor)].some(isBehind),
  );
}

function* firstDescendants(element: Element): Generator<Element> {
  let child = get(element, "firstElementChild");
  for (let depth = 0; child && depth < 4; depth++, child = get(child, "firstElementChild"))
    yield child;
  const media = query(element, MEDIA);
  if (media) yield media;
}
