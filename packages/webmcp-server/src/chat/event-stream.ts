import { HEARTBEAT_MS } from "@x/webmcp-core";
import type { Reply } from "../http/reply.ts";
import { Backlog } from "./backlog.ts";
import type { RunLine } from "./chat-runs.ts";

const HEADERS = {
  "content-type": "text/event-stream",
  // `no-transform` keeps compression middleware from holding events back, and the next, nginx.
  "cache-control": "no-cache, no-store, no-transform",
  "x-accel-buffering": "no",
};

const encoder = new TextEncoder();

/** Answers with a run's events as SSE. The response stays open until the run is over. */
export function streamRun(run: (line: RunLine) => Promise<void>, backlogBytes: number): Reply {
  const gone = new AbortController();
  const backlog = new Backlog(backlogBytes);

  function start(stream: ReadableStreamDefaultController<Uint8Array>): void {
    function write(text: string): void {
      if (gone.signal.aborted) return;
      const bytes = encoder.encode(text);
      if (backlog.admits(bytes.length, -(stream.desiredSize ?? 0))) {
        stream.enqueue(bytes);
      } else {
        // An error, because stock clients take a stream that merely ends for a success.
        stream.error(new Error("A chat client fell too far behind, and was dropped."));
        gone.abort();
      }
    }

    const running = run({
      send: (events) => write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")),
      disconnected: gone.signal,
    });
    const heartbeat = setInterval(write, HEARTBEAT_MS, ": heartbeat\n\n");
    void running.then(() => {
      clearInterval(heartbeat);
      if (!gone.signal.aborted) stream.close();
    });
  }

  const body = new ReadableStream<Uint8Array>(
    { start, cancel: () => gone.abort() },
    { highWaterMark: 0, size: (chunk) => chunk.length },
  );
  return { status: 200, headers: HEADERS, body };
}
