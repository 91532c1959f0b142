import { IGNORED } from "../dom/flat-tree.ts";
import { matches, tagOf } from "../dom/native.ts";
import { isConcealed, isUndisplayed, standsInForIcon } from "../dom/visibility.ts";
import type { Reading } from "./blocks.ts";

const UNREAD_TAGS =
  /^(nav|menu|script|style|noscript|template|input|select|textarea|img|canvas|video|audio|object|title|desc|defs|symbol|metadata|path)$/;
const UNREAD = `${IGNORED},[role=navigation],[role=menu],[role=menubar]`;
const UNREAD_OR_DECORATIVE = `${UNREAD},[aria-hidden=true]`;

/** An element's style. Each read of it is slow, so the one that every caller needs comes along. */
export interface Look {
  style: CSSStyleDeclaration;
  display: string;
}

/** How an element looks if it is part of the content, and nothing if it is left out. */
export function readableLook(element: Element, reading: Reading): Look | undefined {
  const name = tagOf(element);
  if (UNREAD_TAGS.test(name) || element === reading.modal) return undefined;
  // Dialog libraries mark the whole page behind them `aria-hidden`.
  if (matches(element, reading.modal ? UNREAD : UNREAD_OR_DECORATIVE)) return undefined;
  const style = getComputedStyle(element);
  const { display } = style;
  if (isUndisplayed(display)) return undefined;
  if (isConcealed(element, style, display) && !standsInForIcon(element, style)) return undefined;
  if (name === "form" && !reading.wrapsContent(element)) return undefined;
  if (name === "iframe" && style.visibility !== "visible") return undefined;
  return { style, display };
}

/** Whether the text directly inside an element is drawn. A child can undo each of these. */
export function showsText(style: CSSStyleDeclaration): boolean {
  return (
    style.visibility === "visible" &&
    style.fontSize !== "0px" &&
    // Transparent letters show a gradient when the background is clipped to them.
    (!/^rgba.*, 0\)$/.test(style.color) || style.backgroundClip === "text")
  );
}
