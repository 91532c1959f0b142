import type { ThreadItem } from "@x/webmcp-core";
import type { ChatState } from "../client/chat-client-port.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";

/**
 * Tells a screen reader each finished answer and each approval, once. A browser without
 * `ariaNotify` is left with the log's own live region, which `aria-busy` holds back meanwhile.
 */
export function createAnnouncer(
  log: HTMLElement & { ariaNotify?(text: string): void },
  strings: ChatStrings,
) {
  if (log.ariaNotify) log.ariaLive = "off";
  let lastActivity: ChatState["activity"] = "idle";

  return (
    { activity, items }: ChatState,
    elementOf: (item: ThreadItem) => HTMLElement | undefined,
  ) => {
    const before = lastActivity;
    lastActivity = activity;
    if (activity === before) return;
    const last = items.at(-1);
    if (activity === "asking") {
      for (const item of items) {
        if (item.kind !== "call" || item.state !== "asking") continue;
        log.ariaNotify?.(`${strings.asking}: ${item.title || item.name}`);
      }
    } else if (activity === "idle" && before !== "loading" && last && last.kind !== "user") {
      // biome-ignore lint/performance/useDomNodeTextContent: blocks and cells need their gaps.
      log.ariaNotify?.(elementOf(last)?.innerText ?? "");
    }
  };
}
