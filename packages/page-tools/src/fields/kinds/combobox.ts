import { flatClosest, IGNORED } from "../../dom/flat-tree.ts";
import { nameText } from "../../dom/name-text.ts";
import { attribute, get, matches, query, queryAll, referenced, rootOf } from "../../dom/native.ts";
import { wait } from "../../dom/wait.ts";
import { createSight } from "../../sight/sight.ts";
import { CHOSEN, isDisabled } from "../controls.ts";
import type { Field } from "../field.ts";
import { press, signalFocus, typeInto } from "../user-events.ts";
import {
  matchChoices,
  noSuchChoice,
  pickChoice,
  pickChoices,
  suggest,
  toText,
} from "../values/given.ts";

const POLL_MS = 30;

/** Options are known by their text, since ARIA gives them no value. */
function optionsIn(lists: ParentNode[]) {
  return lists
    .flatMap((list) => queryAll(list, "[role=option]"))
    .filter((option) => !isDisabled(option) && !flatClosest(option, IGNORED))
    .map((option) => {
      const text = attribute(option, "aria-label") || nameText(option);
      return { option, text, value: text };
    });
}

const popupsOf = (box: Element) =>
  ["aria-controls", "aria-owns"].flatMap((name) => referenced(box, name));

/** An ARIA combobox. `typed` is its text field, if it is one. */
export function comboboxField(box: Element, typed?: Field): Field {
  const input = typed && !typed.isReadOnly ? (box as HTMLInputElement) : undefined;
  const isOpen = () => matches(box, "[aria-expanded=true]");

  function read(): string {
    if (!typed) return nameText(query(box, "[role=textbox]") ?? box);
    const wrapper = get(box, "parentElement");
    const around = [box, wrapper].flatMap((inner) => [
      ...((inner && get(inner, "parentElement")?.children) ?? []),
    ]);
    const chosen = around.filter((element) => element !== wrapper && matches(element, CHOSEN));
    return (box as HTMLInputElement).value || chosen.map(nameText).join(", ");
  }

  /** The options on show. A box that does not name its popup gets those that it has just opened. */
  function offered(earlier: Set<Element>) {
    const popups = popupsOf(box);
    const { isShown } = createSight();
    return optionsIn(popups.length > 0 ? popups : [rootOf(box)]).filter(
      ({ option }) => isShown(option) && (popups.length > 0 || !earlier.has(option)),
    );
  }

  return {
    element: box,
    type: "combobox",
    isTyped: !!typed,
    read,
    choices: () => optionsIn(popupsOf(box)),
    async write(value, labeler, settings) {
      const text = toText(value).trim();
      const before = input?.value ?? "";
      const earlier = new Set(offered(new Set()).map(({ option }) => option));
      const close = () => {
        if (input) typeInto(input, before);
        signalFocus(box, "out");
        const init = { key: "Escape", keyCode: 27, bubbles: true };
        if (!input && isOpen()) box.dispatchEvent(new KeyboardEvent("keydown", init));
      };
      if (input) await typed?.write(text, labeler, settings);
      else if (!isOpen()) press(box);

      const deadline = Date.now() + settings.choicesTimeoutMs;
      let options = offered(earlier);
      for (let polls = 0; text && Date.now() < deadline; polls++) {
        await wait(POLL_MS);
        options = offered(earlier);
        if (matchChoices(text, options).length > 0) break;
        // Some boxes open on a click and not on typing.
        if (input && polls === 3 && !isOpen()) press(box);
      }

      const [match] = matchChoices(text, options);
      if (match) {
        press(match.option);
        return { wanted: match.text, undo: close };
      }
      // A box that takes only its own choices drops the text when it is left, and that is a refusal.
      if (input) {
        const note = text && `No choice matched the typed text. ${suggest(text, options)}`.trim();
        return { wanted: text, undo: close, note };
      }
      close();
      throw noSuchChoice(text, options);
    },
  };
}

export function listboxField(list: Element): Field {
  const isMultiple = matches(list, "[aria-multiselectable=true]");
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
