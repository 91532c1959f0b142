import { cutText } from "@x/webmcp-core";

/** Text from the page or the agent, made short and plainly set off, for an error message. */
export function quote(text: string): string {
  return JSON.stringify(cutText(text, 80));
}
