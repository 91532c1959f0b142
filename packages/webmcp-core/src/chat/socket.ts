import type { RunEvent } from "./run-event.ts";
import type { RunInput } from "./run-input.ts";

/** A browser offers this subprotocol, and its antiforgery token as a second one. */
export const SOCKET_PROTOCOL = "webmcp.chat.v1";
export const SOCKET_TOKEN_PREFIX = "webmcp.token.";

/** Both transports say something at least this often, so that a client can tell a dead line. */
export const HEARTBEAT_MS = 15_000;

/** Why the hub closed a socket. */
export const SOCKET_CLOSE = {
  badFrame: 4400,
  /** The user is signed out, or is now someone else. */
  signedOut: 4401,
  tokenExpired: 4408,
  tooSlow: 4413,
  tooManySockets: 4429,
} as const;

/** A frame from the tab starts a run. Without `tools`, the ones last sent on this socket apply. */
export type ClientFrame = RunInput;

/** A frame from the hub: some of one run's events, in order, or `{}` as a heartbeat. */
export interface ServerFrame {
  runId?: string;
  events?: RunEvent[];
}
