import { matches } from "../../dom/native.ts";
import { wait } from "../../dom/wait.ts";
import type { Field } from "../field.ts";
import { press } from "../user-events.ts";
import { pickChoice, pickChoices, toText } from "../values/given.ts";
import { MULTIPLE, optionsIn } from "./aria-options.ts";

export function listboxField(list: Element): Field {
  const isMultiple = matches(list, MULTIPLE);
  const isSelected = (option: Element) =>
    matches(option, "[aria-selected=true],[aria-checked=true]");
  const valuesOf = (options: { value: string }[]) =>
    isMultiple ? options.map(({ value }) => value) : (options[0]?.value ?? "");

  return {
    element: list,
    type: "listbox",
    read: () => valuesOf(optionsIn([list]).filter(({ option }) => isSelected(option))),
    choices: () => optionsIn([list]),
    async write(value) {
      const options = optionsIn([list]);
      const chosen = isMultiple
        ? pickChoices(value, options)
        : [pickChoice(toText(value), options)];
      for (const choice of isMultiple ? options : chosen) {
        if (isSelected(choice.option) === chosen.includes(choice)) continue;
        press(choice.option);
        await wait(0);
      }
      return { wanted: valuesOf(options.filter((choice) => chosen.includes(choice))) };
    },
  };
}
