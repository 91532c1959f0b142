import { type RegisterOptions, registerTools } from "@x/webmcp-browser";
import type { PageToolOptions } from "./options.ts";
import { fillFormTool } from "./tools/fill-form.ts";
import { findTextTool } from "./tools/find-text.ts";
import { getInfoTool } from "./tools/get-info.ts";
import { listFormFieldsTool } from "./tools/list-form-fields.ts";
import { listLinksTool } from "./tools/list-links.ts";
import { navigateTool } from "./tools/navigate.ts";
import { readContentTool } from "./tools/read-content.ts";
import { setFormFieldTool } from "./tools/set-form-field.ts";

/**
 * Registers all eight page tools, and resolves the names that the browser accepted.
 *
 * @example
 * await registerPageTools({ signal, denyPaths: ["/billing"], navigate: (path) => router.push(path) });
 */
export function registerPageTools(
  options: PageToolOptions & RegisterOptions = {},
): Promise<string[]> {
  const factories = [
    getInfoTool,
    readContentTool,
    findTextTool,
    listLinksTool,
    navigateTool,
    listFormFieldsTool,
    setFormFieldTool,
    fillFormTool,
  ];
  return registerTools(
    factories.map((create) => create(options)),
    options,
  );
}
