import type { ChatState } from "./chat-client-port.ts";

/** Whether a turn is under way: the model or a tool works, or a call waits for the user. */
export function isInTurn({ activity }: ChatState): boolean {
  return activity === "working" || activity === "asking";
}
