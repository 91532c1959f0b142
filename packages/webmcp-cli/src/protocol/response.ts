import type { Runtime } from "@x/webmcp-browser";
import { errorMessage, type JsonSchema, type PageTool } from "@x/webmcp-core";

export type ErrorCode = `webmcp_${
  | "ambiguous_tool"
  | "browser_error"
  | "canceled"
  | "confirmation_required"
  | "context_changed"
  | "doctor_errors"
  | "domain_not_allowed"
  | "invalid_input"
  | "invalid_url"
  | "invocation_not_active"
  | "invocation_not_found"
  | "navigation_failed"
  | "session_conflict"
  | "session_error"
  | "timed_out"
  | "tool_failed"
  | "tool_not_found"
  | "unsupported"
  | "usage"}`;

export type { Runtime };

/** A tool of the open tab. Its `origin` and `frameId` come from the browser, not from the page. */
export interface TabTool extends PageTool {
  origin: string;
  frameId: string;
}

export type ToolSummary = Pick<TabTool, "name" | "description" | "frameId" | "origin">;

export interface ListedTool extends ToolSummary {
  inputSchema: JsonSchema;
  annotations: Record<"readOnly" | "consequential" | "untrustedContent" | "debugging", boolean>;
  /** `invoke` needs a confirmation or `--yes`. */
  needsConfirmation: boolean;
}

export interface Announcement {
  experimental: true;
  untrusted: true;
  status: "ready" | "unavailable";
  available: boolean;
  toolCount: number;
  tools: ToolSummary[];
  truncated: boolean;
}

export interface InvocationView {
  invocationId: string;
  toolName: string;
  frameId: string;
  origin: string;
  status: "pending" | "completed" | "failed" | "canceled" | "timed_out";
  output?: unknown;
  error?: string;
  /** The tool started and did not answer, so it may or may not have done its work. */
  outcomeUnknown?: true;
  outputTruncated?: true;
  originalOutputBytes?: number;
  durationMs: number;
}

export interface Finding {
  code: string;
  severity: "error" | "warning" | "info";
  message: string;
  fix: string;
}

/** What one browser finds on a page. */
export interface Offer {
  runtime: Runtime;
  tools: string[];
  catalogBytes: number;
}

export interface Snapshot {
  version: string;
  runtime: Runtime;
  tools: TabTool[];
}

/** Every field that a response can carry. Each command fills its own few. */
export interface Data extends Partial<InvocationView> {
  experimental?: true;
  untrusted?: true;
  /** Ours, never the page's. */
  note?: string;
  title?: string;
  url?: string;
  /** What the page did that nobody could see: a dialog, or an error in `--script`. */
  pageMessages?: string[];
  webmcp?: Announcement;
  tools?: ListedTool[];
  candidates?: ToolSummary[];
  field?: string;
  inputSchema?: JsonSchema;
  /** Names one call of one tool, for `InvokeCommand.confirmed`. */
  confirmation?: string;
  closed?: boolean;
  snapshot?: Snapshot;
  findings?: Finding[];
  native?: Offer;
  visitor?: Offer;
}

export interface Response {
  success: boolean;
  data: Data | null;
  error: string | null;
  code?: ErrorCode;
}

export interface ResponseLine {
  id: number;
  response: Response;
}

/** A failure with a code for programs and a message that says what to do next. */
export class CommandError extends Error {
  readonly code: ErrorCode;
  readonly data: Data | null;

  constructor(code: ErrorCode, message: string, data: Data | null = null) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export function success(data: Data): Response {
  return { success: true, data, error: null };
}

export function failure(code: ErrorCode, error: string, data: Data | null = null): Response {
  return { success: false, data, error, code };
}

export function failureOf(error: unknown, otherwise: ErrorCode): Response {
  return error instanceof CommandError
    ? failure(error.code, error.message, error.data)
    : failure(otherwise, errorMessage(error));
}
