import { openTabSlot, type TabSlot } from "../client/tab-storage.ts";
import type { PanelContext } from "./chat-element-port.ts";

/** A slot for one profile's chat. Without a known user there is none, and nothing is kept. */
export function openWidgetSlot<Value>(
  { config, profile }: Pick<PanelContext, "config" | "profile">,
  name: "open" | "draft" | "scroll" | "turn",
): TabSlot<Value> | undefined {
  return config.userKey ? openTabSlot(config.userKey, `${name}:${profile}`) : undefined;
}
