import { flatClosest, IGNORED } from "../../../dom/flat-tree.ts";
import { nameText } from "../../../dom/name-text.ts";
import {
  attribute,
  closest,
  contains,
  get,
  isDrawn,
  matches,
  query,
  queryAll,
} from "../../../dom/native.ts";
import { tidy } from "../../../text/tidy.ts";
import { CHOSEN, CONTROL } from "../../controls.ts";

const TYPED = "input,textarea";
const PLACEHOLDER = "[data-placeholder],[class*=select-placeholder],.p-placeholder";
const COMMA_LIST = ".p-multiselect-label";
const REMOVER = "button,[role=button],[class*=remove i],[class*=delete i]";
const NOT_A_CHIP = "[role=listbox],[role=option],[aria-live],[role=status],label";
const OTHER_CONTROL = `:is(${CONTROL}):not([type=hidden],[aria-hidden=true],[role=listbox])`;
const WRAPPER_LEVELS = 3;

/** The ancestors of a box that belong to its widget alone, from the inside out. */
function wrappersOf(box: Element): Element[] {
  const wrappers: Element[] = [];
  let wrapper = get(box, "parentElement");
  while (wrapper && wrappers.length < WRAPPER_LEVELS && !matches(wrapper, "form,body")) {
    // The first test spares a long list of boxes a full search for each.
    if (query(wrapper, OTHER_CONTROL) !== box || queryAll(wrapper, OTHER_CONTROL)[1]) break;
    wrappers.push(wrapper);
    wrapper = get(wrapper, "parentElement");
  }
  return wrappers;
}

const expected = new WeakMap<Element, Set<string>>();

/**
 * A library whose markup is unknown still draws a choice as its text, beside the box. Where that
 * text stands there already, it is something else, unless the list says that it is chosen.
 */
export function expectChoice(box: Element, text: string, isChosen: boolean): void {
  if (isChosen || partsAround(box, (part) => textOf(part) === text).length === 0) {
    expected.set(box, (expected.get(box) ?? new Set<string>()).add(text));
  }
}

/** What fits, and stands close enough to a box's input to be drawn inside its frame. */
function partsAround(box: Element, fits: (part: Element) => unknown): Element[] {
  const [inner, outer = inner] = wrappersOf(box);
  const frame = closest(box, ".ant-select-selection-overflow") ?? outer;
  return (frame ? queryAll(frame, ":scope>*,:scope>*>*") : []).filter(
    (part) => fits(part) && isDrawn(part) && !flatClosest(part, IGNORED),
  );
}

/** The elements that show the choices of a box with an input. */
function chipsOf(box: Element): Element[] {
  const texts = expected.get(box);
  const isExpected = (part: Element) =>
    texts?.has(textOf(part)) && !contains(part, box) && !closest(part, NOT_A_CHIP);
  const chips = new Set(partsAround(box, (part) => matches(part, CHOSEN) || isExpected(part)));
  return [...chips].filter((chip) => !chips.has(get(chip, "parentElement") as Element));
}

/** Without the name of its button, or the comma before the next one. */
function textOf(chip: Element): string {
  const remover = query(chip, `:is(${REMOVER}):not([aria-hidden=true])`);
  const removerName = remover ? attribute(remover, "aria-label") || nameText(remover) : "";
  const text = nameText(chip);
  const end = text.endsWith(removerName) ? text.length - removerName.length : text.length;
  return tidy(text.slice(0, end)).replace(/ ?,$/, "");
}

/** The texts of what a box holds, apart from any text in its input. */
export function chosenIn(box: Element): string[] {
  if (matches(box, TYPED)) {
    return chipsOf(box)
      .flatMap((chip) => (matches(chip, COMMA_LIST) ? textOf(chip).split(", ") : textOf(chip)))
      .filter(Boolean);
  }
  if (matches(box, PLACEHOLDER) || queryAll(box, PLACEHOLDER).some(isDrawn)) return [];
  // A box without an input lists its choices with commas.
  return nameText(query(box, "[role=textbox]") ?? box)
    .split(", ")
    .filter(Boolean);
}

export function shownValue(box: Element): string {
  return (matches(box, TYPED) && (box as HTMLInputElement).value) || chosenIn(box).join(", ");
}

/** The button that takes one choice out of several. */
export function removerOf(box: Element, text: string): Element | null {
  const chip = chipsOf(box).find((one) => textOf(one) === text);
  return chip ? query(chip, REMOVER) : null;
}

/** Not every library marks its list `aria-multiselectable`. */
export function isStyledMultiple(box: Element): boolean {
  const saysSo = (element: Element) =>
    /multi(ple|-?select|\s|$)/i.test(attribute(element, "class") ?? "");
  return (
    [box, ...wrappersOf(box)].some(saysSo) || chipsOf(box).some((chip) => query(chip, REMOVER))
  );
}
