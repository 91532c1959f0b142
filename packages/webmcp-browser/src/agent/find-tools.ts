import { pageState, type Registration } from "../page/page-state.ts";
import { type ModelContext, modelContextOf, type RuntimeTool } from "../runtime/model-context.ts";
import { requireModelContext } from "../runtime/require-model-context.ts";
import { framePath, isSameOrigin, sameOriginFrames } from "./frames.ts";

/** A tool, with what it takes to describe and run it. */
export interface FoundTool {
  tool: RuntimeTool;
  /** The runtime that listed it, and that can run it. */
  context: ModelContext;
  view: Window;
  frame: string | undefined;
  /** Present when `registerTools` registered it in this window. */
  registration: Registration | undefined;
}

export async function findTools(pageToolOrigins: string[]): Promise<FoundTool[]> {
  const own = requireModelContext();
  if (!own) return [];
  // Native WebMCP lists the whole frame tree; a polyfill knows only its own document.
  const lists = await Promise.all(
    own.__isWebMCPPolyfill
      ? [window, ...sameOriginFrames()].map(listDocument)
      : [listTree(own, pageToolOrigins)],
  );
  const { registrations, registering } = pageState();
  await Promise.allSettled(registering);

  const paths = new Map<Window, string | undefined>();
  return lists.flat().map(({ tool, context, view }) => {
    if (!paths.has(view)) paths.set(view, framePath(view));
    const registration = view === window ? registrations.get(tool.name) : undefined;
    return { tool, context, view, frame: paths.get(view), registration };
  });
}

async function listDocument(view: Window) {
  const context = modelContextOf(view);
  if (!context) return [];
  const tools = await getTools(context);
  return tools.filter((tool) => viewOf(tool) === view).map((tool) => ({ tool, context, view }));
}

async function listTree(context: ModelContext, fromOrigins: string[]) {
  return (await getTools(context, fromOrigins)).flatMap((tool) => {
    const view = viewOf(tool);
    const isAllowed = view && (isSameOrigin(view) || fromOrigins.includes(tool.origin));
    return isAllowed ? [{ tool, context, view }] : [];
  });
}

function viewOf(tool: RuntimeTool): Window | undefined {
  return tool.source ?? tool.window;
}

/** A document that has just gone, or whose Permissions Policy forbids tools, has none. */
async function getTools(context: ModelContext, fromOrigins: string[] = []) {
  return (await context.getTools?.({ fromOrigins }).catch(() => undefined)) ?? [];
}
