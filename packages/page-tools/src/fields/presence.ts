import { flatClosest, IGNORED } from "../dom/flat-tree.ts";
import { matches } from "../dom/native.ts";
import type { Sight } from "../sight/sight.ts";
import { CHECKABLE } from "./controls.ts";
import type { Labeler } from "./labels.ts";

// Styled widgets hide the real control behind a drawn one. A hidden text field is a trap for bots.
const OFTEN_REDRAWN = `${CHECKABLE},select,[type=range],input[role=combobox]`;
// Select2 draws a multi-select as a bare search box, so there only the real one can be set.
// Tom Select would go on showing the old choice after a change to the real one.
const REPLACED = "[aria-hidden=true]:not(select[multiple]),select.tomselected";

/** Whether the user sees a control, or something that is drawn in its place. */
export function isPresent(control: Element, sight: Sight, labeler: Labeler): boolean {
  if (matches(control, REPLACED)) return false;
  if (!matches(control, OFTEN_REDRAWN)) return sight.isShown(control);
  return (
    sight.isRendered(control) ||
    (matches(control, CHECKABLE) &&
      !flatClosest(control, IGNORED) &&
      labeler.labelsOf(control).some(sight.isShown))
  );
}
