import { flatClosest, IGNORED } from "../dom/flat-tree.ts";
import { nameText } from "../dom/name-text.ts";
import {
  attribute,
  closest,
  contains,
  matches,
  query,
  queryAll,
  referenced,
  rootOf,
} from "../dom/native.ts";
import { tidy } from "../text/tidy.ts";
import { CHECKABLE, CONTROL, LIST_BUTTON } from "./controls.ts";
import type { Field } from "./field.ts";
import { nearbyText } from "./nearby-text.ts";

/** Names controls as assistive technology does, else by nearby text. Use one for one moment. */
export function createLabeler() {
  const labelsByRoot = new Map<Node, Map<Element | null, Element[]>>();
  // Judging and describing one field asks for its name several times in a row.
  let latest: { control: Element; name: string } | undefined;

  /** Not `control.labels`, which searches the whole page for each control. */
  function labelsOf(control: Element): Element[] {
    const root = rootOf(control);
    let labels = labelsByRoot.get(root);
    if (!labels) {
      labels = Map.groupBy(queryAll(root, "label"), (label) => (label as HTMLLabelElement).control);
      labelsByRoot.set(root, labels);
    }
    return labels.get(control) ?? [];
  }

  /** The name that the page's author gave on purpose. */
  function explicit(control: Element): string {
    if (latest?.control === control) return latest.name;
    const name =
      textOfAll(labelledBy(control)) ||
      attributeText(control, "aria-label") ||
      textOfAll(labelsOf(control)) ||
      (matches(control, CHECKABLE) ? nameText(control) : "");
    latest = { control, name };
    return name;
  }

  function ofControl(control: Element): string {
    const root = rootOf(control);
    return (
      explicit(control) ||
      attributeText(control, "title") ||
      attributeText(control, "placeholder") ||
      attributeText(control, "aria-placeholder") ||
      (root instanceof ShadowRoot && explicit(root.host)) ||
      nearbyText(control)
    );
  }

  function ofField({ element, members }: Field): string {
    if (!members) return ofControl(element);
    const group = closest(element, "[role=radiogroup],[role=group],fieldset");
    const legend = group && query(group, ":scope>legend");
    return (
      (group && explicit(group)) ||
      (legend && textOfAll([legend])) ||
      nearbyText(closest(element, "label") ?? element, false)
    );
  }

  return { labelsOf, explicit, ofControl, ofField };
}

export type Labeler = ReturnType<typeof createLabeler>;

/** A button that opens a list is also labelled by the choice inside it. */
function labelledBy(control: Element): Element[] {
  const labels = referenced(control, "aria-labelledby");
  return labels.length > 1 && matches(control, LIST_BUTTON)
    ? labels.filter((label) => !contains(control, label))
    : labels;
}

function attributeText(element: Element, name: string): string {
  return tidy(attribute(element, name) ?? "");
}

/** A label that is itself a control adds its name, never its value. */
function textOfAll(labels: Element[]): string {
  const texts = labels
    .filter((label) => !flatClosest(label, IGNORED))
    .map(
      (label) =>
        attributeText(label, "aria-label") || (matches(label, CONTROL) ? "" : nameText(label)),
    );
  return tidy(texts.join(" "));
}
