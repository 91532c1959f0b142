import type { PageConfig } from "@x/webmcp-core";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { ChatClient, ChatClientOptions, ChatState } from "../client/chat-client-port.ts";
import { clearTabStorage } from "../client/tab-storage.ts";
import { useConfig } from "./use-config.ts";

export interface UseChatOptions extends Omit<ChatClientOptions, "config"> {
  /** Default: the `<WebMcpProvider>`'s, else the page's config block. `null` is signed out. */
  config?: PageConfig | null;
}

type Actions = Omit<
  ChatClient,
  "getSnapshot" | "subscribe" | "setPageAgent" | "close" | "disconnect"
>;

export interface Chat extends ChatState, Actions {
  /** Absent while loading and when signed out. Until then `send` answers `false`. */
  client: ChatClient | undefined;
}

const LOADING: ChatState = { threadId: "", items: [], activity: "loading", connection: "idle" };
const SIGNED_OUT: ChatState = { ...LOADING, activity: "idle", connection: "signed-out" };
const subscribeToNothing = () => () => {};

/**
 * A chat for an interface of your own: its state, and the functions that drive it.
 *
 * @example
 * const { items, activity, send, stop } = useChat({ profile: "support" });
 */
export function useChat(options: UseChatOptions = {}): Chat {
  const config = useConfig(options);
  const client = useClient(config, options);
  const absent = config === undefined || config?.chatUrl ? LOADING : SIGNED_OUT;
  const state = useSyncExternalStore(
    client?.subscribe ?? subscribeToNothing,
    () => client?.getSnapshot() ?? absent,
    () => LOADING,
  );
  const actions = useMemo(() => actionsOf(client), [client]);
  return useMemo(() => ({ ...state, ...actions, client }), [state, actions, client]);
}

function useClient(config: UseChatOptions["config"], options: UseChatOptions) {
  const { profile, transport, approvals, pageAgent } = options;
  // A fresh token or an equal object is the same chat, and another user never sees this one.
  const key = config?.chatUrl
    ? JSON.stringify([config.userKey, config.chatUrl, profile, transport, approvals])
    : undefined;
  const isSignedOut = config !== undefined && !config?.userKey;
  const [made, setMade] = useState<{ key: string; client: ChatClient }>();
  const latest = useRef({ ...options, config });
  useEffect(() => {
    latest.current = { ...options, config };
  });

  useEffect(() => {
    if (!key) return;
    let client: ChatClient | undefined;
    let isMounted = true;
    // Loaded apart, so that an app with only `<WebMcpChat>` starts with only the launcher.
    import("../client/create-chat-client.ts").then(({ createChatClient }) => {
      const { config, ...rest } = latest.current;
      if (!isMounted || !config) return;
      client = createChatClient({ ...rest, config });
      setMade({ key, client });
    });
    return () => {
      isMounted = false;
      client?.close();
      setMade(undefined);
    };
  }, [key]);

  useEffect(() => {
    if (isSignedOut) clearTabStorage();
  }, [isSignedOut]);

  const client = made && made.key === key ? made.client : undefined;
  useEffect(() => {
    if (pageAgent !== undefined) client?.setPageAgent(pageAgent);
  }, [client, pageAgent]);
  return client;
}

function actionsOf(client: ChatClient | undefined): Actions {
  return {
    send: (text) => client?.send(text) ?? false,
    answer: (approvalId, decision) => client?.answer(approvalId, decision),
    stop: () => client?.stop(),
    retry: () => client?.retry(),
    newThread: () => client?.newThread(),
    openThread: (threadId) => client?.openThread(threadId),
    listThreads: async () => client?.listThreads() ?? [],
    deleteThread: async (threadId) => client?.deleteThread(threadId),
  };
}
