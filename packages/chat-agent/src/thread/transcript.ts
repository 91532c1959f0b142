import { type CallView, cutWithNote, type ThreadItem } from "@x/webmcp-core";
import type { AssistantEntry, LogEntry, OpenCall, ResultEntry, ThreadHead } from "./thread.ts";

// A card shows the start of a result. The model gets all of it.
const SHOWN_RESULT_CHARS = 4_000;

export function viewOfOpenCall({ record, state, approval }: OpenCall): CallView {
  return { kind: "call", ...record, state, ...(approval && { approval }) };
}

function viewOfResult({ call, outcome }: ResultEntry): CallView {
  const text = cutWithNote(outcome.text, SHOWN_RESULT_CHARS);
  return { kind: "call", ...call, state: "done", outcome: { ...outcome, text } };
}

function textOf({ parts }: AssistantEntry): string {
  return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** What the user sees of these entries, with each call where the model made it. */
export function transcriptOf(entries: readonly LogEntry[], head: ThreadHead): ThreadItem[] {
  // Setting a key again keeps its place.
  const items = new Map<string, ThreadItem | undefined>();
  for (const entry of entries) {
    if (entry.role === "result") items.set(entry.call.id, viewOfResult(entry));
    else if (entry.role === "user") {
      items.set(`user:${entry.id}`, { kind: "user", id: entry.id, text: entry.text });
    } else {
      const text = textOf(entry);
      if (text) items.set(entry.id, { kind: "assistant", id: entry.id, text });
      for (const part of entry.parts) if (part.type === "call") items.set(part.id, undefined);
    }
  }
  for (const call of head.calls) items.set(call.record.id, viewOfOpenCall(call));
  return [...items.values()].filter((item) => item !== undefined);
}
