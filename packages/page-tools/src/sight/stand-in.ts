import { closest, get, matches } from "../dom/native.ts";

const LONGEST = 200;
const NAMED = "a,button,label,legend,th,caption";
// "Error:" or "Sale price:" before a line says what its colour or place tells everyone else.
const LEAD_IN = /^\s*\S{1,20}( \S{1,20})?\s?[:：]\s*$/;

/** Whether concealed text is what a screen reader gets in place of an icon or another visual cue. */
export function standsInForCue(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position !== "absolute" || style.opacity === "0") return false;
  const text = get(element, "textContent");
  if (text.length > LONGEST) return false;
  const beside = [get(element, "previousElementSibling"), get(element, "nextElementSibling")];
  return (
    LEAD_IN.test(text) ||
    closest(element, NAMED) !== null ||
    beside.some((sibling) => sibling && matches(sibling, "[aria-hidden=true],svg"))
  );
}

/** Whether text that is indented out of sight makes way for a picture, as a logo's name does. */
export function standsInForPicture(element: Element): boolean {
  const showsPicture = (box: Element | null) =>
    !!box && getComputedStyle(box).backgroundImage !== "none";
  return (
    get(element, "textContent").length <= LONGEST &&
    (!!closest(element, NAMED) || [element, get(element, "parentElement")].some(showsPicture))
  );
}
