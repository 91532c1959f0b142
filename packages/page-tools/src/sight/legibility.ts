import { flatParent } from "../dom/flat-tree.ts";
import { boxOf, closest, get } from "../dom/native.ts";
import { createCamouflageCheck } from "./camouflage.ts";
import { readColor } from "./color.ts";
import { FAINTEST } from "./concealed.ts";
import { standsInForPicture } from "./stand-in.ts";

const SMALLEST_FONT_PX = 3;
const FAR_INDENT_PX = 500;

/** Answers whether the size, indent and colour of an element's own text let it be read. */
export function createLegibilityCheck() {
  const isCamouflaged = createCamouflageCheck();

  return (element: Element, style: CSSStyleDeclaration): boolean => {
    if (isIndentedAway(element, style) && !standsInForPicture(element)) return false;
    const size = Number.parseFloat(style.fontSize);
    const ink = readColor(style.webkitTextFillColor);
    const isInkless = ink.alpha < FAINTEST || isCamouflaged(element, ink, style);
    if (size >= SMALLEST_FONT_PX && !isInkless) return true;
    // A drawing has its own scale, and fills its letters in its own way.
    if (size > 0 && closest(element, "svg")) return true;
    return size >= SMALLEST_FONT_PX && isDrawnOtherwise(element, style);
  };
}

export type LegibilityCheck = ReturnType<typeof createLegibilityCheck>;

function isIndentedAway(element: Element, { textIndent }: CSSStyleDeclaration): boolean {
  if (textIndent === "0px") return false;
  const indent = Number.parseFloat(textIndent);
  if (Math.abs(indent) < (textIndent.endsWith("%") ? 100 : FAR_INDENT_PX)) return false;
  // Padding can make up for the indent, and text that is pushed right hides only if it is clipped.
  const range = get(document, "createRange").call(document);
  range.selectNodeContents(element);
  const { left, right } = range.getBoundingClientRect();
  for (let box: Element | null = element; box; box = flatParent(box)) {
    const { display, overflowX } = getComputedStyle(box);
    if (display === "inline" || display === "contents") continue;
    if (indent < 0) return right <= boxOf(box).left;
    if (overflowX !== "visible") return left >= boxOf(box).right;
  }
  return false;
}

/** Letters without ink of their own still show by a shadow, an outline or a clipped background. */
function isDrawnOtherwise(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.textShadow !== "none" || style.webkitTextStrokeWidth !== "0px") return true;
  for (let box: Element | null = element; box; box = flatParent(box)) {
    if (getComputedStyle(box).backgroundClip.includes("text")) return true;
  }
  return false;
}
