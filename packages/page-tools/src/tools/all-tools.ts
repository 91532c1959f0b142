import type { PageToolOptions } from "../options.ts";
import { fillFormTool } from "./fill-form.ts";
import { findTextTool } from "./find-text.ts";
import { getInfoTool } from "./get-info.ts";
import { listFormFieldsTool } from "./list-form-fields.ts";
import { listLinksTool } from "./list-links.ts";
import { navigateTool } from "./navigate.ts";
import type { PageToolDefinition } from "./page-tool.ts";
import { readContentTool } from "./read-content.ts";
import { setFormFieldTool } from "./set-form-field.ts";

export function createAllTools(options: PageToolOptions): PageToolDefinition[] {
  return [
    getInfoTool,
    readContentTool,
    findTextTool,
    listLinksTool,
    navigateTool,
    listFormFieldsTool,
    setFormFieldTool,
    fillFormTool,
  ].map((create) => create(options));
}
