import { flatParent, pageRoot } from "../dom/flat-tree.ts";
import { boxOf, get, isTag, matches } from "../dom/native.ts";
import { type Color, looksAlike, readColor } from "./color.ts";
import { createLayerSearch, type LayerSearch } from "./layers.ts";

const AKIN = 96;
// The search of a long section stops before it gets to these.
const LAST = "lastElementChild" as const;
const NEIGHBORS = [LAST, "previousElementSibling", "nextElementSibling"] as const;

/** Answers whether text has the colour of its background. Where that is in doubt, it has not. */
export function createCamouflageCheck() {
  const backgrounds = new Map<Element, Color>();
  const searches = new Map<string, LayerSearch>();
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
    if (!behind || behind.alpha === 0 || !looksAlike(ink, behind)) return false;
    const search = searches.get(ink.text) ?? createLayerSearch(ink);
    searches.set(ink.text, search);
    return isOnlyBehind(element, search);
  };
}

/** Whether nothing but a plain background of the text's colour is drawn behind an element. */
function isOnlyBehind(element: Element, paintsOver: LayerSearch): boolean {
  let text = boxOf(element);
  // A slot has no box, and a screen reader's name for a white icon has too small a one to tell.
  if (text.height <= 1) return false;
  for (let box: Element | null = element; box; box = flatParent(box)) {
    if (isTag(box, "iframe")) text = boxOf(box);
    const style = getComputedStyle(box);
    if (style.mixBlendMode !== "normal" || style.filter !== "none") return false;
    // A hero's white heading stands on a picture that is no ancestor of it.
    const isOpaque = readColor(style.backgroundColor).alpha === 1;
    for (const side of isOpaque ? [LAST] : NEIGHBORS) {
      const neighbor = get(box, side);
      if (neighbor && paintsOver(neighbor, text)) return false;
    }
    if (paintsOver(box, text)) return false;
    if (isOpaque) break;
  }
  return true;
}
