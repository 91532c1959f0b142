import type { RunEvent } from "@x/webmcp-core";
import { createParser } from "eventsource-parser";
import { refusalOf, type Session } from "./session.ts";
import { endsRun, type SendRun, SILENCE_MS } from "./transport.ts";

export function sendOverSse(session: Session): SendRun {
  return async (input, { signal, onEvents }) => {
    const silence = new AbortController();
    let watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
    try {
      const response = await session.request("", {
        method: "POST",
        body: JSON.stringify(input),
        signal: AbortSignal.any([signal, silence.signal]),
      });
      // A gateway says this while the server restarts.
      if (response.status > 500) throw new Error(`The server answered ${response.status}.`);
      if (!response.headers.get("content-type")?.startsWith("text/event-stream")) {
        return onEvents([{ ...(await refusalOf(response)), type: "RUN_ERROR" }]);
      }

      const events: RunEvent[] = [];
      const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (;;) {
        const chunk = (await reader?.read())?.value;
        if (chunk === undefined) throw new Error("The stream ended before the run did.");
        clearTimeout(watchdog);
        watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
        parser.feed(chunk);
        const batch = events.splice(0);
        onEvents(batch);
        if (batch.some(endsRun)) return;
      }
    } finally {
      clearTimeout(watchdog);
    }
  };
}
