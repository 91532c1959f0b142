import type { JournalRecord } from "./journal.ts";
import { openTabSlot, type TabSlot } from "./tab-storage.ts";

// Registered, because the prebuilt scripts and an app's bundle each hold a copy of this file.
const KEEPERS = Symbol.for("webmcp.chatKeepers");

/**
 * What a client leaves for the tab's next page. Clients of one profile share these slots, so only
 * one writes them: the first in the page, and then whichever the user has last acted in.
 */
export function openThreadSlots(userKey: string, profile: string, lifetime: AbortSignal) {
  const scope = globalThis as { [KEEPERS]?: Map<string, AbortSignal> };
  scope[KEEPERS] ??= new Map();
  const keepers = scope[KEEPERS];
  const key = `${userKey}:${profile}`;
  const takeOver = () => void keepers.set(key, lifetime);
  if (keepers.get(key)?.aborted ?? true) takeOver();

  function open<Value>(name: string): TabSlot<Value> {
    const { read, write } = openTabSlot<Value>(userKey, `${name}:${profile}`);
    return { read, write: (value) => keepers.get(key) !== lifetime || write(value) };
  }

  return { thread: open<JournalRecord>("thread"), turn: open<boolean>("turn"), takeOver };
}
