import { attribute } from "../dom/native.ts";

// These differ from link to link, and no style sheet hides text by them.
const UNSTYLED = /^(href|title|datetime)$/;

/**
 * Elements with one tag and the same attributes, under parents of one kind. Reading styles is most
 * of a walk's time, so the rarer ways to hide text are ruled out once for a kind.
 */
export interface Kind {
  children?: Map<string, Kind>;
  isUndistorted?: boolean;
  isLegible?: boolean;
  /** The colour of the text that `isLegible` speaks of. */
  ink?: string;
  /** A table cell that spans nothing and shows its text. */
  isPlainCell?: boolean;
}

export function kindOf(element: Element, tag: string, parent: Kind): Kind {
  let key = tag;
  for (const name of Element.prototype.getAttributeNames.call(element)) {
    key += UNSTYLED.test(name) ? "" : `\0${name}=${attribute(element, name)}`;
  }
  return childKind(parent, key);
}

export function childKind(parent: Kind, key: string): Kind {
  parent.children ??= new Map();
  let kind = parent.children.get(key);
  if (!kind) {
    kind = {};
    parent.children.set(key, kind);
  }
  return kind;
}
