import { cutText } from "@x/webmcp-core";

/** The start of `text` that fits in `bytes` of UTF-8, in whole characters. */
export function cutToBytes(text: string, bytes: number): string {
  return cutText(text, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}
