export type JsonObject = Record<string, unknown>;

/** A JSON Schema whose root describes an object. */
export type JsonSchema = JsonObject;

/** What a tool says about itself. Agents use these hints to decide when to ask the user. */
export interface ToolAnnotations {
  /** The tool changes nothing. */
  readOnlyHint?: boolean;
  /** The tool does something that is hard to undo, such as paying or deleting. */
  consequentialHint?: boolean;
  /** The result can hold text that other people wrote. */
  untrustedContentHint?: boolean;
  /** The tool is meant for developers. */
  debugging?: boolean;
}

/** A tool without its code: what crosses a wire. */
export interface ToolDescriptor {
  name: string;
  title?: string;
  description: string;
  inputSchema: JsonSchema;
  annotations?: ToolAnnotations;
}

/** A tool on the open page. `name` and `frame` together tell it from every other. */
export interface PageTool extends ToolDescriptor {
  /** The origin of the document that registered it. */
  origin?: string;
  /** The frame's place in the frame tree, such as `"0"` or `"0.2"`. Absent for the page itself. */
  frame?: string;
  /** It comes from a `<form toolname>`, which may submit as soon as it is filled. */
  declarative?: boolean;
  /** Its runtime drops `consequentialHint`, so the hint's absence proves nothing. */
  hintsDropped?: boolean;
}

const TOOL_NAME = /^[A-Za-z0-9_.-]{1,128}$/;

/** Whether WebMCP accepts this name: 1 to 128 letters, digits, `_`, `.` or `-`. */
export function isToolName(name: unknown): name is string {
  return typeof name === "string" && TOOL_NAME.test(name);
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const HINTS = ["readOnlyHint", "consequentialHint", "untrustedContentHint", "debugging"] as const;

/**
 * Keeps the known hints that are booleans, in one order, and nothing else. A warning also counts
 * when it is merely truthy, as a database's `1` is: dropping it would let the tool run unasked.
 */
export function readAnnotations(value: unknown): ToolAnnotations | undefined {
  if (!isJsonObject(value)) return undefined;
  let annotations: ToolAnnotations | undefined;
  for (const hint of HINTS) {
    const isWarning = hint === "consequentialHint" || hint === "untrustedContentHint";
    const setting = isWarning && value[hint] ? true : value[hint];
    if (typeof setting !== "boolean") continue;
    annotations ??= {};
    annotations[hint] = setting;
  }
  // MCP's nearest word for it, which a tool brought over from an MCP server will have.
  return value.destructiveHint ? { ...annotations, consequentialHint: true } : annotations;
}
