import { createPageAgent } from "@x/webmcp-browser";
import type { ChatClient, ChatClientOptions, ChatState } from "./chat-client-port.ts";
import { createConversation } from "./conversation.ts";
import { isInTurn } from "./is-in-turn.ts";
import {
  createJournal,
  emptyRecord,
  hasUnsent,
  inheritRecord,
  type JournalRecord,
} from "./journal.ts";
import { clearTabStorage } from "./tab-storage.ts";
import { openThreadSlots } from "./thread-slots.ts";
import { createConnection } from "./transport/connection.ts";
import { createSession, refusalOf } from "./transport/session.ts";

/**
 * A chat without an interface, as a subscribe-and-snapshot store.
 *
 * @example
 * const chat = createChatClient({ config });
 * chat.subscribe(() => render(chat.getSnapshot()));
 * chat.send("Where is my order?");
 */
export function createChatClient(options: ChatClientOptions): ChatClient {
  const { config, profile = "default", approvals = true } = options;
  if (!config?.chatUrl || !config.userKey) {
    throw new TypeError("The chat needs a signed-in user's config, from a server that has `chat`.");
  }
  const lifetime = new AbortController();
  const slots = openThreadSlots(config.userKey, profile, lifetime.signal);
  const session = createSession(config, disconnect);
  const connection = createConnection(session, options.transport !== "sse");
  const listeners = new Set<() => void>();
  let { pageAgent = createPageAgent({ pageToolOrigins: config.pageToolOrigins }) } = options;
  let state: ChatState;
  let isUnfinished: boolean | undefined;
  let current: ReturnType<typeof converse> | undefined;

  function converse(record: JournalRecord, isResuming: boolean) {
    const journal = createJournal(record, slots.thread);
    const conversation = createConversation({
      journal,
      profile,
      approvals,
      isResuming,
      sendRun: connection.sendRun,
      pageAgent: () => pageAgent,
      onChange() {
        if (current?.conversation === conversation) publish();
        // One that the user has left lives only until the server has its Stop.
        else if (!hasUnsent(journal.record)) conversation.close();
      },
    });
    return { journal, conversation };
  }

  function enter(record: JournalRecord, isResuming = false): void {
    current = converse(record, isResuming || hasUnsent(record));
    current.conversation.start();
    publish();
  }

  function publish(next = current?.conversation.state() ?? state): void {
    state = next;
    const wasUnfinished = isUnfinished;
    isUnfinished = isInTurn(next);
    if (isUnfinished !== wasUnfinished) slots.turn.write(isUnfinished);
    for (const listener of listeners) {
      try {
        listener();
      } catch (error) {
        // A fault in the interface must not end the turn.
        reportError(error);
      }
    }
  }

  /** The conversation, for something that the user does in it. */
  function inUse() {
    if (current) slots.takeOver();
    return current?.conversation;
  }

  const pickUp = () => enter(inheritRecord(slots.thread.read()), slots.turn.read());

  function handOver(): void {
    current?.conversation.close();
    current?.journal.handOver();
    current = undefined;
    isUnfinished = undefined;
    // An open socket would also keep the page out of the back/forward cache.
    connection.close();
  }

  function switchTo(record: JournalRecord, { stop = true } = {}): void {
    if (!current) return;
    const { journal, conversation } = current;
    journal.detach();
    slots.takeOver();
    // A turn that nobody is looking at must not go on acting on the page.
    if (isUnfinished && stop && !conversation.isOnlooker()) {
      conversation.stop();
      lifetime.signal.addEventListener("abort", () => conversation.close());
    } else conversation.close({ signalTool: true });
    enter(record);
  }

  function close(): void {
    handOver();
    lifetime.abort();
  }

  function disconnect(): void {
    current?.conversation.close({ signalTool: true });
    close();
    clearTabStorage(config.userKey);
    publish({ threadId: "", items: [], activity: "idle", connection: "signed-out" });
  }

  async function requestThreads(path: string, method: string): Promise<Response> {
    const response = await session.request(`/threads${path}`, { method });
    const isGoneAlready = method === "DELETE" && response.status === 404;
    if (!response.ok && !isGoneAlready) throw new Error((await refusalOf(response)).message);
    return response;
  }

  const { signal } = lifetime;
  addEventListener("pagehide", handOver, { signal });
  // A page restored from the back/forward cache is a new document: others have run since.
  addEventListener("pageshow", () => current || pickUp(), { signal });
  // The user may have signed out in another tab. If the server is away, the next run finds out.
  const checkUser = () => document.hidden || session.refresh().catch(() => {});
  addEventListener("visibilitychange", checkUser, { signal });
  pickUp();

  return {
    getSnapshot: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send: (text) => inUse()?.send(text) ?? false,
    answer: (approvalId, decision) => inUse()?.answer(approvalId, decision),
    stop: () => inUse()?.stop(),
    retry: () => inUse()?.retry(),
    newThread: () => switchTo(emptyRecord()),
    openThread(threadId) {
      if (threadId !== state.threadId) switchTo({ ...emptyRecord(threadId), isStarted: true });
    },
    listThreads: async () => (await (await requestThreads("", "GET")).json()).threads,
    async deleteThread(threadId) {
      await requestThreads(`/${encodeURIComponent(threadId)}`, "DELETE");
      if (threadId === state.threadId) switchTo(emptyRecord(), { stop: false });
    },
    setPageAgent(next) {
      pageAgent = next;
    },
    close,
    disconnect,
  };
}
