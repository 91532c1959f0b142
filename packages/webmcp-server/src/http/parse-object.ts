import { isJsonObject, type JsonObject } from "@x/webmcp-core";
import { Refused } from "./reply.ts";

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
