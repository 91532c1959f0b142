import type { ChatService, User } from "@x/webmcp-core";
import type { AuditEvent } from "./audit-event.ts";
import type { Profiles } from "./profile/profile.ts";
import { settingsOf } from "./profile/settings.ts";
import { runChat } from "./run/run-chat.ts";
import { createThreadChannels } from "./run/thread-channels.ts";
import type { ThreadStore } from "./store/thread-store.ts";
import { THREAD_FORMAT } from "./thread/thread.ts";

const LISTED_THREADS = 100;
const THIRTY_DAYS_MS = 2_592_000_000;

export interface ChatAgentOptions<TUser extends User = User> {
  /** `sqliteStore(path)`, `redisStore(client)`, `memoryStore()`, or your own. */
  store: ThreadStore;
  profiles: Profiles<TUser>;
  /** Runs, calls, approvals and token use, for audit logs and metrics. No run waits for it. */
  onEvent?(event: AuditEvent): unknown;
  /** How long a thread is kept after its last message. Default: 30 days. */
  threadTtlMs?: number;
  /** How long a thread waits for a node that has died. Default: 10 s. */
  leaseMs?: number;
}

/**
 * The chat's engine. Give it to `createWebMcpServer` as `chat`.
 *
 * @example
 * createChatAgent({
 *   store: sqliteStore("chat.db"),
 *   profiles: { default: { model: openai("gpt-5.4-mini"), allowPageTools: true } },
 * });
 */
export function createChatAgent<TUser extends User = User>(
  options: ChatAgentOptions<TUser>,
): ChatService<TUser> {
  const { store, profiles, onEvent, threadTtlMs = THIRTY_DAYS_MS, leaseMs = 10_000 } = options;
  if (typeof store?.commit !== "function") {
    throw new TypeError(
      'createChatAgent needs a store: sqliteStore("chat.db") from "@x/chat-agent/sqlite", or memoryStore().',
    );
  }
  if (typeof profiles !== "function") {
    const entries = Object.entries(profiles ?? {});
    if (entries.length === 0) {
      throw new TypeError("createChatAgent needs profiles, such as { default: { model } }.");
    }
    for (const [name, profile] of entries) settingsOf(name, profile);
  }
  for (const [name, ms] of Object.entries({ threadTtlMs, leaseMs })) {
    if (!Number.isSafeInteger(ms) || ms <= 0) {
      throw new TypeError(`${name} must be a whole number of milliseconds above zero.`);
    }
  }

  const engine = { store, profiles, onEvent, threadTtlMs, leaseMs, join: createThreadChannels() };
  return {
    run: (request) => runChat(engine, request),
    async listThreads(user) {
      const heads = await store.list(String(user.id), LISTED_THREADS);
      return heads
        .filter(({ format }) => format <= THREAD_FORMAT)
        .map(({ id, title, profile, updatedAt }) => ({ id, title, profile, updatedAt }));
    },
    deleteThread: (user, id) => store.delete({ owner: String(user.id), id }),
  };
}
