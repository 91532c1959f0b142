import { ToolError } from "@x/webmcp-core";
import { setFields } from "../fields/set-fields.ts";
import type { PageToolOptions } from "../options.ts";
import { ASSIGNMENT, SETTING } from "./assignment-schema.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_set_form_field`: sets one field, and answers what it then holds. It never submits.
 *
 * @example
 * await registerTools([listFormFieldsTool(), setFormFieldTool()]);
 */
export function setFormFieldTool(options: PageToolOptions = {}) {
  return createPageTool(options, {
    name: "page_set_form_field",
    title: "Set a form field",
    description:
      "Sets one form field on the open page, and answers what it then holds and any validation " +
      "error. It never submits: ask the user to review the form and submit it.",
    ...ASSIGNMENT,
    annotations: SETTING,
    async run(assignment, settings, signal) {
      const [result] = await setFields([assignment], settings, signal);
      if (!result?.ok) throw new ToolError(`${result?.error}`);
      const { ok, ...answer } = result;
      return answer;
    },
  });
}
