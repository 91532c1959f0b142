import type { CallView, RunEvent, ThreadItem } from "@x/webmcp-core";
import type { JournalRecord } from "./journal.ts";

/** The thread as the server has told it, with what this tab has done since on top. */
export function createTranscript() {
  // Setting a key again keeps its place.
  let items = new Map<string, ThreadItem>();

  function put(item: ThreadItem, earlier = items): void {
    const known = earlier.get(item.id);
    items.set(item.id, known && JSON.stringify(known) === JSON.stringify(item) ? known : item);
  }

  return {
    apply(event: RunEvent): void {
      if (event.type === "TEXT_MESSAGE_CONTENT") {
        const { messageId: id, delta } = event;
        const known = items.get(id);
        const text = (known?.kind === "assistant" ? known.text : "") + delta;
        items.set(id, { kind: "assistant", id, text });
      } else if (event.type !== "CUSTOM") return;
      else if (event.name === "webmcp.call" || event.name === "webmcp.message") put(event.value);
      else if (event.name === "webmcp.snapshot") {
        const earlier = items;
        items = new Map();
        for (const item of event.value) put(item, earlier);
      }
    },

    call(id: string): CallView | undefined {
      const item = items.get(id);
      return item?.kind === "call" ? item : undefined;
    },

    view(record: JournalRecord, runningId: string | undefined): ThreadItem[] {
      const shown = [...items.values()].map((item) =>
        item.kind === "call" && item.id !== runningId ? withLocalNews(item, record) : item,
      );
      return [...shown, ...record.messages.filter(({ id }) => !items.has(id))];
    },
  };
}

function withLocalNews(call: CallView, { calls, answers }: JournalRecord): CallView {
  if (call.state === "done") return call;
  const outcome = calls[call.id];
  if (outcome) return { ...call, state: "done", outcome };
  const isAnswered = answers.some(({ interruptId }) => interruptId === call.approval?.id);
  return isAnswered ? { ...call, state: "queued", approval: undefined } : call;
}
