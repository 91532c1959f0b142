import { endsRun, type RunEvent } from "@x/webmcp-core";
import { createParser } from "eventsource-parser";
import { refusalOf, type Session } from "./session.ts";
import { type SendRun, SILENCE_MS } from "./transport.ts";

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
      if (!response.headers.get("content-type")?.startsWith("text/event-stream")) {
        const { code, message } = await refusalOf(response);
        // While the server restarts, a gateway answers 502 or 503, and a development proxy 500.
        if (response.status >= 500 && code !== "server_error") throw new Error(message);
        return onEvents([{ type: "RUN_ERROR", code, message }]);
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
