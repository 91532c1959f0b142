import type { RunRequest } from "@x/webmcp-core";
import { parseObject } from "../http/parse-object.ts";
import { Refused } from "../http/reply.ts";
import { countContainers } from "./count-containers.ts";

export type RunFrame = RunRequest["input"];

const ID = /^[\w-][\w.:-]{0,127}$/;

// Parsed, the two characters of `[]` take some 60 bytes, so a limit on size alone spares no heap.
const MAX_CONTAINERS = 300_000;

/** Reads a socket frame or the body of a chat request. The chat checks all but the two ids. */
export function parseFrame(text: string): RunFrame {
  if (text.length > 2 * MAX_CONTAINERS && countContainers(text) > MAX_CONTAINERS) {
    throw new Refused("too_large", `The input has more than ${MAX_CONTAINERS} objects and arrays.`);
  }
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
