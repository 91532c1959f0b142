import { compareText } from "@x/webmcp-core";
import { CommandError, type Runtime, type TabTool } from "../protocol/response.ts";
import type { Target } from "./connection.ts";
import { askBridge, lookForTools, toolsOf } from "./frame.ts";
import { watchFrameTree } from "./frame-tree.ts";
import type { Browser } from "./launch.ts";
import { collectPageMessages } from "./page-messages.ts";
import { type Changes, within } from "./waiting.ts";

/** The longest wait for a page that may be busy or frozen, where an answer is only a bonus. */
const SUBSCRIBE_MS = 1_000;

export type Tab = Awaited<ReturnType<typeof attachTab>>;

export interface TabOptions {
  /** Notified of every change in the tab. */
  changes: Changes;
  prepare?(target: Target): Promise<unknown>;
}

export async function openTab(browser: Browser, options: TabOptions): Promise<Tab> {
  const { targetId } = await browser.target.send("Target.createTarget", { url: "about:blank" });
  return attachTab(browser, targetId, options);
}

/** One tab: its tools as they are now, and whether it is on its way to another page. */
export async function attachTab(browser: Browser, id: string, { changes, prepare }: TabOptions) {
  const attached = await browser.target.send("Target.attachToTarget", {
    targetId: id,
    flatten: true,
  });
  const target = browser.target.attached(attached.sessionId);
  let catalog: TabTool[] | undefined;
  let state: "subscribing" | "watching" | "crashed" | "closed" = "subscribing";
  let isLoading = false;
  let navigations = 0;
  let settledAt = 0;

  function navigating(loading: boolean) {
    navigations++;
    isLoading ||= loading;
    changes.notify();
  }
  function loaded() {
    isLoading = false;
    changes.notify();
  }
  function become(next: typeof state) {
    state = next;
    loaded();
  }

  const { frames, subscribed } = watchFrameTree(target, {
    onChange() {
      catalog = undefined;
      changes.notify();
    },
    onNavigating: () => navigating(false),
    prepare: async (each) => prepare?.(each),
  });
  // A tab's id is also that of its top frame.
  target.on("Page.frameRequestedNavigation", ({ frameId }) => frameId === id && navigating(false));
  target.on("Page.frameStartedLoading", ({ frameId }) => frameId === id && navigating(true));
  target.on("Page.frameStoppedLoading", ({ frameId }) => frameId === id && loaded());
  target.on("Page.domContentEventFired", loaded);
  target.on("Inspector.targetCrashed", () => become("crashed"));
  target.onGone(() => become("closed"));
  const takeMessages = collectPageMessages(target, browser.unattended);
  // A prerendered page would take over the tab as a target that nobody watches.
  target.send("Page.setPrerenderingAllowed", { isAllowed: false }).catch(() => {});
  const watching = subscribed.then(
    () => state === "subscribing" && become("watching"),
    () => {},
  );
  await within(SUBSCRIBE_MS, watching);

  const isDead = () => state === "crashed" || state === "closed";

  /** Waits, for `ms` at most, until a page that is on its way has come and has its tools. */
  async function settle(ms: number) {
    const deadline = Date.now() + ms;
    while (settledAt !== navigations && !isDead()) {
      if (!(await changes.until(() => !isLoading, deadline - Date.now()))) return;
      const seen = navigations;
      const inFrames = [...frames.values()].map((frame) =>
        // A frame of advertisements may never finish, and need not.
        within(frame.id === id ? ms : SUBSCRIBE_MS, askBridge(frame, "settled")),
      );
      await within(deadline - Date.now(), Promise.allSettled(inFrames));
      settledAt = seen;
      if (Date.now() >= deadline) return;
    }
    await changes.until(() => ![...frames.values()].some((frame) => frame.isAsking), SUBSCRIBE_MS);
  }

  return {
    id,
    target,
    frames,
    settle,
    takeMessages,
    isDead,
    isClosed: () => state === "closed",
    /** Grows whenever the tab starts to navigate. */
    navigations: () => navigations,
    expectNavigation: () => navigating(false),
    url: () => frames.get(id)?.url ?? "",

    /** Sorted by name. The same array for as long as nothing changes. */
    tools(): TabTool[] | "unavailable" {
      if (state !== "watching" || frames.get(id)?.bridged === "failed") return "unavailable";
      catalog ??= [...frames.values()].flatMap(toolsOf).sort(byNameAndPlace);
      return catalog;
    },

    /** Has every frame look for a polyfill now. Gives the page's runtime, unless it is too busy. */
    async lookForTools(): Promise<Runtime | undefined> {
      const all = [...frames.values()];
      const runtimes = await Promise.all(
        all.map((frame) => within(SUBSCRIBE_MS, lookForTools(frame))),
      );
      return runtimes[all.findIndex((frame) => frame.id === id)];
    },

    async title(): Promise<string> {
      const asked = target.send("Runtime.evaluate", { expression: "document.title" });
      const answer = await within(SUBSCRIBE_MS, asked).catch(() => undefined);
      return typeof answer?.result.value === "string" ? answer.result.value : "";
    },

    /** Opens the address as a new document, and waits for it to settle. */
    async navigate(url: string, ms: number) {
      const deadline = Date.now() + ms;
      await within(ms, watching);
      const started = await within(deadline - Date.now(), target.send("Page.navigate", { url }));
      if (!started) target.send("Page.stopLoading").catch(() => {});
      const problem = started ? started.errorText : `no answer in ${ms} ms`;
      if (problem?.includes("BLOCKED_BY_CLIENT")) {
        throw new CommandError(
          "webmcp_domain_not_allowed",
          "The address redirects to a domain outside --allowed-domains.",
        );
      }
      if (problem) {
        throw new CommandError("webmcp_navigation_failed", `${url} did not open: ${problem}.`);
      }
      // A change of fragment alone keeps the document, without the scripts that were just added.
      if (!started?.loaderId) await target.send("Page.reload", {});
      navigating(false);
      await settle(deadline - Date.now());
    },
  };
}

function byNameAndPlace(a: TabTool, b: TabTool) {
  return compareText(a.name, b.name) || compareText(a.frame, b.frame);
}
