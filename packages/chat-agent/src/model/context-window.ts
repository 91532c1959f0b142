import type { LogEntry } from "../thread/thread.ts";

// Dropping a little more than needed keeps the prompt's start, and so its cache, for many turns.
const REFILL_SHARE = 0.8;
const ENTRY_OVERHEAD = 40;
const LEFT_OUT = "[This result is left out to save room. Call the tool again if you need it.]";

/** The newest whole turns that fit the budget, and how many entries were dropped before them. */
export function fitContext(entries: LogEntry[], maxChars: number) {
  const sizes = entries.map(sizeOf);
  let total = sizes.reduce((sum, size) => sum + size, 0);
  if (total <= maxChars) return { kept: entries, dropped: 0 };

  let dropped = 0;
  let remaining = total;
  for (const [index, entry] of entries.entries()) {
    if (entry.role === "user") {
      dropped = index;
      total = remaining;
      if (total <= maxChars * REFILL_SHARE) break;
    }
    remaining -= sizes[index] ?? 0;
  }

  // The current turn is never dropped. If it is too long by itself, its older results give way.
  const lastStep = entries.findLastIndex(({ role }) => role === "assistant") - dropped;
  const kept = entries.slice(dropped).map((entry, index) => {
    if (total <= maxChars || entry.role !== "result" || index > lastStep) return entry;
    if (entry.outcome.text.length <= LEFT_OUT.length) return entry;
    total -= entry.outcome.text.length - LEFT_OUT.length;
    return { ...entry, nonce: undefined, outcome: { ...entry.outcome, text: LEFT_OUT } };
  });
  return { kept, dropped };
}

function sizeOf(entry: LogEntry): number {
  if (entry.role === "user") return ENTRY_OVERHEAD + entry.text.length;
  if (entry.role === "result") return ENTRY_OVERHEAD + entry.outcome.text.length;
  return entry.parts.reduce(
    (sum, part) => sum + (part.type === "call" ? JSON.stringify(part.input) : part.text).length,
    ENTRY_OVERHEAD,
  );
}
