import { HEARTBEAT_MS, type RunEvent, type RunInput } from "@x/webmcp-core";

interface RunListener {
  /** Aborting stops the listening, not the run. */
  signal: AbortSignal;
  onEvents(events: RunEvent[]): void;
}

/** Carries one run. It resolves after the run's last event, and rejects when the line is lost. */
export type SendRun = (input: RunInput, listener: RunListener) => Promise<void>;

/** A line that has been silent this long has missed two heartbeats. */
export const SILENCE_MS = HEARTBEAT_MS * 2.5;
