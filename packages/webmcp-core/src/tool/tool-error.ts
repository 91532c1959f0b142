// A registered symbol, so that the check holds across separately bundled copies.
const MARK = Symbol.for("webmcp.ToolError");

/**
 * A failure whose message is meant for the agent. On the server, the message of any other
 * exception goes to the log only.
 *
 * @example
 * throw new ToolError(`There is no order ${id}. Call orders.list to see the user's orders.`);
 */
export class ToolError extends Error {
  override name = "ToolError";

  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    Object.defineProperty(this, MARK, { value: true });
  }
}

export function isToolError(error: unknown): error is ToolError {
  return typeof error === "object" && error !== null && MARK in error;
}

/** The message of anything thrown, including an error from another frame's realm. */
export function errorMessage(error: unknown): string {
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === "string" ? message : String(error);
}
