import { ToolError } from "@x/webmcp-core";
import { SET_FORM_FIELD } from "../descriptors/set-form-field.ts";
import { setFields } from "../fields/set-fields.ts";
import type { PageToolOptions } from "../options.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_set_form_field`: sets one field, and answers what it then holds. It never submits.
 *
 * @example
 * await registerTools([listFormFieldsTool(), setFormFieldTool()]);
 */
export function setFormFieldTool(options: PageToolOptions = {}) {
  return createPageTool(SET_FORM_FIELD, options, async (assignment, settings, signal) => {
    const [result] = await setFields([assignment], settings, signal);
    if (!result?.ok) throw new ToolError(`${result?.error}`);
    const { ok, ...answer } = result;
    return answer;
  });
}
