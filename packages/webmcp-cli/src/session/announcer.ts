import { terminalSafeJson } from "../output/terminal-safe.ts";
import type { Announcement, TabTool } from "../protocol/response.ts";
import { summarize } from "./summarize-tool.ts";

const MAX_TOOLS = 16;
const MAX_BYTES = 4_096;

/** Takes the tools as they are now, and says what to announce, if anything. */
export type Announcer = (tools: readonly TabTool[] | "unavailable") => Announcement | undefined;

/** Remembers what one agent was last told, so that it hears of each change once. */
export function createAnnouncer(): Announcer {
  let lastSeen: unknown;
  let lastRecords = "[]";
  return (tools) => {
    if (tools === lastSeen) return undefined;
    lastSeen = tools;
    // A frame's place is for the chat. An agent knows a frame by its id.
    const records = JSON.stringify(
      tools === "unavailable" ? tools : tools.map((tool) => ({ ...tool, frame: undefined })),
    );
    if (records === lastRecords) return undefined;
    lastRecords = records;
    return tools === "unavailable" ? { ...announce([]), status: tools } : announce(tools);
  };
}

function announce(tools: readonly TabTool[]): Announcement {
  const announcement: Announcement = {
    experimental: true,
    untrusted: true,
    status: "ready",
    available: tools.length > 0,
    toolCount: tools.length,
    tools: [],
    truncated: false,
  };
  let room = MAX_BYTES - bytesOf(announcement);
  for (const tool of tools.toSorted((a, b) => rank(a) - rank(b))) {
    if (announcement.tools.length === MAX_TOOLS) break;
    const summary = summarize(tool);
    const size = bytesOf(summary) + ",".length;
    if (size > room) continue;
    room -= size;
    announcement.tools.push(summary);
    announcement.truncated ||= summary.description !== tool.description;
  }
  announcement.truncated ||= announcement.tools.length < tools.length;
  return announcement;
}

/** Where not all fit, the site's own tools matter more than a frame's, or those of every page. */
function rank({ name, frame }: TabTool) {
  if (frame !== undefined) return 1;
  return name.startsWith("page_") ? 2 : 0;
}

function bytesOf(value: unknown) {
  return Buffer.byteLength(terminalSafeJson(value));
}
