import type { InputOf, InputSchema, JsonObject, ToolAnnotations } from "@x/webmcp-core";

/** A tool that runs in the page. */
export interface ToolDefinition<Schema = InputSchema, Input = ToolInput<Schema>> {
  /** 1 to 128 letters, digits, `_`, `.` or `-`. */
  name: string;
  title?: string;
  description: string;
  /** JSON Schema, or a Standard Schema such as zod's, which also types and checks the input. */
  inputSchema?: Schema;
  annotations?: ToolAnnotations;
  /** Answers a string or a JSON value. The message of what it throws is read by the agent. */
  execute(input: Input, context: ToolContext): unknown;
}

type ToolInput<Schema> = InputSchema extends Schema ? JsonObject : InputOf<Schema>;

export interface ToolContext {
  /** Aborts when the caller gives up. */
  signal: AbortSignal;
}

/**
 * Types `execute`'s input from the schema, for a tool that is written apart from `registerTools`.
 *
 * @example
 * const greet = definePageTool({
 *   name: "greet",
 *   description: "Greets someone.",
 *   inputSchema: z.object({ name: z.string() }),
 *   execute: ({ name }) => `Hello, ${name}`,
 * });
 */
export function definePageTool<Schema extends InputSchema>(
  definition: ToolDefinition<Schema>,
): ToolDefinition<Schema> {
  return definition;
}
