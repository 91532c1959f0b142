import { type Checked, isJsonObject } from "@x/webmcp-core";
import { button, el } from "../dom/el.ts";
import type { InspectorStrings } from "./inspector-strings.ts";
import { jsonField, objectFields } from "./schema-field.ts";

/** Fields for a schema's properties, and a JSON box for what fields cannot express. */
export function createSchemaForm(schema: unknown, strings: InspectorStrings) {
  const fields = objectFields(isJsonObject(schema) ? schema : {}, [], strings);
  const json = jsonField(strings.json, strings);
  const jsonBox = el("label", { class: "field", hidden: true }, strings.json, json.control);
  const element = el("div", {}, fields.element, jsonBox);
  const modeSwitch = button({ class: "mode" }, switchMode, strings.editJson);

  function switchMode() {
    const toJson = !!jsonBox.hidden;
    if (toJson) {
      const input = fields.read();
      json.control.value = JSON.stringify((!input.invalid && input.value) || {}, null, 2);
    }
    jsonBox.hidden = !toJson;
    fields.element.hidden = toJson;
    modeSwitch.textContent = toJson ? strings.editForm : strings.editJson;
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  return {
    element,
    modeSwitch,
    read(): Checked {
      const input = (jsonBox.hidden ? fields : json).read();
      return input.invalid ? input : { value: input.value ?? {} };
    },
    /** Marks the control at this path, or the one that holds it, and clears every other. */
    markInvalid(path: string | undefined) {
      for (const control of fields.element.querySelectorAll("[name]")) {
        const isAtFault = `${path}.`.startsWith(`${control.getAttribute("name")}.`);
        control.ariaInvalid = path !== undefined && isAtFault ? "true" : null;
      }
    },
  };
}
