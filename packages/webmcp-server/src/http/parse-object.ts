import { isJsonObject, type JsonObject, nestsDeeperThan } from "@x/webmcp-core";
import { Refused } from "./reply.ts";

// Far above a schema's own limit, so that the chat can leave out one deep tool and keep the rest.
const BODY_DEPTH = 256;

export function parseObject(text: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused("bad_request", "The body is not valid JSON. Send an object, such as {}.");
  }
  if (isJsonObject(value)) return value;
  throw new Refused("bad_request", "The body must be a JSON object, such as {}.");
}

export function checkNesting(body: unknown): void {
  if (!nestsDeeperThan(body, BODY_DEPTH)) return;
  throw new Refused("too_large", `The input nests more than ${BODY_DEPTH} levels deep.`);
}
