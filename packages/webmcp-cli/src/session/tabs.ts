import { addToPages } from "../browser/additions.ts";
import { attachBrowser, findFrontPage } from "../browser/attach.ts";
import type { Target } from "../browser/connection.ts";
import { launchBrowser } from "../browser/launch.ts";
import { attachTab, openTab, type Tab } from "../browser/tab.ts";
import { type Changes, within } from "../browser/waiting.ts";
import type { Additions, BrowserOptions } from "../protocol/request.ts";
import type { AddressFilter } from "./allowed-domains.ts";
import { blockOtherDomains } from "./block-other-domains.ts";

/** How long a tab may take to answer before `open` gives it up as frozen. */
const FROZEN_MS = 5_000;

export type Tabs = Awaited<ReturnType<typeof startTabs>>;

interface TabsOptions extends BrowserOptions {
  env: NodeJS.ProcessEnv;
  changes: Changes;
}

/** A session's browser, and which of its tabs is active: the last that we or our page opened. */
export async function startTabs(options: TabsOptions) {
  const { cdp, changes } = options;
  const browser = await (cdp === undefined
    ? launchBrowser({ ...options, webMcp: true })
    : attachBrowser(cdp));
  const undoAdditions = new WeakMap<Tab, () => Promise<unknown>>();
  const guarded = new WeakSet<Target>();
  let tabs: Tab[] = [];
  /** The tab that the browser's user had open. It is theirs to navigate. */
  let borrowed: Tab | undefined;
  let additions: Additions = {};
  let allows: AddressFilter | undefined;
  let isGone = false;

  const active = () => tabs.findLast((tab) => !tab.isClosed());

  function activate(tab: Tab) {
    tabs = [...tabs.filter((earlier) => !earlier.isClosed()), tab];
    changes.notify();
    return tab;
  }

  async function guard(tab: Tab) {
    // In someone's own browser, their other tabs are none of our business.
    const target = browser.launched ? browser.target : tab.target;
    if (!allows || guarded.has(target)) return;
    guarded.add(target);
    await blockOtherDomains(target, (address) => allows?.(address) ?? true);
  }

  async function equip(tab: Tab, now = false) {
    await undoAdditions.get(tab)?.();
    undoAdditions.set(tab, await addToPages(tab.target, additions, now));
    await guard(tab);
  }

  async function follow(targetId: string) {
    const tab = activate(await attachTab(browser, targetId, { changes }));
    tab.expectNavigation();
    await equip(tab, true);
  }

  async function tabForOpening() {
    const tab = active();
    if (tab && tab !== borrowed) {
      const answer = tab.target.send("Runtime.evaluate", { expression: "0" });
      if (!tab.isDead() && (await within(FROZEN_MS, answer).catch(() => undefined))) return tab;
      // Navigating would wait for a frozen page for good.
      if (browser.launched) await browser.target.send("Target.closeTarget", { targetId: tab.id });
    }
    return activate(await openTab(browser, { changes }));
  }

  browser.target.onGone(() => {
    isGone = true;
    changes.notify();
  });
  browser.target.on("Target.targetCreated", ({ targetInfo: { type, targetId, openerId } }) => {
    if (type !== "page" || !openerId || openerId !== active()?.id) return;
    follow(targetId).catch(() => {});
  });
  await browser.target.send("Target.setDiscoverTargets", { discover: true });

  return {
    active,
    isGone: () => isGone,
    close: browser.close,

    /** Makes the page that the browser's user has in front the active one. */
    async borrowFrontPage() {
      const id = await findFrontPage(browser.target);
      if (id) borrowed = activate(await attachTab(browser, id, { changes }));
    },

    /** A live tab of our own, with these additions and this limit on where it may go. */
    async prepareTab(nextAdditions: Additions, filter: AddressFilter | undefined) {
      additions = nextAdditions;
      allows = filter;
      const tab = await tabForOpening();
      await equip(tab);
      return tab;
    },
  };
}
