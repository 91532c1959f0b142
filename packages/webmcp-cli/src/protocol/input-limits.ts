import { LIMITS, nestsDeeperThan } from "@x/webmcp-core";
import { CommandError } from "./response.ts";

/** The size of a file given to `--params` or `--script`, and of a call from the dashboard. */
export const MAX_INPUT_BYTES = 4_194_304;

export function checkParamsDepth(params: unknown): void {
  if (nestsDeeperThan(params, LIMITS.inputDepth)) {
    throw new CommandError(
      "webmcp_invalid_input",
      `The input nests more than ${LIMITS.inputDepth} levels deep.`,
    );
  }
}
