import { cutText, ToolError } from "@x/webmcp-core";
import { FILL_FORM } from "../descriptors/fill-form.ts";
import { setFields } from "../fields/set-fields.ts";
import type { PageToolOptions } from "../options.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_fill_form`: sets several fields in one call, with a result for each. It never submits.
 *
 * @example
 * await registerTools([listFormFieldsTool(), fillFormTool()]);
 */
export function fillFormTool(options: PageToolOptions = {}) {
  return createPageTool(FILL_FORM, options, async ({ fields }, settings, signal) => {
    if (!Array.isArray(fields) || fields.length === 0 || fields.length > settings.maxFields) {
      throw new ToolError(`Give fields as a list of 1 to ${settings.maxFields} { field, value }.`);
    }
    // Every field gets a result, so each has an equal share of the answer.
    const share = Math.ceil(settings.maxAnswerChars / fields.length / 2);
    const maxValueChars = Math.min(settings.maxValueChars, share);
    const results = await setFields(fields, { ...settings, maxValueChars }, signal);
    return {
      results: results.map((result, index) => ({
        field: cutText(String(fields[index]?.field), share),
        ...result,
        ...(result.error && { error: cutText(result.error, share) }),
      })),
    };
  });
}
