import { createQueue, randomId } from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";
import type { ThreadStore } from "../store/thread-store.ts";
import { applyTransition, type Draft, type Transition } from "../thread/draft.ts";
import {
  emptyThread,
  type LogEntry,
  THREAD_FORMAT,
  type ThreadHead,
  type ThreadKey,
} from "../thread/thread.ts";

// Every lost race means that another commit went through, so only a broken store gets this far.
const MAX_RACES = 100;

/** One run's view of a stored thread. Its operations run one after another. */
export interface ThreadHandle {
  readonly head: ThreadHead;
  /** Applies a transition and commits it, on the newer head again if another run came first. */
  update<Result>(transition: Transition<Result>): Promise<Result>;
  refresh(): Promise<void>;
  /** The entries that the model still sees. */
  readContext(): Promise<LogEntry[]>;
}

interface Options {
  store: ThreadStore;
  key: ThreadKey;
  /** For a thread that does not exist yet. */
  profile: string;
  threadTtlMs: number;
  /** Every change that this run comes to know of, its own too, once and in order. */
  onChange(head: ThreadHead, entries: LogEntry[]): void;
  onCommit(draft: Draft): void;
}

export async function openThread(options: Options): Promise<ThreadHandle> {
  const { store, key, threadTtlMs, onChange, onCommit } = options;
  let head = (await readHead()) ?? emptyThread(key, options.profile, Date.now());
  const enqueue = createQueue();

  async function readHead() {
    const stored = await store.readHead(key);
    if (stored && stored.format > THREAD_FORMAT) {
      throw new ChatRefusal("newer_format", "A newer version of this site stored this chat.");
    }
    return stored;
  }

  async function refresh(): Promise<void> {
    const stored = await readHead();
    if (head.version && stored?.createdAt !== head.createdAt) {
      throw new ChatRefusal("thread_deleted", "This chat has been deleted.");
    }
    if (!stored || stored.version === head.version) return;
    const entries = await store.readLog(key, head.length, stored.length);
    head = stored;
    onChange(head, entries);
  }

  async function update<Result>(transition: Transition<Result>): Promise<Result> {
    for (let race = 0; race < MAX_RACES; race++) {
      const now = Date.now();
      const { draft, result, changed } = applyTransition(head, transition, {
        now,
        newId: randomId,
      });
      if (!changed) return result;
      draft.head.version = randomId();
      draft.head.length += draft.entries.length;
      if (draft.entries.length > 0) {
        draft.head.updatedAt = now;
        draft.head.expiresAt = now + threadTtlMs;
      }
      if (await store.commit(draft.head, draft.entries, head.version || undefined)) {
        head = draft.head;
        onChange(head, draft.entries);
        onCommit(draft);
        return result;
      }
      await refresh();
    }
    throw new Error("The thread store keeps refusing commits.");
  }

  return {
    get head() {
      return head;
    },
    update: (transition) => enqueue(() => update(transition)),
    refresh: () => enqueue(refresh),
    readContext: () => store.readLog(key, head.contextStart, head.length),
  };
}
