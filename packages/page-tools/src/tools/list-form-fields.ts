import { LIST_FORM_FIELDS } from "../descriptors/list-form-fields.ts";
import { attribute } from "../dom/native.ts";
import { describeField, type FieldDescription } from "../fields/describe-field.ts";
import type { Field } from "../fields/field.ts";
import { isFieldDisabled, type Survey, surveyFields } from "../fields/page-fields.ts";
import type { PageToolOptions } from "../options.ts";
import { createBudget } from "../paging/budget.ts";
import { createPager, type Entry } from "../paging/pager.ts";
import { createPageTool } from "./page-tool.ts";

interface FieldEntry extends Entry {
  field: Field;
  survey: Survey;
}

function* listedFields(): Generator<FieldEntry, void> {
  const survey = surveyFields();
  for (const field of survey.fields) {
    if (field.type === "password" || !survey.isPresent(field) || isFieldDisabled(field)) continue;
    const node = field.element;
    yield { key: `${attribute(node, "name")} ${attribute(node, "id")}`, node, field, survey };
  }
}

/**
 * `page_list_form_fields`: the fields that the user can fill in, without any secret's value.
 *
 * @example
 * await registerTools([listFormFieldsTool(), fillFormTool()]);
 */
export function listFormFieldsTool(options: PageToolOptions = {}) {
  const page = createPager<FieldEntry>();
  return createPageTool(LIST_FORM_FIELDS, options, ({ cursor }, settings) => {
    const fields: FieldDescription[] = [];
    const fits = createBudget(settings.maxFields, settings.maxAnswerChars);
    const paging = page(cursor, listedFields, ({ field, survey }) => {
      const description = describeField(field, survey, settings);
      return fits(description) ? void fields.push(description) : 0;
    });
    return { fields, ...paging };
  });
}
