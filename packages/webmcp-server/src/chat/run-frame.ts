import { type JsonObject, nestsDeeperThan, type RunRequest } from "@x/webmcp-core";
import { parseObject } from "../http/parse-object.ts";
import { Refused } from "../http/reply.ts";

export type RunFrame = RunRequest["input"];

const ID = /^[\w-][\w.:-]{0,127}$/;
// Far above a schema's own limit, so that the chat can leave out one deep tool and keep the rest.
const FRAME_DEPTH = 256;

/** Reads a socket frame or the body of a chat request. The chat checks all but the two ids. */
export function parseFrame(text: string): RunFrame {
  const frame = parseObject(text);
  if (isId(frame.threadId) && isId(frame.runId)) return frame as RunFrame;
  throw new Refused(
    "bad_request",
    'threadId and runId must each be 1 to 128 letters, digits, "_", "-", "." or ":".',
  );
}

export function checkNesting(frame: JsonObject): void {
  if (!nestsDeeperThan(frame, FRAME_DEPTH)) return;
  throw new Refused("too_large", `The input nests more than ${FRAME_DEPTH} levels deep.`);
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && ID.test(value);
}
