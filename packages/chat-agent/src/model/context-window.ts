import { cutWithNote } from "@x/webmcp-core";
import type { LogEntry } from "../thread/thread.ts";

// Freeing more than is needed keeps the prompt's start, and so its cache, for many steps.
const SLACK_SHARE = 0.2;
const ENTRY_OVERHEAD = 40;
const MIN_RESULT_CHARS = 1_000;
const LEFT_OUT = "[This result is left out to save room. Call the tool again if you need it.]";

interface ContextWindow {
  kept: LogEntry[];
  /** How many entries came before `kept`. */
  dropped: number;
  /** How many characters were taken out of the kept results. */
  trimmed: number;
}

/** The newest whole turns that fit the budget. The current turn is never dropped. */
export function fitContext(entries: LogEntry[], maxChars: number): ContextWindow {
  let total = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  if (total <= maxChars) return { kept: entries, dropped: 0, trimmed: 0 };

  let dropped = 0;
  let remaining = total;
  for (const [index, entry] of entries.entries()) {
    if (entry.role === "user") {
      dropped = index;
      total = remaining;
      if (total <= maxChars * (1 - SLACK_SHARE)) break;
    }
    remaining -= sizeOf(entry);
  }
  return { ...trimTurn(entries.slice(dropped), total - maxChars, maxChars), dropped };
}

/** In a turn that is too long by itself, older results give way, and then the newest are cut. */
function trimTurn(turn: LogEntry[], excess: number, maxChars: number) {
  const kept = [...turn];
  let trimmed = 0;
  if (excess <= 0) return { kept, trimmed };

  const results = turn.flatMap((entry, index) => (entry.role === "result" ? { entry, index } : []));
  function shorten({ entry, index }: (typeof results)[number], text: string): void {
    if (text.length >= entry.outcome.text.length) return;
    trimmed += entry.outcome.text.length - text.length;
    kept[index] = { ...entry, outcome: { ...entry.outcome, text } };
  }

  const lastStep = turn.findLastIndex(({ role }) => role === "assistant");
  const slack = Math.max(maxChars * SLACK_SHARE, 1);
  const wanted = Math.ceil(excess / slack) * slack;
  for (const result of results) {
    if (result.index < lastStep && trimmed < wanted) shorten(result, LEFT_OUT);
  }
  if (trimmed >= excess) return { kept, trimmed };

  // Shortest first, so that the room which a short result leaves goes to the longer ones.
  const newest = results
    .filter(({ index }) => index > lastStep)
    .sort((a, b) => a.entry.outcome.text.length - b.entry.outcome.text.length);
  let room = newest.reduce((sum, { entry }) => sum + entry.outcome.text.length, trimmed - excess);
  for (const [position, result] of newest.entries()) {
    const share = Math.max(Math.floor(room / (newest.length - position)), MIN_RESULT_CHARS);
    const text = cutWithNote(result.entry.outcome.text, share);
    shorten(result, text);
    room -= text.length;
  }
  return { kept, trimmed };
}

function sizeOf(entry: LogEntry): number {
  if (entry.role === "user") return ENTRY_OVERHEAD + entry.text.length;
  if (entry.role === "result") return ENTRY_OVERHEAD + entry.outcome.text.length;
  return entry.parts.reduce(
    (sum, part) => sum + (part.type === "call" ? JSON.stringify(part.input) : part.text).length,
    ENTRY_OVERHEAD,
  );
}
