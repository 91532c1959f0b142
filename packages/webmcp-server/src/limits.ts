import { LIMITS, LONGEST_TIMER_MS } from "@x/webmcp-core";

export interface Limits {
  /** The body of a tool call. Default: 256 KB. */
  invokeBodyBytes: number;
  /** How long a tool without its own `timeoutMs` may run. Default: 30 seconds. */
  toolTimeoutMs: number;
  /** How long an antiforgery token, and so a socket, lasts. Default: 2 hours. */
  tokenLifetimeMs: number;
  /** One socket frame, or the body of one chat request. Default: 4 MB. */
  chatFrameBytes: number;
  /** For each user, on each node. Every message and every tool result is a run. Default: 600. */
  runsPerMinute: number;
  /** On each node. Default: 32. */
  socketsPerUser: number;
  /** How far a client may fall behind a chat's events before it is dropped. Default: 1 MB. */
  backlogBytes: number;
}

const DEFAULTS: Limits = {
  invokeBodyBytes: LIMITS.invokeBodyBytes,
  toolTimeoutMs: 30_000,
  tokenLifetimeMs: 7_200_000,
  chatFrameBytes: LIMITS.chatFrameBytes,
  runsPerMinute: 600,
  socketsPerUser: 32,
  backlogBytes: 1_048_576,
};

/** Checks a limit. `Infinity` gives the largest one that works. */
export function readLimit(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 1) return Math.min(Math.floor(value), LONGEST_TIMER_MS);
  throw new TypeError(`${name} must be a number of at least 1, not ${String(value)}.`);
}

export function readLimits(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULTS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new TypeError(`There is no limit "${name}". Use ${Object.keys(DEFAULTS).join(", ")}.`);
    }
    if (value !== undefined) limits[name as keyof Limits] = readLimit(`limits.${name}`, value);
  }
  return limits;
}
