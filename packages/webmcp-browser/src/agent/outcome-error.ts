import {
  errorMessage,
  isOutcomeStatus,
  isToolError,
  type Outcome,
  type OutcomeStatus,
  ToolError,
} from "@x/webmcp-core";

/**
 * An error for an `execute` which knows that its call ended otherwise than as `failed`. The CLI
 * reads `outcomeStatus` too, through the DevTools protocol.
 */
export function outcomeError(status: OutcomeStatus, message: string): ToolError {
  return Object.assign(new ToolError(message), { outcomeStatus: status });
}

export function outcomeOfError(error: unknown): Outcome {
  const status = isToolError(error) && Reflect.get(error, "outcomeStatus");
  return { status: isOutcomeStatus(status) ? status : "failed", text: errorMessage(error) };
}
