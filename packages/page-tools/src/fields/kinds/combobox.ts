import { nameText } from "../../dom/name-text.ts";
import { get, matches, query, referenced, rootOf } from "../../dom/native.ts";
import { wait } from "../../dom/wait.ts";
import { createSight } from "../../sight/sight.ts";
import { CHOSEN } from "../controls.ts";
import type { Field } from "../field.ts";
import { press, signalFocus, typeInto } from "../user-events.ts";
import { matchChoices, noSuchChoice, suggest, toText } from "../values/given.ts";
import { optionsIn } from "./aria-options.ts";

const POLL_MS = 30;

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
