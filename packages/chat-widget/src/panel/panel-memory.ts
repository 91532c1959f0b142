import type { PanelContext } from "../element/chat-element-port.ts";
import { openWidgetSlot } from "../element/widget-slot.ts";

/** A value that outlives the page where the tab has storage, and the view in any case. */
export interface Remembered<Value> {
  value: Value;
  /** Takes up what other pages in this tab have stored, or erased, since. */
  reread(): void;
}

/** Where the reader stopped in a thread. `null` follows its end. */
export type ReadingPlace = { threadId: string; top: number } | null;

export type PanelMemory = ReturnType<typeof openPanelMemory>;

export function openPanelMemory(context: PanelContext) {
  function remember<Value>(name: "draft" | "scroll", initial: Value): Remembered<Value> {
    const slot = openWidgetSlot<Value>(context, name);
    let current = slot?.read() ?? initial;
    return {
      get value() {
        return current;
      },
      set value(next) {
        if (next !== current) slot?.write(next);
        current = next;
      },
      reread() {
        if (slot) current = slot.read() ?? initial;
      },
    };
  }
  return { draft: remember("draft", ""), place: remember<ReadingPlace>("scroll", null) };
}
