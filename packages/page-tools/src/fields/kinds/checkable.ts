import { attribute, isTag, matches } from "../../dom/native.ts";
import { createSight } from "../../sight/sight.ts";
import { isDisabled } from "../controls.ts";
import type { Field } from "../field.ts";
import type { Labeler } from "../labels.ts";
import { isPresent } from "../presence.ts";
import { press } from "../user-events.ts";
import { pickChoice, toBoolean, toText } from "../values/given.ts";

const isChecked = (control: Element) =>
  isTag(control, "input") ? control.checked : matches(control, "[aria-checked=true]");

export function checkboxField(control: Element): Field {
  return {
    element: control,
    type: matches(control, "[role=switch]") ? "switch" : "checkbox",
    read: () => isChecked(control),
    write(value) {
      const wanted = toBoolean(value);
      // React hears of a checkbox only through a click.
      if (isChecked(control) !== wanted) press(control);
      return { wanted };
    },
  };
}

export function radioField(first: Element, members: Element[]): Field {
  function radios(labeler: Labeler) {
    const values = members.map((radio) => attribute(radio, "value"));
    const hasValues = !values.includes(null) && new Set(values).size === values.length;
    return members.map((radio, index) => {
      const text = labeler.ofControl(radio);
      return { radio, text, value: (hasValues ? values[index] : text) ?? text };
    });
  }

  function offered(labeler: Labeler) {
    const sight = createSight();
    return radios(labeler).filter(
      ({ radio }) => !isDisabled(radio) && isPresent(radio, sight, labeler),
    );
  }

  return {
    element: first,
    type: "radio",
    members,
    read: (labeler) => radios(labeler).find(({ radio }) => isChecked(radio))?.value ?? "",
    choices: offered,
    write(value, labeler) {
      const before = members.find(isChecked);
      const { radio, value: wanted } = pickChoice(toText(value), offered(labeler));
      if (radio !== before) press(radio);
      return { wanted, undo: () => before && press(before) };
    },
  };
}
