import {
  additionsIn,
  cutText,
  isJsonObject,
  isToolName,
  type JsonObject,
  LIMITS,
  nestsDeeperThan,
  type PageTool,
  readAnnotations,
} from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";

const LABEL_CHARS = 200;
const encoder = new TextEncoder();

export interface PageToolSet {
  tools: PageTool[];
  diagnostics: string[];
}

/** Tells a page tool from every other. No tool name holds an `@`. */
export function pageToolKey({ name, frame }: Pick<PageTool, "name" | "frame">): string {
  return frame === undefined ? name : `${name}@${frame}`;
}

/** Why the chat would leave this tool out. It looks at size and shape, and evaluates nothing. */
export function checkPageTool(tool: {
  name?: unknown;
  description?: unknown;
  inputSchema?: unknown;
}): string | undefined {
  const { name, description, inputSchema = {} } = tool;
  if (!isToolName(name)) return "its name is not 1 to 128 letters, digits, '_', '.' or '-'";
  if (typeof description !== "string") return "it has no description";
  if (description.length > LIMITS.toolDescriptionChars) {
    return `its description is over ${LIMITS.toolDescriptionChars} characters`;
  }
  if (!isJsonObject(inputSchema) || ![inputSchema.type ?? "object"].flat().includes("object")) {
    return "its input schema does not describe an object";
  }
  if (nestsDeeperThan(inputSchema, LIMITS.toolSchemaDepth)) {
    return `its input schema nests more than ${LIMITS.toolSchemaDepth} deep`;
  }
  const text = JSON.stringify(inputSchema);
  // A UTF-16 unit takes at most three bytes, so most schemas need no encoding.
  const mayBeTooLarge = text.length * 3 > LIMITS.toolSchemaBytes;
  if (mayBeTooLarge && encoder.encode(text).length > LIMITS.toolSchemaBytes) {
    return `its input schema is over ${LIMITS.toolSchemaBytes} bytes`;
  }
  return undefined;
}

const NO_TOOLS: PageToolSet = { tools: [], diagnostics: [] };
const known = new WeakMap<unknown[], PageToolSet>();

/** Reads a run's AG-UI `tools`, once for each array. A bad tool is left out; the others work. */
export function readPageTools(wireTools: unknown[]): PageToolSet {
  if (wireTools.length === 0) return NO_TOOLS;
  if (wireTools.length > LIMITS.toolsPerPage) {
    const message = `This page has more than ${LIMITS.toolsPerPage} tools, which is too many.`;
    throw new ChatRefusal("too_many_tools", message);
  }
  const set = known.get(wireTools) ?? checkAll(wireTools);
  known.set(wireTools, set);
  return set;
}

function checkAll(wireTools: unknown[]): PageToolSet {
  const byKey = new Map<string, PageTool>();
  const diagnostics: string[] = [];
  for (const wireTool of wireTools) {
    const tool = fromWire(isJsonObject(wireTool) ? wireTool : {});
    const problem =
      checkPageTool(tool) ?? (byKey.has(pageToolKey(tool)) ? "it is listed twice" : undefined);
    if (problem) diagnostics.push(leftOut(tool.name, problem));
    else byKey.set(pageToolKey(tool), tool);
  }
  return { tools: [...byKey.values()], diagnostics };
}

export function leftOut(name: unknown, problem: string): string {
  return `The page tool ${JSON.stringify(label(name) ?? "")} is left out: ${problem}.`;
}

/** The three standard fields are unchecked until `checkPageTool` has passed them. */
function fromWire({ name, description, parameters, metadata }: JsonObject): PageTool {
  const ours = additionsIn(metadata);
  return {
    name,
    description,
    inputSchema: parameters ?? {},
    title: label(ours.title),
    origin: label(ours.origin),
    frame: label(ours.frame),
    annotations: readAnnotations(ours.annotations),
    declarative: ours.declarative === true || undefined,
    hintsDropped: ours.hintsDropped === true || undefined,
  } as PageTool;
}

function label(value: unknown): string | undefined {
  return typeof value === "string" && value
    ? cutText(value, LABEL_CHARS).toWellFormed()
    : undefined;
}
