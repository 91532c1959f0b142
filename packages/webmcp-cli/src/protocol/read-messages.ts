import type { Readable } from "node:stream";

/** Calls the listener with each message of a stream whose messages end in `separator`. */
export function readMessages(
  stream: Readable,
  separator: string,
  listener: (message: string) => void,
): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const parts = chunk.split(separator);
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? "";
    for (const message of parts) listener(message);
  });
}
