import type { PageTool } from "@x/webmcp-core";
import { BRIDGE_GLOBAL, type Bridge } from "../page/bridge-contract.ts";
import type { Runtime, TabTool } from "../protocol/response.ts";
import type { Target } from "./connection.ts";
import type { World } from "./worlds.ts";

/** One document in one frame. A navigation replaces the whole object. */
export interface Frame {
  id: string;
  parentId?: string;
  /** The frame's place below the page, such as `"0.2"`. Absent for the page itself. */
  place?: string;
  childCount: number;
  /** The target of the process that the frame is in. */
  target: Target;
  url: string;
  securityOrigin: string;
  world(): World | undefined;
  /** The protocol's WebMCP domain works in this frame's target. */
  hasDomain(): boolean;
  /** The domain missed some of this document's tools or schemas, so the bridge lists them. */
  wasMissed: boolean;
  /** The bridge is being asked for what the domain missed. */
  isAsking: boolean;
  announced: Map<string, AnnouncedTool>;
  bridged?: { runtime: Runtime; tools: PageTool[] } | "failed";
  /** What to call when this document goes away. */
  onLeave: Set<() => void>;
}

interface AnnouncedTool {
  tool: PageTool;
  toolId?: string;
  /** Where the schema comes from. Until the bridge has answered, the tool is not offered. */
  schema: "domain" | "awaited" | "bridge";
}

/** Calls a method of the document's bridge. */
export async function askBridge<Method extends keyof Bridge>(
  frame: Frame,
  method: Method,
  ...args: Parameters<Bridge[Method]>
): Promise<Awaited<ReturnType<Bridge[Method]>> | undefined> {
  const world = frame.world();
  if (!world) return undefined;
  const { result } = await frame.target.send("Runtime.callFunctionOn", {
    uniqueContextId: world.uniqueId,
    functionDeclaration: `(...args) => ${BRIDGE_GLOBAL}.${method}(...args)`,
    arguments: args.map((value) => ({ value })),
    awaitPromise: true,
    returnByValue: true,
  });
  return result.value;
}

/** Has the bridge report whatever tools the domain does not. Gives the document's runtime. */
export function lookForTools(frame: Frame): Promise<Runtime | undefined> {
  return askBridge(frame, "look", frame.wasMissed || !frame.hasDomain()).catch(() => undefined);
}

export function toolsOf(frame: Frame): TabTool[] {
  const bridged = typeof frame.bridged === "object" ? frame.bridged.tools : [];
  const byName = new Map(bridged.map((tool) => [tool.name, tool]));
  for (const [name, { tool, schema }] of frame.announced) {
    const { inputSchema } = (schema === "bridge" && byName.get(name)) || tool;
    if (schema === "awaited") byName.delete(name);
    else byName.set(name, { ...tool, inputSchema });
  }
  const place = { origin: originOf(frame), frameId: frame.id, frame: frame.place };
  return [...byName.values()].map((tool) => ({ ...tool, ...place }));
}

/** The frame of an `about:blank` or `srcdoc` document reports no origin, but its world does. */
function originOf({ securityOrigin, world }: Frame): string {
  return [securityOrigin, world()?.origin].find((each) => /^\w+:\/\/./.test(each ?? "")) ?? "null";
}
