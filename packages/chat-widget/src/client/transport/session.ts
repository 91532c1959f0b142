import { refreshConfig } from "@x/webmcp-browser";
import type { PageConfig, Refusal } from "@x/webmcp-core";

/** The signed-in user's way to the chat's endpoints. */
export interface Session {
  readonly config: PageConfig;
  /** Takes a fresh token. `false`, after ending the chat, when the user has signed out or changed. */
  refresh(): Promise<boolean>;
  /** Requests a path under `chatUrl`. A stale token is replaced, for the same user only. */
  request(path: string, init: RequestInit): Promise<Response>;
}

export async function refusalOf(response: Response): Promise<Refusal> {
  // A proxy in between answers in its own way.
  const body = await response.json().catch(() => undefined);
  const cause = response.ok
    ? "A page answered in place of the chat. Reload the page."
    : `The server answered ${response.status}.`;
  return {
    code: typeof body?.code === "string" ? body.code : "bad_request",
    message: typeof body?.message === "string" ? body.message : cause,
  };
}

export function createSession(initial: PageConfig, onSignedOut: () => void): Session {
  let config = initial;

  const send = (path: string, init: RequestInit) =>
    fetch(config.chatUrl + path, {
      ...init,
      credentials: "include",
      headers: {
        "content-type": "application/json",
        [config.antiforgeryHeaderName as string]: config.antiforgeryToken as string,
      },
    });

  async function refresh(): Promise<boolean> {
    const fresh = await refreshConfig(config);
    if (fresh) config = fresh;
    else onSignedOut();
    return fresh !== null;
  }

  return {
    refresh,
    get config() {
      return config;
    },
    async request(path, init) {
      const response = await send(path, init);
      if (response.ok) return response;
      const { code } = await refusalOf(response.clone());
      const isStale = response.status === 401 || /^(token_|forbidden)/.test(code);
      return isStale && (await refresh()) ? send(path, init) : response;
    },
  };
}
