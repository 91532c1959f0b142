import { type RegisterOptions, registerTools } from "@x/webmcp-browser";
import type { PageToolOptions } from "./options.ts";
import { createAllTools } from "./tools/all-tools.ts";

/**
 * Registers all eight page tools, and resolves the names that the browser accepted.
 *
 * @example
 * await registerPageTools({ signal, denyPaths: ["/billing"], navigate: (path) => router.push(path) });
 */
export function registerPageTools(
  options: PageToolOptions & RegisterOptions = {},
): Promise<string[]> {
  return registerTools(createAllTools(options), options);
}
