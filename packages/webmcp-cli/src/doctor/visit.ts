import type { Protocol } from "devtools-protocol";
import { addToPages } from "../browser/additions.ts";
import type { Target } from "../browser/connection.ts";
import type { Frame } from "../browser/frame.ts";
import type { Browser } from "../browser/launch.ts";
import { openTab, type Tab } from "../browser/tab.ts";
import { type Changes, createChanges, within } from "../browser/waiting.ts";
import type { Additions } from "../protocol/request.ts";
import { CommandError, type Runtime, type TabTool } from "../protocol/response.ts";
import type { AddressFilter } from "../session/allowed-domains.ts";
import { blockOtherDomains } from "../session/block-other-domains.ts";
import { type FrameReport, installProbe } from "./install-probe.ts";

/** How long a loaded page gets to show its first tool, and then each further one. */
const FIRST_TOOL_MS = 2_000;
const NEXT_TOOL_MS = 500;
/** Chromium 156 has this feature; the protocol's types do not list it. */
const TOOLS_FEATURE: string = "tools";
const MAX_REPORTS = 5_000;

export interface VisitOptions {
  url: string;
  ms: number;
  additions: Additions;
  allows?: AddressFilter;
  /** Offers the page the API of earlier drafts, to see whether it reaches for it. */
  offerLegacy?: boolean;
}

interface FrameFacts {
  id: string;
  url: string;
  /** What keeps the `tools` feature of the Permissions Policy from this frame. */
  blockedBy?: Protocol.Page.PermissionsPolicyBlockReason;
}

/** What one load of the page showed. */
export interface Visit {
  runtime: Runtime;
  tools: TabTool[];
  reports: FrameReport[];
  page: FrameFacts;
  frames: FrameFacts[];
  isSecure: boolean;
  status?: number;
  agentClusterHeader?: string;
  trialTokens: Protocol.Page.OriginTrialTokenWithStatus[];
  messages: string[];
}

/** Loads the page in a new tab and looks at it. It runs no tool. */
export async function visit(browser: Browser, options: VisitOptions): Promise<Visit> {
  const changes = createChanges();
  const reports: Visit["reports"] = [];
  const prepare = (target: Target) =>
    installProbe(target, options, (report) => {
      if (reports.length < MAX_REPORTS) reports.push(report);
      changes.notify();
    });
  const tab = await openTab(browser, { changes, prepare });
  let response: Protocol.Network.Response | undefined;
  tab.target.on("Network.responseReceived", (event) => {
    if (event.type === "Document" && event.frameId === tab.id) response = event.response;
  });
  await tab.target.send("Network.enable", {});
  await addToPages(tab.target, options.additions);
  if (options.allows) await blockOtherDomains(tab.target, options.allows);

  await tab.navigate(options.url, options.ms);
  await waitForLateTools(tab, changes, () => reports.length, options.ms);
  const facts = await within(options.ms, examine(tab));
  if (!facts) throw new CommandError("webmcp_browser_error", "The page froze after loading.");
  const [, agentClusterHeader] =
    Object.entries(response?.headers ?? {}).find(([name]) =>
      /^origin-agent-cluster$/i.test(name),
    ) ?? [];
  const messages = tab.takeMessages();
  await browser.target.send("Target.closeTarget", { targetId: tab.id });
  return {
    ...facts,
    reports: [...reports],
    status: response?.status,
    agentClusterHeader,
    messages,
  };
}

async function waitForLateTools(tab: Tab, changes: Changes, reportCount: () => number, ms: number) {
  const activity = () => tab.tools().length + reportCount();
  const deadline = Date.now() + ms;
  for (let seen = -1; seen !== activity() && Date.now() < deadline; ) {
    seen = activity();
    await changes.until(() => activity() !== seen, seen === 0 ? FIRST_TOOL_MS : NEXT_TOOL_MS);
    await tab.settle(deadline - Date.now());
    await tab.lookForTools();
  }
}

async function examine(tab: Tab) {
  const [{ frameTree }, { originTrials }] = await Promise.all([
    tab.target.send("Page.getFrameTree"),
    tab.target.send("Page.getOriginTrials", { frameId: tab.id }),
  ]);
  const runtime = (await tab.lookForTools()) ?? "missing";
  const all = await Promise.all([...tab.frames.values()].map(examineFrame));
  const tools = tab.tools();
  if (tools === "unavailable") {
    throw new CommandError("webmcp_browser_error", "The page crashed, or its polyfill is broken.");
  }
  return {
    runtime,
    tools,
    page: all.find(({ id }) => id === tab.id) ?? { id: tab.id, url: tab.url() },
    frames: all.filter(({ id }) => id !== tab.id),
    isSecure: frameTree.frame.secureContextType.startsWith("Secure"),
    trialTokens: originTrials.flatMap((trial) => trial.tokensWithStatus),
  };
}

async function examineFrame({ id, url, target }: Frame): Promise<FrameFacts> {
  const policy = await target
    .send("Page.getPermissionsPolicyState", { frameId: id })
    .catch(() => undefined);
  const tools = policy?.states.find(({ feature }) => feature === TOOLS_FEATURE);
  return { id, url, blockedBy: tools?.allowed === false ? tools.locator?.blockReason : undefined };
}
