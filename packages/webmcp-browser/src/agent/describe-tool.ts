import { isJsonObject, type JsonSchema, type PageTool, readAnnotations } from "@x/webmcp-core";
import type { RuntimeTool } from "../runtime/model-context.ts";
import type { FoundTool } from "./find-tools.ts";
import { isSameOrigin } from "./frames.ts";

/** Returns a function that turns tools into plain JSON, searching each document once at most. */
export function createToolDescriber(): (found: FoundTool) => PageTool {
  const formNames = new Map<Window, Set<string | null>>();

  function isDeclarative({ tool, view, registration }: FoundTool): boolean {
    // A form has no annotations, and no way to expose itself to another origin.
    if (registration || tool.annotations || !isSameOrigin(view)) return false;
    if (!formNames.has(view)) formNames.set(view, collectFormNames(view.document, new Set()));
    return formNames.get(view)?.has(tool.name) ?? false;
  }

  return (found) => {
    const { tool, frame, registration } = found;
    const annotations = readAnnotations({
      ...tool.annotations,
      ...readAnnotations(registration?.definition.annotations),
    });
    return {
      name: tool.name,
      ...(tool.title && { title: tool.title }),
      description: tool.description,
      inputSchema: schemaOf(tool),
      ...(annotations && { annotations }),
      origin: tool.origin,
      ...(frame && { frame }),
      ...(isDeclarative(found) && { declarative: true }),
      ...(dropsHints(found) && { hintsDropped: true }),
    };
  };
}

export function schemaOf({ inputSchema }: RuntimeTool): JsonSchema {
  const schema = typeof inputSchema === "string" ? JSON.parse(inputSchema || "{}") : inputSchema;
  return isJsonObject(schema) ? { type: "object", ...schema } : { type: "object", properties: {} };
}

function dropsHints({ tool, context }: FoundTool): boolean {
  // A runtime fills in every hint that it knows.
  if (tool.annotations) return !("consequentialHint" in tool.annotations);
  return Boolean(context.__isWebMCPPolyfill && !context.__keepsAllHints);
}

function collectFormNames(root: Document | ShadowRoot, names: Set<string | null>) {
  // Named elements shadow the methods of their document, and fields those of their form.
  const { querySelectorAll } = Object.getPrototypeOf(root) as ParentNode;
  for (const form of querySelectorAll.call(root, "form[toolname]")) {
    names.add(Element.prototype.getAttribute.call(form, "toolname"));
  }
  for (const { shadowRoot } of querySelectorAll.call(root, "*")) {
    if (shadowRoot) collectFormNames(shadowRoot, names);
  }
  return names;
}
