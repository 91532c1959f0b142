import { flatClosest, IGNORED } from "../dom/flat-tree.ts";
import { matches } from "../dom/native.ts";
import type { Sight } from "../sight/sight.ts";
import { CHECKABLE } from "./controls.ts";
import type { Labeler } from "./labels.ts";

// Styled widgets hide the real control behind a drawn one. A hidden text field is a trap for bots.
const OFTEN_REDRAWN = `${CHECKABLE},select,[type=range],input[role=combobox]`;
// These also stand in a clipped or transparent wrapper, inside the drawn widget.
const OFTEN_TUCKED_AWAY = "[type=range],input[role=combobox][readonly]";
// Select2 draws a multi-select as a bare search box, so there only the real one can be set.
// Tom Select would go on showing the old choice after a change to the real one.
const REPLACED = "[aria-hidden=true]:not(select[multiple]),select.tomselected";

/** Whether the user sees a control, or something that is drawn in its place. */
export function isPresent(control: Element, sight: Sight, labeler: Labeler): boolean {
  if (matches(control, REPLACED)) return false;
  if (!matches(control, OFTEN_REDRAWN)) return sight.isShown(control);
  if (sight.isRendered(control)) return true;
  if (flatClosest(control, IGNORED)) return false;
  if (matches(control, CHECKABLE)) return labeler.labelsOf(control).some(sight.isShown);
  const widget = matches(control, OFTEN_TUCKED_AWAY) && control.parentElement?.parentElement;
  return !!widget && control.checkVisibility({ visibilityProperty: true }) && sight.isShown(widget);
}
