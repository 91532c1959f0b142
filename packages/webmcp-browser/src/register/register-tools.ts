import {
  checkStandardSchema,
  errorMessage,
  isStandardSchema,
  type JsonObject,
  readAnnotations,
  ToolError,
  toJsonSchema,
} from "@x/webmcp-core";
import { pageState, type Registration } from "../page/page-state.ts";
import type { ModelContext } from "../runtime/model-context.ts";
import { requireModelContext } from "../runtime/require-model-context.ts";
import type { ToolDefinition } from "./tool-definition.ts";

export interface RegisterOptions {
  /** Aborting it unregisters the tools. */
  signal?: AbortSignal;
  /** Other origins in the frame tree that may call the tools. It needs native WebMCP. */
  exposedTo?: string[];
  /** Hears of each rejected registration. Default: `console.error`. */
  onError?(error: unknown, toolName: string): void;
}

/**
 * Registers tools on `document.modelContext`, and resolves the names that it accepted. A rejected
 * tool is reported and does not stop the others.
 *
 * @example
 * await registerTools(
 *   [{ name: "cart.count", description: "Counts the cart's items.", execute: () => cart.length }],
 *   { signal },
 * );
 */
export function registerTools<Schemas extends readonly unknown[]>(
  tools: { readonly [Index in keyof Schemas]: ToolDefinition<Schemas[Index]> },
  options?: RegisterOptions,
): Promise<string[]>;
export function registerTools(
  tools: readonly ToolDefinition[],
  options: RegisterOptions = {},
): Promise<string[]> {
  return registerAll(
    tools.map((definition) => ({ definition, isServerTool: false })),
    options,
  );
}

export async function registerAll(
  registrations: Registration[],
  options: RegisterOptions,
): Promise<string[]> {
  const context = requireModelContext();
  if (!context) return [];
  const { signal, onError = logRejection } = options;
  const answers = Promise.all(
    registrations.map((registration) => {
      const { name } = registration.definition;
      return register(context, registration, options).then(
        () => (signal?.aborted ? [] : [name]),
        (error) => {
          if (!signal?.aborted) onError(error, name);
          return [];
        },
      );
    }),
  );
  const { registering } = pageState();
  registering.add(answers);
  return (await answers.finally(() => registering.delete(answers))).flat();
}

async function register(
  context: ModelContext,
  registration: Registration,
  { signal, exposedTo }: RegisterOptions,
): Promise<void> {
  signal?.throwIfAborted();
  const { definition } = registration;
  const { name, title, description, inputSchema } = definition;
  if (typeof definition.execute !== "function") throw new TypeError("It has no execute function.");
  await context.registerTool(
    {
      name,
      title,
      description,
      inputSchema: inputSchema && toJsonSchema(inputSchema),
      // Runtimes turn `{}` into all-false hints, which would pass for a considered choice.
      annotations: readAnnotations(definition.annotations),
      execute: (input, call) => runForRuntime(definition, input, call?.signal),
    },
    { signal, exposedTo },
  );
  if (signal?.aborted) return;

  // Only now is it certain that the name is not another script's.
  const { registrations } = pageState();
  registrations.set(name, registration);
  signal?.addEventListener("abort", () => registrations.delete(name), { once: true });
}

/** No runtime validates input, and a Standard Schema has promised `execute` its output type. */
async function runForRuntime(
  definition: ToolDefinition,
  input: JsonObject,
  signal = new AbortController().signal,
): Promise<unknown> {
  const schema = definition.inputSchema;
  if (!schema || !isStandardSchema(schema)) return definition.execute(input, { signal });
  const checked = await checkStandardSchema(schema, input);
  if (checked.invalid) throw new ToolError(checked.invalid.text);
  return definition.execute(checked.value as JsonObject, { signal });
}

function logRejection(error: unknown, toolName: string): void {
  console.error(`WebMCP did not register the tool "${toolName}": ${errorMessage(error)}`);
}
