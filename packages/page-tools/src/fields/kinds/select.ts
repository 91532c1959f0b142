import { IGNORED } from "../../dom/flat-tree.ts";
import { tidy } from "../../text/tidy.ts";
import type { Field } from "../field.ts";
import { signalChange, signalFocus } from "../user-events.ts";
import { pickChoice, pickChoices, toText } from "../values/given.ts";

export function selectField(select: HTMLSelectElement): Field {
  const options = () =>
    [...select.options]
      .filter((option) => !option.matches(":disabled,[hidden]") && !option.closest(IGNORED))
      .map((option) => ({ option, value: option.value, text: tidy(option.label) }));
  const read = () =>
    select.multiple ? [...select.selectedOptions].map((option) => option.value) : select.value;

  function choose(chosen: HTMLOptionElement[]) {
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
