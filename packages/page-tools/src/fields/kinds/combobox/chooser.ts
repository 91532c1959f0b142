import { matches } from "../../../dom/native.ts";
import { wait } from "../../../dom/wait.ts";
import type { Change } from "../../field.ts";
import { press, signalFocus, typeInto, typeSearch } from "../../user-events.ts";
import { matchChoices, noSuchChoice, suggest } from "../../values/given.ts";
import { chosenIn, expectChoice, isStyledMultiple, removerOf, shownValue } from "./chosen.ts";
import { createPopup, POLL_MS } from "./popup.ts";

/** The steps of one change to a combobox. `commit` writes free text into a box that takes it. */
export function createChooser(
  box: Element,
  commit: ((text: string) => unknown) | undefined,
  timeoutMs: number,
) {
  const popup = createPopup(box, timeoutMs);
  const input = commit && (box as HTMLInputElement);
  const before = { value: shownValue(box), chosen: chosenIn(box), typed: input?.value ?? "" };
  let isList = false;
  let isFreeText = false;

  async function search(text: string) {
    if (input) {
      // Some boxes open only while they really have the focus.
      input.focus({ preventScroll: true });
      signalFocus(input, "in");
      typeSearch(input, text);
    } else await popup.open();
    return popup.find(text, !!input);
  }

  async function click(target: Element) {
    press(target);
    await wait(POLL_MS);
  }

  function retype() {
    if (!input || input.value === before.typed) return;
    if (isFreeText) typeInto(input, before.typed);
    else typeSearch(input, before.typed);
  }

  async function chooseOne(given: string): Promise<Change> {
    const text = given.trim();
    const chips = matches(box, "input") ? chosenIn(box) : [];
    const [chip] = matchChoices(
      text,
      chips.map((value) => ({ value, text: value })),
    );
    if (chip) return { wanted: chip.text };

    const { match, options } = await search(text);
    if (!match) {
      if (!commit || isList) throw noSuchChoice(text, options);
      // A box that takes only its own choices drops the text when it is left, and that is a refusal.
      await commit(text);
      isFreeText = true;
      const note = text && `No choice matched the typed text. ${suggest(text, options)}`.trim();
      return { wanted: text, note };
    }
    const isSelected = matches(match.option, "[aria-selected=true]");
    // A list of single choices often marks the highlighted option as selected.
    expectChoice(box, match.text, isSelected && popup.isMultiple());
    // A second click would take a choice back.
    const isShown = [before.value, ...chosenIn(box)].includes(match.text);
    if (isShown && isSelected) retype();
    else await click(match.option);
    return { wanted: match.text };
  }

  async function chooseAll(names: string[]): Promise<Change> {
    isList = true;
    const wanted: string[] = [];
    for (const name of names) wanted.push(String((await chooseOne(name)).wanted));
    const kept = wanted.flatMap((name) => [name, ...name.split(", ")]);
    for (const name of chosenIn(box).filter((one) => !kept.includes(one))) {
      const target = removerOf(box, name) ?? (await search(name)).match?.option;
      if (target) await click(target);
    }
    return { wanted };
  }

  return {
    chooseOne,
    chooseAll,
    /** Free text stays until the box is left, since Escape would discard it. */
    close: () => isFreeText || popup.close(),
    async takesSeveral() {
      if (isStyledMultiple(box)) return true;
      await popup.open();
      await wait(POLL_MS);
      return popup.isMultiple();
    },
    /** Never throws: the read-back tells whether the old value is back. */
    async undo() {
      const hasChanged = shownValue(box) !== before.value;
      if (hasChanged && isList) await chooseAll(before.chosen).catch(() => {});
      else if (hasChanged && before.value) await chooseOne(before.value).catch(() => {});
      retype();
      await popup.close();
      signalFocus(box, "out");
    },
  };
}
