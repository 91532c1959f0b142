import type { Sight } from "../sight/sight.ts";
import { flatClosest, focusedElement } from "./flat-tree.ts";
import { searchPage } from "./search-page.ts";

const MODAL = "dialog:modal,[aria-modal=true]";

/** The topmost open modal dialog. The focus tells which, and also leads into shadow roots. */
export function findModal(sight: Sight): Element | undefined {
  const candidates = [...searchPage(document, MODAL), flatClosest(focusedElement(), MODAL)];
  return candidates.findLast((modal) => modal && sight.isShown(modal)) ?? undefined;
}
