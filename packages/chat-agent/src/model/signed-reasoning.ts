import type { AssistantPart, LogEntry } from "../thread/thread.ts";

/** Claude signs reasoning for the prompt it was written under, and can refuse it under another. */
export function isSignedReasoning({ type, metadata }: AssistantPart): boolean {
  if (type !== "reasoning") return false;
  // By field, since each host of Claude has its own key. Other reasoning always goes back.
  return Object.values(metadata ?? {}).some((own) => own.signature ?? own.redactedData);
}

export async function digestOf(setting: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(setting));
  return new BigUint64Array(await crypto.subtle.digest("SHA-256", bytes), 0, 1).join();
}

/** Leaves out the signed reasoning from before the setting last changed. */
export async function dropStaleReasoning(
  entries: LogEntry[],
  setting: unknown,
): Promise<LogEntry[]> {
  if (!entries.some((entry) => entry.role === "assistant" && entry.setting)) return entries;
  const current = await digestOf(setting);
  const lastStale = entries.findLastIndex(
    (entry) => entry.role === "assistant" && entry.setting && entry.setting !== current,
  );
  return entries.map((entry, index) =>
    entry.role === "assistant" && index <= lastStale
      ? { ...entry, parts: entry.parts.filter((part) => !isSignedReasoning(part)) }
      : entry,
  );
}
