import { refreshConfig } from "@x/webmcp-browser";
import type { PageConfig, Refusal } from "@x/webmcp-core";

/** The signed-in user's way to the chat's endpoints. */
export interface Session {
  readonly config: PageConfig;
  /** Requests a path under `chatUrl`. A stale token is replaced, for the same user only. */
  request(path: string, init: RequestInit): Promise<Response>;
}

export async function refusalOf(response: Response): Promise<Refusal> {
  // A proxy in between answers in its own way.
  const body = await response.json().catch(() => undefined);
  const message = `The server answered ${response.status}.`;
  return typeof body?.message === "string" ? body : { code: "bad_request", message };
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

  return {
    get config() {
      return config;
    },
    async request(path, init) {
      const response = await send(path, init);
      if (response.ok) return response;
      const { code } = await refusalOf(response.clone());
      if (!/^(token_|unauthenticated|forbidden)/.test(code)) return response;
      const fresh = await refreshConfig(config);
      if (!fresh) {
        onSignedOut();
        return response;
      }
      config = fresh;
      return send(path, init);
    },
  };
}
