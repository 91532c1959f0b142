import { errorMessage, type PageConfig } from "@x/webmcp-core";
import { fetchConfig } from "../config/refresh-config.ts";
import { holdUntil } from "../page/page-state.ts";
import { connectServerTools } from "../server-tools/connect-server-tools.ts";

/** Holds the signed-in user's config, and keeps that user's server tools registered. */
export function createSessionStore(configUrl: string) {
  const listeners = new Set<() => void>();
  let config: PageConfig | null | undefined;
  let connection: AbortController | undefined;
  let latestRequest: Promise<void> | undefined;
  let isStarted = false;
  let userId: unknown;
  /** The app has said that the config's user is gone, and the server has not yet answered. */
  let isOutdated = false;

  function setConfig(next: PageConfig | null): void {
    config = next;
    for (const listener of listeners) listener();
  }

  function disconnect(): void {
    connection?.abort();
    connection = undefined;
  }

  async function apply(fresh: PageConfig | null): Promise<void> {
    isOutdated = false;
    // A new token alone must not restart whatever was built from the config, such as a chat.
    const isSame = withoutToken(fresh) === withoutToken(config);
    if (isSame && connection) return;
    disconnect();
    if (!isSame) setConfig(fresh);
    const attempt = new AbortController();
    connection = attempt;
    const names = await connectServerTools(fresh, { signal: attempt.signal, onUserGone });
    // The list may have failed to load, so the next refresh asks again.
    if (names.length === 0 && connection === attempt) disconnect();
  }

  function onUserGone(): void {
    void apply(null);
    void refresh();
  }

  function refresh(): Promise<void> {
    const request: Promise<void> = fetchConfig(configUrl).then(
      // A slow answer from before a sign-out must not undo it.
      (fresh) => (request !== latestRequest ? latestRequest : isStarted ? apply(fresh) : undefined),
      (error) => {
        console.error(`WebMCP could not fetch its config: ${errorMessage(error)}`);
        return isOutdated && request === latestRequest ? apply(null) : undefined;
      },
    );
    latestRequest = request;
    holdUntil(request);
    return request;
  }

  return {
    refresh,
    followUser(id: unknown): void {
      isOutdated ||= userId !== undefined && userId !== null && id !== userId;
      userId = id;
      void refresh();
    },
    getSnapshot: () => config,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Returns the function that stops it and unregisters the server's tools. */
    start() {
      isStarted = true;
      const running = new AbortController();
      // The user may have signed in or out in another tab.
      const recheck = () => document.hidden || refresh();
      document.addEventListener("visibilitychange", recheck, { signal: running.signal });
      addEventListener("online", recheck, { signal: running.signal });
      return () => {
        isStarted = false;
        running.abort();
        disconnect();
      };
    },
  };
}

function withoutToken(config: PageConfig | null | undefined): string | undefined {
  return JSON.stringify(config && { ...config, antiforgeryToken: undefined });
}
