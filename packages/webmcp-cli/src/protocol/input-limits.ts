import { tooDeepInput } from "@x/webmcp-core";
import { CommandError } from "./response.ts";

/** The size of a file given to `--params` or `--script`, and of a call from the dashboard. */
export const MAX_INPUT_BYTES = 4_194_304;

export function checkParamsDepth(params: unknown): void {
  const tooDeep = tooDeepInput(params);
  if (tooDeep) throw new CommandError("webmcp_invalid_input", tooDeep.text);
}
