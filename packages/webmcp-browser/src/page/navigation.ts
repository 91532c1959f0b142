import { holdUntil, pageState } from "./page-state.ts";

// No event tells a page that its navigation ended in a download or a 204: only time does.
const NAVIGATION_LIMIT_MS = 8_000;
const ANNOUNCEMENT_LIMIT_MS = 30_000;
const ANNOUNCED = "webmcp-navigation-announced";

/**
 * Tells every page agent in this window that a navigation is coming, so that `settled()` waits.
 * Settle `done` once the navigation has started, or a router has shown the new view.
 *
 * @example
 * announceNavigation(delay(400).then(() => location.assign("/orders")));
 */
export function announceNavigation(done: Promise<unknown>): void {
  watchNavigation();
  holdUntil(done, ANNOUNCEMENT_LIMIT_MS);
  globalThis.dispatchEvent?.(new CustomEvent(ANNOUNCED));
}

/**
 * Hears every `announceNavigation` in this window, for an agent that runs tools from outside it.
 *
 * @example
 * onNavigationAnnounced(() => (mustSettle = true));
 */
export function onNavigationAnnounced(listener: () => void): void {
  globalThis.addEventListener?.(ANNOUNCED, () => listener());
}

/** From now on, each navigation holds `settled()` for as long as it is under way. */
export function watchNavigation(): void {
  const state = pageState();
  if (state.watchingNavigation || typeof window === "undefined") return;
  state.watchingNavigation = true;

  let end = () => {};
  const begin = () => {
    end();
    holdUntil(new Promise<void>((resolve) => (end = resolve)), NAVIGATION_LIMIT_MS);
  };
  addEventListener("pageshow", (event) => event.persisted && end());

  // The browser may lack the Navigation API, or a page's own `var navigation` may hide it.
  const { navigation } = window;
  if (!navigation?.currentEntry) {
    // A last resort, because this listener can cost a page the back/forward cache.
    addEventListener("beforeunload", begin);
    return;
  }

  navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    const opensPage = downloadRequest === null && /^(https?|file):/.test(destination.url);
    if (opensPage && !destination.sameDocument) begin();
  });
  navigation.addEventListener("navigateerror", () => end());
  navigation.addEventListener("currententrychange", () => {
    // A router has intercepted the navigation, so this document stays.
    if (!navigation.transition) return;
    holdUntil(navigation.transition.finished, NAVIGATION_LIMIT_MS);
    end();
  });
}
