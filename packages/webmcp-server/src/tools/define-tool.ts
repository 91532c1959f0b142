import type { InputOf, InputSchema, JsonSchema, ToolAnnotations, User } from "@x/webmcp-core";
import { prepareTool } from "./prepare-tool.ts";

/** The second argument of `execute`. Annotate it as `ToolContext<YourUser>` to see more than `id`. */
export interface ToolContext<TUser extends User = User> {
  user: TUser;
  /** Aborts when the tool's time is up, the user presses Stop or the caller has gone. */
  signal: AbortSignal;
  /** Names this call. Use it as an idempotency key. */
  callId: string;
}

/** A tool of any input type, as a server holds it. */
export interface Tool<TUser extends User = User> {
  /** 1 to 128 letters, digits, `_`, `.` or `-`. */
  name: string;
  /** A name for people. */
  title?: string;
  /** Tells an agent what the tool does and when to use it. */
  description: string;
  /** JSON Schema, or a Standard Schema such as zod's. Default: an object without properties. */
  inputSchema?: InputSchema;
  annotations?: ToolAnnotations;
  /** A `hidden` or `system` tool is never exposed. Only a chat profile that names it can call it. */
  visibility?: "visible" | "hidden" | "system";
  /** Default: the server's `limits.toolTimeoutMs`. */
  timeoutMs?: number;
  execute: (input: never, context: ToolContext<TUser>) => unknown;
}

export interface ToolDefinition<Schema extends InputSchema = JsonSchema, TUser extends User = User>
  extends Tool<TUser> {
  inputSchema?: Schema;
  /** Gives a string, or anything that JSON can hold. Throw a `ToolError` to tell the agent why not. */
  execute: (input: InputOf<Schema>, context: ToolContext<TUser>) => unknown;
}

/**
 * Defines a tool that runs on the server, as the signed-in user. It throws for a bad definition.
 *
 * @example
 * const findOrder = defineTool({
 *   name: "orders.find",
 *   description: "Finds one of the signed-in user's orders.",
 *   inputSchema: z.object({ id: z.string() }),
 *   annotations: { readOnlyHint: true },
 *   execute: ({ id }, { user }) => orders.find(user.id, id),
 * });
 */
export function defineTool<Schema extends InputSchema = JsonSchema, TUser extends User = User>(
  definition: ToolDefinition<Schema, TUser>,
): ToolDefinition<Schema, TUser> {
  prepareTool(definition);
  return definition;
}
