import { createNameMap, toFunctionName } from "@x/tool-name-mapper";
import {
  cutText,
  type JsonObject,
  type JsonSchema,
  type PageTool,
  type ToolDescriptor,
} from "@x/webmcp-core";
import { cleanSchema } from "./clean-schema.ts";
import { checkRoot, flattenRoot } from "./flatten-root.ts";
import { wellFormed } from "./well-formed.ts";

const MAX_DESCRIPTION = 1024;
const ACCEPTED_KEY = /^[A-Za-z0-9_.-]{1,64}$/;

/** A tool in a form that every provider accepts. One that any refuses fails the whole request. */
interface FittedTool {
  description: string;
  inputSchema: JsonSchema;
  /** Turns the model's arguments back into the tool's. */
  restoreInput(input: JsonObject): JsonObject;
  /** What a provider would have refused. */
  problems: string[];
}

const fitted = new WeakMap<PageTool, FittedTool>();

export function fitTool(tool: PageTool): FittedTool {
  const result = fitted.get(tool) ?? fit(tool);
  fitted.set(tool, result);
  return result;
}

/**
 * Why a model provider would refuse this tool if an agent passed it on as it is.
 *
 * @example
 * providerProblems({ name: "tag", description: "Tags.", inputSchema: { anyOf: [] } });
 */
export function providerProblems(tool: ToolDescriptor): string[] {
  const { problems } = fitTool(tool);
  const rule = "a name must be 1 to 64 letters, digits, '_' or '-', starting with a letter or '_'";
  return toFunctionName(tool.name) === tool.name ? problems : [rule, ...problems];
}

function fit(tool: PageTool): FittedTool {
  const problems = new Set<string>();
  const report = (problem: string) => problems.add(problem);
  checkRoot(tool.inputSchema, report);
  const root = flattenRoot(cleanSchema(wellFormed(tool.inputSchema), report));

  const place = tool.frame === undefined ? "" : `(In a frame from ${tool.origin ?? "this site"}) `;
  const whole = (place + (tool.description.trim() || tool.name)).toWellFormed();
  const description = cutText(whole, MAX_DESCRIPTION);
  if (!tool.description.trim() || tool.description.length > MAX_DESCRIPTION) {
    report(`a description must be 1 to ${MAX_DESCRIPTION} characters`);
  }
  if (description !== whole) {
    // A schema's description has no such limit, so the model still reads all of it.
    root.description = `…${whole.slice(description.length)} ${root.description ?? ""}`.trim();
  }

  const keys = Object.keys(root.properties);
  const refused = keys.filter((key) => !ACCEPTED_KEY.test(key));
  let restoreInput = (input: JsonObject) => input;
  if (refused.length > 0) {
    report("a top-level property's name must be 1 to 64 letters, digits, '_', '.' or '-'");
    const names = createNameMap(refused, { reserved: keys });
    const rename = (key: string) => names.functionNameOf(key) ?? key;
    const renamed = Object.entries(root.properties).map(([key, schema]) =>
      rename(key) === key ? [key, schema] : [rename(key), { title: key, ...schema }],
    );
    root.properties = Object.fromEntries(renamed);
    root.required &&= root.required.map(rename);
    restoreInput = (input) =>
      Object.fromEntries(
        Object.entries(input).map(([key, value]) => [names.toolNameOf(key) ?? key, value]),
      );
  }
  return { description, inputSchema: root, restoreInput, problems: [...problems] };
}
