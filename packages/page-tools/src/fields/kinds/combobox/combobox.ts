import { matches } from "../../../dom/native.ts";
import type { Field } from "../../field.ts";
import { toText } from "../../values/given.ts";
import { optionsIn } from "../aria-options.ts";
import { createChooser } from "./chooser.ts";
import { shownValue } from "./chosen.ts";
import { popupsOf } from "./popup.ts";

/** An ARIA combobox, or a button that opens a listbox. `typed` is its text field, if it is one. */
export function comboboxField(box: Element, typed?: Field): Field {
  return {
    element: box,
    type: "combobox",
    isTyped: !!typed,
    read: () => shownValue(box),
    choices: () => optionsIn(popupsOf(box)),
    async write(value, labeler, settings) {
      const commit =
        typed && !matches(box, "[readonly],[inputmode=none]")
          ? (text: string) => typed.write(text, labeler, settings)
          : undefined;
      const chooser = createChooser(box, commit, settings.choicesTimeoutMs);
      try {
        const change =
          Array.isArray(value) && (await chooser.takesSeveral())
            ? await chooser.chooseAll(value.map(String))
            : await chooser.chooseOne(toText(value));
        await chooser.close();
        return { ...change, undo: chooser.undo };
      } catch (error) {
        await chooser.undo();
        throw error;
      }
    },
  };
}
