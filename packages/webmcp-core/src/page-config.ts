import type { JsonObject, ToolDescriptor } from "./tool/descriptor.ts";

/** The id of the `<script type="application/json">` block that holds the `PageConfig`. */
export const CONFIG_ELEMENT_ID = "webmcp-config";

/** What the server tells a page. A public page, with nobody signed in, gets only the last three. */
export interface PageConfig {
  toolsUrl?: string;
  /** Holds `{name}` where the tool's name goes. */
  invokeUrlTemplate?: string;
  /** Answers a fresh config, and so a fresh token. */
  configUrl?: string;
  /** The AG-UI endpoint. Threads are at `{chatUrl}/threads`. Absent when the server has no chat. */
  chatUrl?: string;
  /** An http(s) address or a path. Absent when no adapter serves WebSockets. */
  chatSocketUrl?: string;
  antiforgeryHeaderName?: string;
  antiforgeryToken?: string;
  /** Opaque, and equal for one user across tokens, so that a tab can tell when the user changes. */
  userKey?: string;
  isAdmin?: boolean;
  /** The origins of cross-origin frames whose tools the page's agents may use. */
  pageToolOrigins?: string[];
  /** `false` for no page tools, or those of their options that are plain data. */
  pageTools?: false | JsonObject;
}

/** The answer of `GET {prefix}/tools`. */
export interface ToolList {
  tools: ToolDescriptor[];
}

/** The answer of `POST {prefix}/tools/{name}/invoke`. */
export interface InvokeResult {
  content: [{ type: "text"; text: string }];
  isError: boolean;
}

/** Beside a result with `isError`, this header holds the `OutcomeStatus`. */
export const OUTCOME_HEADER = "x-webmcp-outcome";

export type RefusalCode =
  | "unauthenticated"
  | "forbidden"
  | "cross_origin"
  | "token_missing"
  | "token_invalid"
  | "token_expired"
  | "bad_request"
  | "too_large"
  | "not_found"
  | "method_not_allowed"
  | "rate_limited"
  | "server_error";

/** The body of every HTTP error. With any code but `server_error`, nothing has run. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}
