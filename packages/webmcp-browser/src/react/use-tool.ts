import { type InputSchema, type JsonObject, toJsonSchema } from "@x/webmcp-core";
import { useEffect, useInsertionEffect, useMemo, useRef } from "react";
import { type RegisterOptions, registerTools } from "../register/register-tools.ts";
import type { ToolContext, ToolDefinition } from "../register/tool-definition.ts";

export interface UseToolOptions extends Pick<RegisterOptions, "exposedTo"> {
  /** `false` takes the tool away while the component stays. Default: `true`. */
  enabled?: boolean;
}

/**
 * Registers a tool while the component is mounted. A call runs the latest render's `execute`, and
 * the tool is registered anew only when what agents see of it changes.
 *
 * @example
 * useTool({
 *   name: "todos.add",
 *   description: "Adds a to-do.",
 *   inputSchema: z.object({ text: z.string() }),
 *   execute: ({ text }) => setTodos([...todos, text]),
 * });
 */
export function useTool<Schema extends InputSchema>(
  definition: ToolDefinition<Schema>,
  options?: UseToolOptions,
): void;
export function useTool(definition: ToolDefinition, options: UseToolOptions = {}): void {
  const { name, title, description, annotations, inputSchema } = definition;
  const { enabled = true, exposedTo } = options;
  const latest = useRef({ definition, exposedTo });
  useInsertionEffect(() => {
    latest.current = { definition, exposedTo };
  });

  const jsonSchema = useMemo(() => inputSchema && toJsonSchema(inputSchema), [inputSchema]);
  const shown =
    enabled && JSON.stringify([name, title, description, annotations, jsonSchema, exposedTo]);

  useEffect(() => {
    if (!shown) return;
    const mounted = new AbortController();
    const tool = {
      ...latest.current.definition,
      // A refinement can close over state just as `execute` does.
      get inputSchema() {
        return latest.current.definition.inputSchema;
      },
      execute: (input: JsonObject, context: ToolContext) =>
        latest.current.definition.execute(input, context),
    };
    void registerTools([tool], { signal: mounted.signal, exposedTo: latest.current.exposedTo });
    return () => mounted.abort();
  }, [shown]);
}
