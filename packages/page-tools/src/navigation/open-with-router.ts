import { wait } from "../dom/wait.ts";

const ROUTE_LIMIT_MS = 8_000;
const POLL_MS = 20;

/** Hands an address to a single-page app's router, and resolves once it has shown the view. */
export async function openWithRouter(navigate: (path: string) => unknown, url: URL): Promise<void> {
  const from = location.href;
  const routed = navigate(url.pathname + url.search + url.hash);
  if (routed instanceof Promise) return routed;
  // Next.js gives no promise, and changes the address only when the new view is ready.
  // Not every browser has an event for `pushState`.
  const deadline = performance.now() + ROUTE_LIMIT_MS;
  while (location.href === from && from !== url.href && performance.now() < deadline) {
    await wait(POLL_MS);
  }
}
