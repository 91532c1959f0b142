import { IGNORED } from "../../dom/flat-tree.ts";
import { tidy } from "../../text/tidy.ts";
import type { Field } from "../field.ts";
import { press, signalChange, signalFocus } from "../user-events.ts";
import { pickChoice, pickChoices, toText } from "../values/given.ts";

export function selectField(select: HTMLSelectElement): Field {
  const options = () =>
    [...select.options]
      .filter((option) => !option.matches(":disabled,[hidden]") && !option.closest(IGNORED))
      .map((option) => ({ option, value: option.value, text: tidy(option.label) }));
  const read = () =>
    select.multiple ? [...select.selectedOptions].map((option) => option.value) : select.value;

  function choose(chosen: HTMLOptionElement[]) {
    const widget = select.hidden && select.closest("[role=combobox],[role=listbox]");
    if (widget) {
      const values = [...select.options]
        .filter((option) => chosen.includes(option))
        .map(({ value }) => value);
      chooseInWidget(widget, select, values);
      return select.multiple ? values : (values[0] ?? "");
    }
    select.selectedIndex = -1;
    for (const option of chosen) option.selected = true;
    const wanted = read();
    signalChange(select);
    return wanted;
  }

  return {
    element: select,
    type: select.type,
    read,
    choices: options,
    write(value) {
      const before = [...select.selectedOptions];
      const chosen = select.multiple
        ? pickChoices(value, options())
        : [pickChoice(toText(value), options())];
      signalFocus(select, "in");
      return { wanted: choose(chosen.map(({ option }) => option)), undo: () => choose(before) };
    },
  };
}

/** Choices.js draws a copy of its `select`, and would go on showing the old choice after a change. */
function chooseInWidget(widget: Element, select: HTMLSelectElement, values: string[]) {
  const held = [...select.selectedOptions].map(({ value }) => value);
  function pressPart(selector: string, value: string) {
    const parts = [...widget.querySelectorAll(selector)];
    const part = parts.find(
      (one) => one.closest("[data-value]")?.getAttribute("data-value") === value,
    );
    if (part) press(part);
  }
  const dropped = select.multiple ? held.filter((value) => !values.includes(value)) : [];
  for (const value of dropped) pressPart("[data-item] button", value);
  for (const value of values) if (!held.includes(value)) pressPart("[data-choice]", value);
}
