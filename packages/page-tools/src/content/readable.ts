import { IGNORED } from "../dom/flat-tree.ts";
import { matches, tagOf } from "../dom/native.ts";
import { isConcealed } from "../sight/concealed.ts";
import { isDistorted, isWipedOut } from "../sight/distorted.ts";
import { isUndisplayed } from "../sight/sight.ts";
import { standsInForCue } from "../sight/stand-in.ts";
import type { Reading } from "./blocks.ts";
import { type Kind, kindOf } from "./kind.ts";

const UNREAD_TAGS =
  /^(nav|menu|script|style|noscript|template|input|select|textarea|img|canvas|video|audio|object|title|desc|defs|symbol|metadata|path)$/;
const UNREAD = `${IGNORED},[role=navigation],[role=menu],[role=menubar]`;
const UNREAD_OR_DECORATIVE = `${UNREAD},[aria-hidden=true]`;

/** Blocks and rows do not, since teasers blur or fade them by their place, as with `:nth-child`. */
const goesByKind = (display: string) => display === "inline" || display === "table-cell";

/** An element of the content, with what was slow to find out about it. */
export interface Look {
  element: Element;
  tag: string;
  style: CSSStyleDeclaration;
  display: string;
  kind: Kind;
}

/** The look of an element at which a reading starts. */
export function rootLook(element: Element): Look {
  const style = getComputedStyle(element);
  return { element, tag: tagOf(element), style, display: "block", kind: {} };
}

/** How an element looks if it is part of the content, and nothing if it is left out. */
export function readableLook(element: Element, parent: Kind, reading: Reading): Look | undefined {
  const tag = tagOf(element);
  if (UNREAD_TAGS.test(tag) || element === reading.modal) return undefined;
  // Dialog libraries mark the whole page behind them `aria-hidden`.
  if (matches(element, reading.modal ? UNREAD : UNREAD_OR_DECORATIVE)) return undefined;
  const style = getComputedStyle(element);
  const { display } = style;
  if (isUndisplayed(display)) return undefined;

  const kind = kindOf(element, tag, parent);
  if (!kind.isUndistorted || (!goesByKind(display) && isWipedOut(style))) {
    kind.isUndistorted = !isDistorted(element, style, display);
  }
  const isUnseen = !kind.isUndistorted || isConcealed(element, style, display);
  if (isUnseen && !standsInForCue(element, style)) return undefined;
  if (tag === "form" && !reading.wrapsContent(element)) return undefined;
  if (tag === "iframe" && style.visibility !== "visible") return undefined;
  return { element, tag, style, display, kind };
}

/** Whether the text directly inside an element can be read. A child can undo what hides it. */
export function showsText({ element, style, display, kind }: Look, reading: Reading): boolean {
  if (style.visibility !== "visible") return false;
  if (!kind.isLegible || (!goesByKind(display) && style.webkitTextFillColor !== kind.ink)) {
    kind.isLegible = reading.isLegible(element, style);
    kind.ink = style.webkitTextFillColor;
  }
  return kind.isLegible;
}
