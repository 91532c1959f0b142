import type { RunRequest } from "@x/webmcp-core";
import { parseObject } from "../http/parse-object.ts";
import { Refused } from "../http/reply.ts";

export type RunFrame = RunRequest["input"];

const ID = /^[\w-][\w.:-]{0,127}$/;

/** Reads a socket frame or the body of a chat request. The chat checks all but the two ids. */
export function parseFrame(text: string): RunFrame {
  const frame = parseObject(text);
  if (isId(frame.threadId) && isId(frame.runId)) return frame as RunFrame;
  throw new Refused(
    "bad_request",
    'threadId and runId must each be 1 to 128 letters, digits, "_", "-", "." or ":".',
  );
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && ID.test(value);
}
