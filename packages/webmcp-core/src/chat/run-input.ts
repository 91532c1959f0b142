import { isJsonObject, type JsonObject, type PageTool } from "../tool/descriptor.ts";
import type { OutcomeStatus } from "../tool/outcome.ts";

/** The part of AG-UI's `RunAgentInput` that the chat reads. Our additions sit under `webmcp` keys. */
export interface RunInput {
  threadId: string;
  runId: string;
  messages: (UserMessage | ToolMessage)[];
  tools?: WireTool[];
  resume?: ApprovalAnswer[];
  forwardedProps?: { webmcp?: RunOptions };
}

export interface UserMessage {
  role: "user";
  id: string;
  content: string;
}

export interface ToolMessage {
  role: "tool";
  id: string;
  toolCallId: string;
  content: string;
  metadata?: { webmcp?: { status: OutcomeStatus; field?: string } };
}

export interface ApprovalAnswer {
  interruptId: string;
  status: "resolved" | "cancelled";
  /** Only `approved: true` is consent. */
  payload?: { approved: boolean; forChat?: boolean };
}

export interface RunOptions {
  /** The profile of a new thread. Default: `"default"`. */
  profile?: string;
  /** Names this document. With it, the run also carries the `webmcp.*` events. */
  documentId?: string;
  /** Documents whose journal this one holds. Their calls without a result here never started. */
  inherits?: string[];
  /** `false` for a client that cannot show approvals. */
  approvals?: boolean;
  /** Starts the run with the whole transcript. */
  snapshot?: boolean;
  /** The last `ThreadStanding.position`. If the thread has moved on, the run starts with a snapshot. */
  position?: number;
  /** Ends the turn. */
  stop?: boolean;
  /** Goes on with a turn that stalled. */
  retry?: boolean;
}

/** A page tool as AG-UI carries it. */
export interface WireTool {
  name: string;
  description: string;
  parameters: PageTool["inputSchema"];
  metadata?: { webmcp?: Omit<PageTool, "name" | "description" | "inputSchema"> };
}

export function toWireTool({ name, description, inputSchema, ...webmcp }: PageTool): WireTool {
  return { name, description, parameters: inputSchema, metadata: { webmcp } };
}

/** Our additions to an AG-UI `metadata` or `forwardedProps` that a client sent, unchecked. */
export function additionsIn(holder: unknown): JsonObject {
  return isJsonObject(holder) && isJsonObject(holder.webmcp) ? holder.webmcp : {};
}
