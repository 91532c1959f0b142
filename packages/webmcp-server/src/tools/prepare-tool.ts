import {
  errorMessage,
  isToolName,
  readAnnotations,
  type ToolDescriptor,
  type User,
} from "@x/webmcp-core";
import { readLimit } from "../limits.ts";
import type { Tool } from "./define-tool.ts";
import { type CompiledSchema, compileSchema } from "./input-schema.ts";

/** A tool that has been checked, with its schema compiled. */
export interface PreparedTool<TUser extends User> {
  definition: Tool<TUser>;
  descriptor: ToolDescriptor;
  /** The name in lower case, which is how lists of names are matched. */
  key: string;
  isHidden: boolean;
  timeoutMs: number | undefined;
  check: CompiledSchema["check"];
}

const VISIBILITIES = ["visible", "hidden", "system"];
const NO_INPUT = { type: "object", properties: {} };

const prepared = new WeakMap<object, unknown>();

/** Does the work once for each definition. It throws for a bad one, naming the fix. */
export function prepareTool<TUser extends User>(definition: Tool<TUser>): PreparedTool<TUser> {
  const known = prepared.get(definition) as PreparedTool<TUser> | undefined;
  if (known) return known;
  try {
    const tool = prepare(definition);
    prepared.set(definition, tool);
    return tool;
  } catch (cause) {
    const name = JSON.stringify(definition?.name);
    throw new TypeError(`Tool ${name}: ${errorMessage(cause)}`, { cause });
  }
}

function prepare<TUser extends User>(definition: Tool<TUser>): PreparedTool<TUser> {
  const { name, title, description, timeoutMs } = definition;
  const visibility = definition.visibility ?? "visible";
  // An address cannot hold "." or ".." as a segment, so such a tool could not be called.
  if (!isToolName(name) || name === "." || name === "..") {
    throw new TypeError('its name must be 1 to 128 letters, digits, "_", "." or "-".');
  }
  if (typeof description !== "string" || !description.trim()) {
    throw new TypeError("give it a description, so that an agent knows when to use it.");
  }
  if (typeof definition.execute !== "function") throw new TypeError("give it an execute function.");
  if (!VISIBILITIES.includes(visibility)) {
    throw new TypeError(`its visibility must be one of ${VISIBILITIES.join(", ")}.`);
  }
  const { jsonSchema, check } = compileSchema(definition.inputSchema ?? NO_INPUT);
  const annotations = readAnnotations(definition.annotations);
  return {
    definition,
    descriptor: {
      name,
      ...(title && { title }),
      description,
      inputSchema: jsonSchema,
      ...(annotations && { annotations }),
    },
    key: name.toLowerCase(),
    isHidden: visibility !== "visible",
    timeoutMs: timeoutMs === undefined ? undefined : readLimit("its timeoutMs", timeoutMs),
    check,
  };
}
