import type { PageConfig } from "@x/webmcp-core";
import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useInsertionEffect,
  useMemo,
  useSyncExternalStore,
} from "react";
import { installPolyfill } from "../polyfill.ts";
import { createSessionStore } from "./create-session-store.ts";

export interface WebMcpProviderProps {
  /** Default: `"/api/ai/webmcp/config"`. */
  configUrl?: string;
  /** Whatever identifies the signed-in user in your app. When it changes, the config is fetched. */
  userId?: string | number | null;
  children?: ReactNode;
}

export interface WebMcpSession {
  /**
   * `undefined` until the server has answered, and `null` when signed out. It keeps its identity,
   * and its first token, while nothing but the token changes.
   */
  config: PageConfig | null | undefined;
  /** Call it after a sign-in or a sign-out. It resolves once the server's tools have followed. */
  refresh(): Promise<void>;
}

const SessionContext = createContext<WebMcpSession | undefined>(undefined);

/**
 * Installs the polyfill, fetches the config, and keeps the signed-in user's server tools registered.
 *
 * @example
 * <WebMcpProvider userId={user?.id}>
 *   <App />
 * </WebMcpProvider>
 */
export function WebMcpProvider({
  configUrl = "/api/ai/webmcp/config",
  userId,
  children,
}: WebMcpProviderProps): ReactNode {
  // Only this kind of effect runs before the children's, which register their tools.
  useInsertionEffect(installPolyfill, []);

  const store = useMemo(() => createSessionStore(configUrl), [configUrl]);
  useEffect(() => store.start(), [store]);
  useEffect(() => store.followUser(userId), [store, userId]);

  const config = useSyncExternalStore(store.subscribe, store.getSnapshot, () => undefined);
  const session = useMemo(() => ({ config, refresh: store.refresh }), [config, store]);
  return <SessionContext.Provider value={session}>{children}</SessionContext.Provider>;
}

/**
 * The nearest `<WebMcpProvider>`'s config, and the way to refresh it.
 *
 * @example
 * const { refresh } = useWebMcp();
 * const signOut = () => fetch("/sign-out", { method: "POST" }).then(refresh);
 */
export function useWebMcp(): WebMcpSession {
  const session = useOptionalWebMcp();
  if (!session) throw new Error("useWebMcp() needs a <WebMcpProvider> above it.");
  return session;
}

/** Like `useWebMcp`, for a component that also works without a provider. */
export function useOptionalWebMcp(): WebMcpSession | undefined {
  return useContext(SessionContext);
}
