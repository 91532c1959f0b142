import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as NodeReadableStream } from "node:stream/web";
import type { Reply } from "../http/reply.ts";

// A client that is still sending reads no answer from a connection that is cut at once.
const LINGER_MS = 1_000;

export async function sendReply(req: IncomingMessage, res: ServerResponse, reply: Reply) {
  const { status, headers, body } = reply;
  res.statusCode = status;
  for (const [name, value] of Object.entries(headers)) {
    if (name === "vary") res.appendHeader(name, value);
    else res.setHeader(name, value);
  }
  if (!req.complete) discardRest(req);
  if (body === null || typeof body === "string") {
    res.end(body ?? undefined);
    return;
  }
  res.flushHeaders();
  // It rejects when the client leaves or is dropped, and has then closed both ends.
  await pipeline(Readable.fromWeb(body as NodeReadableStream), res).catch(() => {});
}

function discardRest(req: IncomingMessage): void {
  req.resume();
  setTimeout(() => req.complete || req.destroy(), LINGER_MS).unref();
}
