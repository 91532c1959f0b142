import type { PageConfig } from "@x/webmcp-core";

// Messages and tool calls wait for this request, so it must end.
const ANSWER_WITHIN_MS = 30_000;

/** The config of whoever is signed in now, or `null` when nobody is, or they may not use WebMCP. */
export async function fetchConfig(configUrl: string): Promise<PageConfig | null> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch(configUrl, { credentials: "include", cache: "no-store", signal });
  if (response.status === 401 || response.status === 403) return null;
  if (!response.ok) throw new Error(`${configUrl} answered ${response.status}.`);
  // The app's own middleware has sent the visitor to its sign-in page.
  if (response.redirected && !response.headers.get("content-type")?.includes("json")) return null;
  return response.json();
}

/**
 * Fetches a fresh token for the same user. It resolves `null` when they have signed out or someone
 * else has signed in, and rejects when the server cannot be asked.
 *
 * @example
 * const fresh = await refreshConfig(config);
 * if (!fresh) chat.disconnect();
 */
export async function refreshConfig(config: PageConfig): Promise<PageConfig | null> {
  if (!config.configUrl) throw new TypeError("This config has no configUrl to refresh it from.");
  const fresh = await fetchConfig(config.configUrl);
  if (!fresh || fresh.userKey !== config.userKey) return null;
  // What `pageTags` was told about this one page, the config endpoint does not know.
  const { isAdmin, pageToolOrigins, pageTools } = { ...fresh, ...config };
  return { ...fresh, isAdmin, pageToolOrigins, pageTools };
}
