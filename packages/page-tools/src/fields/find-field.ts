import { cutText, ToolError } from "@x/webmcp-core";
import { attribute } from "../dom/native.ts";
import { essence } from "../text/fold.ts";
import { quote } from "../text/quote.ts";
import type { Field } from "./field.ts";
import { popupsOf } from "./kinds/combobox/popup.ts";
import { isFieldDisabled, type Survey } from "./page-fields.ts";
import { hasRef, refOf } from "./refs.ts";

const MAX_CANDIDATES = 10;

/** The one field with this ref, else this name or id, else this label. */
export function findField(given: unknown, survey: Survey): Field {
  const wanted = typeof given === "string" ? given.trim() : "";
  const loose = essence(wanted);
  const namesOf = ({ element, members = [element] }: Field) =>
    members.flatMap((control) => [attribute(control, "name"), attribute(control, "id")]);
  // Labels are matched as they are listed, so that guesses cannot probe a secret inside one.
  const labelOf = (field: Field) => survey.redactor.text(survey.labeler.ofField(field));
  const tests = [
    (field: Field) => hasRef(field.element, wanted),
    (field: Field) => namesOf(field).includes(wanted),
    (field: Field) => labelOf(field) === wanted,
    (field: Field) =>
      [labelOf(field), ...namesOf(field)].some((name) => name && essence(name) === loose),
  ];

  for (const test of loose ? tests : []) {
    const present = survey.fields.filter((field) => test(field) && survey.isPresent(field));
    // A combobox's own list often has the same label.
    const popups = new Set(
      present.flatMap(({ type, element }) => (type === "combobox" ? popupsOf(element) : [])),
    );
    const [field, ...others] = present.filter(
      (candidate) => !isFieldDisabled(candidate) && !popups.has(candidate.element),
    );
    if (field && others.length === 0) return field;
    if (field) {
      const candidates = [field, ...others].slice(0, MAX_CANDIDATES).map((candidate) => {
        const name = namesOf(candidate).find(Boolean) ?? "";
        return `${refOf(candidate.element)} ${quote(labelOf(candidate))} (${cutText(name, 60)})`;
      });
      throw new ToolError(
        `${quote(wanted)} fits ${others.length + 1} fields. Use the ref of one: ${candidates.join(", ")}.`,
      );
    }
    if (present.length > 0) {
      throw new ToolError(`${quote(wanted)} is disabled. Another field may have to be set first.`);
    }
  }
  throw new ToolError(
    `The page shows no field ${quote(wanted)}. Call page_list_form_fields, and use a ref from it.`,
  );
}
