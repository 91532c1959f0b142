import type { JsonObject } from "@x/webmcp-core";

/** Which browser a session drives. Fixed when the browser starts. */
export interface BrowserOptions {
  /** A port or address of a running browser's DevTools endpoint. */
  cdp?: string;
  headed?: boolean;
  /** An absolute path. */
  profile?: string;
}

/** What a command may see and do. Those given to `open` hold until the session closes. */
export interface Restrictions {
  allowedDomains?: string[];
  confirmAll?: boolean;
  disabled?: boolean;
}

/** What to add to every page that the tab visits. */
export interface Additions {
  pageTools?: boolean;
  /** The source of a classic script. */
  script?: string;
}

export interface ToolChoice {
  tool?: string;
  frameId?: string;
}

export interface OpenCommand extends Additions {
  command: "open";
  url: string;
  /** The caller's environment, which the session process may have outlived. */
  env: NodeJS.ProcessEnv;
}

export interface ListCommand extends ToolChoice {
  command: "list";
  wait?: boolean;
}

export interface InvokeCommand extends ToolChoice {
  command: "invoke";
  tool: string;
  params: JsonObject;
  detach?: boolean;
  /** `true` for any call, or the `confirmation` of the one call that the user agreed to. */
  confirmed?: true | string;
}

export type Command =
  | OpenCommand
  | ListCommand
  | InvokeCommand
  | { command: "result" | "cancel"; invocationId: string }
  /** With `ifAlone`, a session that another client is connected to stays. */
  | { command: "close"; ifAlone?: boolean }
  /** The tools as the chat and the inspector take them, once `version` is other than `after`. */
  | { command: "snapshot"; after?: string };

export const DEFAULT_TIMEOUT_MS = 25_000;

export interface CommonOptions extends BrowserOptions, Restrictions {
  timeoutMs?: number;
  /** This connection is an agent of its own, which has not seen the command line's announcements. */
  ownAnnouncements?: boolean;
}

export type Request = Command & CommonOptions;

/** One line to the session process. Without a `request`, it aborts the one that has this id. */
export interface RequestLine {
  id: number;
  request?: Request;
}
