import { pageState } from "../page/page-state.ts";
import { watchTools } from "./watch-tools.ts";

// Long enough for a framework to render and run its effects, and for a form to start submitting.
const QUIET_MS = 30;
const BUSY_MS = 1_000;
// An image that never loads, or tools that never stop changing, must not stall an agent.
const PATIENCE_MS = 3_000;

export async function settled(): Promise<void> {
  if (typeof window === "undefined") return;
  if (document.readyState === "loading") {
    await new Promise((parsed) => {
      document.addEventListener("readystatechange", parsed, { once: true });
    });
  }

  const { holds, registering } = pageState();
  const deadline = performance.now() + PATIENCE_MS;
  const watching = new AbortController();
  let changed = false;
  watchTools(() => (changed = true), watching.signal);
  if (document.readyState !== "complete") await loadOrPatience(watching.signal);

  do {
    changed = false;
    await Promise.allSettled([...holds, ...registering]);
    await quietMoment();
  } while (holds.size > 0 || (changed && performance.now() < deadline));
  watching.abort();
}

async function quietMoment(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  // A render in slices, such as a React transition, lets timers run but leaves no idle time.
  if (document.hidden || !window.requestIdleCallback) return;
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: BUSY_MS }));
}

function loadOrPatience(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("load", resolve, { signal });
    setTimeout(resolve, PATIENCE_MS);
  });
}
