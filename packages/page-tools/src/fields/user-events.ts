import { focusedElement } from "../dom/flat-tree.ts";
import { isTag, windowOf } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";
import type { Field } from "./field.ts";

const TRAVELS = { bubbles: true, composed: true };

/** Pages validate when a field is left. The real focus stays where the user has it. */
export function signalFocus(control: Element, direction: "in" | "out"): void {
  control.dispatchEvent(new FocusEvent(direction === "in" ? "focus" : "blur"));
  control.dispatchEvent(new FocusEvent(`focus${direction}`, TRAVELS));
}

function signalInput(control: Element): void {
  control.dispatchEvent(new InputEvent("input", { ...TRAVELS, inputType: "insertText" }));
}

export function signalChange(control: Element): void {
  signalInput(control);
  control.dispatchEvent(new CustomEvent("change", { bubbles: true }));
}

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export function typeInto(control: TextControl, text: string, signal = signalChange): void {
  // React puts its own setter on the element, and ignores any change that went through it.
  Reflect.set(Object.getPrototypeOf(control), "value", text, control);
  signal(control);
}

/** Types without a `change`, on which a combobox would commit the text or clear its choice. */
export function typeSearch(control: TextControl, text: string): void {
  typeInto(control, text, signalInput);
}

const DOWN = ["pointerdown", "mousedown"];
const UP = ["pointerup", "mouseup", "click"];

function point(element: Element, types: string[]): void {
  const init = { ...TRAVELS, cancelable: true, view: windowOf(element), pointerType: "mouse" };
  for (const type of types) element.dispatchEvent(new PointerEvent(type, init));
}

/** A whole click, since widgets react to any one of its events. */
export function press(element: Element): void {
  point(element, [...DOWN, ...UP]);
}

/** A list that opens as the button goes down waits for it to come up, before it takes a click. */
export async function pressSlowly(element: Element, heldMs: number): Promise<void> {
  point(element, DOWN);
  await wait(heldMs);
  point(element, UP);
}

export function pressEscape(element: Element): void {
  const init = { ...TRAVELS, cancelable: true, key: "Escape", code: "Escape", keyCode: 27 };
  element.dispatchEvent(new KeyboardEvent("keydown", init));
}

/** Widgets take the focus, and the user's next keys would change them. The result gives it back. */
export function lendFocus({ element, members = [element] }: Field): () => void {
  const owner = focusedElement() as HTMLElement | null;
  return () => {
    const focused = focusedElement() as HTMLElement | null;
    if (!focused || focused === owner) return;
    if (!isTag(focused, "body") && !members.includes(focused)) return;
    focused.blur();
    owner?.focus({ preventScroll: true });
  };
}
