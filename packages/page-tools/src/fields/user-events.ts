import { windowOf } from "../dom/native.ts";

const TRAVELS = { bubbles: true, composed: true };

/** Pages validate when a field is left. The real focus stays where the user has it. */
export function signalFocus(control: Element, direction: "in" | "out"): void {
  control.dispatchEvent(new FocusEvent(direction === "in" ? "focus" : "blur"));
  control.dispatchEvent(new FocusEvent(`focus${direction}`, TRAVELS));
}

export function signalChange(control: Element): void {
  control.dispatchEvent(new InputEvent("input", { ...TRAVELS, inputType: "insertText" }));
  control.dispatchEvent(new CustomEvent("change", { bubbles: true }));
}

export function typeInto(control: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  // React puts its own setter on the element, and ignores any change that went through it.
  Reflect.set(Object.getPrototypeOf(control), "value", text, control);
  signalChange(control);
}

/** A whole click, since widgets react to any one of its events. */
export function press(element: Element): void {
  const init = { ...TRAVELS, cancelable: true, view: windowOf(element), pointerType: "mouse" };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    element.dispatchEvent(new PointerEvent(type, init));
  }
}
