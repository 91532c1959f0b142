import { type RegisterOptions, registerTools } from "@x/webmcp-browser";
import { ToolError } from "@x/webmcp-core";
import { FILL_FORM } from "./descriptors/fill-form.ts";
import { FIND_TEXT } from "./descriptors/find-text.ts";
import { GET_INFO } from "./descriptors/get-info.ts";
import { LIST_FORM_FIELDS } from "./descriptors/list-form-fields.ts";
import { LIST_LINKS } from "./descriptors/list-links.ts";
import { NAVIGATE } from "./descriptors/navigate.ts";
import { READ_CONTENT } from "./descriptors/read-content.ts";
import { SET_FORM_FIELD } from "./descriptors/set-form-field.ts";
import type { PageToolOptions } from "./options.ts";
import { watchPagePasswords } from "./secrets/shown-passwords.ts";
import type { PageToolDefinition } from "./tools/page-tool.ts";

const DESCRIPTORS = [
  GET_INFO,
  READ_CONTENT,
  FIND_TEXT,
  LIST_LINKS,
  NAVIGATE,
  LIST_FORM_FIELDS,
  SET_FORM_FIELD,
  FILL_FORM,
];

/**
 * Like `registerPageTools`, but the tools' code loads through `import()` when one is first called.
 *
 * @example
 * await registerLazyPageTools({ signal });
 */
export function registerLazyPageTools(
  options: PageToolOptions & RegisterOptions = {},
): Promise<string[]> {
  watchPagePasswords();
  let tools: PageToolDefinition[] | undefined;

  async function load(name: string) {
    const { createAllTools } = await import("./tools/all-tools.ts").catch((cause) => {
      throw new ToolError("The page tools did not load, so nothing was done. Try again.", {
        cause,
      });
    });
    tools ??= createAllTools(options);
    return tools.find((tool) => tool.name === name);
  }

  const standIns = DESCRIPTORS.map(
    (descriptor): PageToolDefinition => ({
      ...descriptor,
      execute: async (input, context) => (await load(descriptor.name))?.execute(input, context),
    }),
  );
  return registerTools(standIns, options);
}
