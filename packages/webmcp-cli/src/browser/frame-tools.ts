import { REPORT_BINDING } from "../page/bridge-contract.ts";
import type { Target } from "./connection.ts";
import { type Frame, lookForTools } from "./frame.ts";
import { readAnnouncedTool, readReport } from "./read-tools.ts";
import type { watchWorlds } from "./worlds.ts";

export interface FrameListeners {
  /** The frames or their tools have changed. */
  onChange(): void;
  /** The page says that it is about to navigate. */
  onNavigating(): void;
}

/** Keeps the frames' tools up to date, from the WebMCP domain and from each document's bridge. */
export function watchFrameTools(
  target: Target,
  frames: Map<string, Frame>,
  worlds: ReturnType<typeof watchWorlds>,
  { onChange, onNavigating }: FrameListeners,
): void {
  /** Chromium 156 leaves out a schema that holds a Latin-1 letter, such as "é". */
  async function askForSchemas(frame: Frame) {
    const awaited = () =>
      [...frame.announced.values()].filter(({ schema }) => schema === "awaited");
    frame.wasMissed = frame.isAsking = true;
    for (let asked = awaited(); asked.length > 0; asked = awaited()) {
      await lookForTools(frame);
      for (const entry of asked) entry.schema = "bridge";
    }
    frame.isAsking = false;
    onChange();
  }

  target.on("WebMCP.toolsAdded", ({ tools }) => {
    for (const tool of tools) {
      const frame = frames.get(tool.frameId);
      const schema = tool.inputSchema === undefined ? "awaited" : "domain";
      frame?.announced.set(tool.name, {
        tool: readAnnouncedTool(tool),
        toolId: tool.toolId,
        schema,
      });
      if (frame && schema === "awaited" && !frame.isAsking) void askForSchemas(frame);
    }
    onChange();
  });

  target.on("WebMCP.toolsRemoved", ({ tools }) => {
    for (const { frameId, name } of tools) {
      const { announced, bridged } = frames.get(frameId) ?? {};
      announced?.delete(name);
      // The bridge will say so too, but later.
      if (typeof bridged === "object")
        bridged.tools = bridged.tools.filter((tool) => tool.name !== name);
    }
    onChange();
  });

  worlds.onBinding(REPORT_BINDING, (frameId, payload) => {
    const report = readReport(payload);
    if (report.kind === "navigating") return onNavigating();
    const frame = frames.get(frameId);
    if (frame) frame.bridged = report.kind === "tools" ? report : "failed";
    onChange();
  });
}
