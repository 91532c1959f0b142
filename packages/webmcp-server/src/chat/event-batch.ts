import { endsRun, type RunEvent } from "@x/webmcp-core";

/**
 * Gathers a run's events until the next timer tick, joining adjacent pieces of text, because a
 * write costs far more than an event. A run's last event is never kept waiting.
 */
export function createEventBatch(send: (events: RunEvent[]) => void) {
  let events: RunEvent[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const batch = events;
    events = [];
    if (batch.length > 0) send(batch);
  }

  function add(event: RunEvent): void {
    if (event.type === "TEXT_MESSAGE_CONTENT") {
      const last = events.at(-1);
      if (last?.type === event.type && last.messageId === event.messageId)
        last.delta += event.delta;
      // A copy, since later text is added to it.
      else events.push({ ...event });
    } else {
      events.push(event);
    }
    if (endsRun(event)) flush();
    else timer ??= setTimeout(flush);
  }

  return { add, flush };
}
