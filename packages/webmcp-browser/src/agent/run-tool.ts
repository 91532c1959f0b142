import {
  type Checked,
  checkStandardSchema,
  errorMessage,
  invalidInput,
  isJsonObject,
  isStandardSchema,
  type JsonObject,
  mcpFailure,
  type Outcome,
  resultText,
  tooDeepInput,
} from "@x/webmcp-core";
import { checkJsonSchema } from "./check-input.ts";
import { schemaOf } from "./describe-tool.ts";
import type { FoundTool } from "./find-tools.ts";
import { outcomeOfError } from "./outcome-error.ts";

/** Validates a copy of the input, so that no tool can change what the caller holds. */
export async function checkInput(
  { tool, registration }: FoundTool,
  input: unknown = {},
): Promise<Checked> {
  if (!isJsonObject(input)) return { invalid: invalidInput([], "it must be a JSON object.") };
  const tooDeep = tooDeepInput(input);
  if (tooDeep) return { invalid: tooDeep };
  try {
    const copy: JsonObject = JSON.parse(JSON.stringify(input));
    const schema = registration?.definition.inputSchema;
    return schema && isStandardSchema(schema)
      ? await checkStandardSchema(schema, copy)
      : checkJsonSchema(schemaOf(tool), copy);
  } catch (error) {
    return { invalid: invalidInput([], errorMessage(error)) };
  }
}

/** Runs a tool on checked input. It resolves `undefined` when an abort is all that is known. */
export async function runTool(
  { tool, context, registration }: FoundTool,
  input: JsonObject,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  try {
    // Native `executeTool()` hides why a tool threw.
    if (registration)
      return outcomeOfResult(await registration.definition.execute(input, { signal }));
    if (!context.executeTool) {
      return { status: "not-run", text: "This browser does not let a page run tools." };
    }
    // Runtimes take either an object or JSON text, and this is both.
    const portable = { toJSON: () => input, toString: () => JSON.stringify(input) };
    const text = await context.executeTool(tool, portable, { signal });
    return outcomeOfResult(text === "undefined" ? undefined : (text ?? undefined));
  } catch (error) {
    const isAbort = error === signal.reason || (isJsonObject(error) && error.name === "AbortError");
    return signal.aborted && (isAbort || !registration) ? undefined : outcomeOfError(error);
  }
}

function outcomeOfResult(result: unknown): Outcome {
  let text: string;
  try {
    text = resultText(result);
  } catch {
    return { status: "ok", text: "The tool ran, but its result cannot be written as JSON." };
  }
  const reason = text.includes('"isError"') && mcpFailure(parsed(text));
  return reason ? { status: "failed", text: reason } : { status: "ok", text };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
