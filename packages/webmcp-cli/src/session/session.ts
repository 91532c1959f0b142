import { hash } from "node:crypto";
import { cutText } from "@x/webmcp-core";
import type { Tab } from "../browser/tab.ts";
import { createChanges } from "../browser/waiting.ts";
import {
  DEFAULT_TIMEOUT_MS,
  type InvokeCommand,
  type ListCommand,
  type Request,
} from "../protocol/request.ts";
import {
  CommandError,
  type Data,
  failureOf,
  type Response,
  type Runtime,
  success,
} from "../protocol/response.ts";
import type { Announcer } from "./announcer.ts";
import { createBrowsing } from "./browsing.ts";
import { checkCall } from "./check-call.ts";
import { ambiguousTool, matching, toListedTool, toolNotFound } from "./choose-tools.ts";
import { createInvocations } from "./invocations.ts";
import type { Policy } from "./policy.ts";

/** How long a command waits for a page that is on its way. */
const SETTLE_MS = 10_000;
/** How often `list --wait` looks for a polyfill, on a page that has no WebMCP yet. */
const POLYFILL_LOOK_MS = 250;
const MAX_URL_CHARS = 2_000;

const NO_PAGE = "No page is open. Open one first.";

interface Context {
  tab: Tab | undefined;
  policy: Policy;
  ms: number;
  signal: AbortSignal;
}

/** Carries out the commands of one session. Any number of them can be under way at once. */
export function createSession(onCallEnd: () => void) {
  const changes = createChanges();
  const browsing = createBrowsing(changes);
  const invocations = createInvocations(onCallEnd);

  function toolsNow(policy: Policy) {
    const tools = browsing.activeTab() ? browsing.tools(policy) : [];
    return tools === "unavailable" ? [] : tools;
  }

  /** Looks in whichever tab is active, which can change while a page is being asked. */
  async function lookForTools(): Promise<Runtime | undefined> {
    const tab = browsing.activeTab();
    const runtime = await tab?.lookForTools();
    return tab === browsing.activeTab() ? runtime : lookForTools();
  }

  /** An empty list has to mean that the page has no tools, not that we cannot see them. */
  function checkObservable(policy: Policy, runtime: Runtime | undefined) {
    const tab = browsing.activeTab();
    if (!tab || policy.disabled) return;
    if (tab.tools() === "unavailable") {
      throw new CommandError(
        "webmcp_browser_error",
        "The page's tools cannot be seen: it has crashed or does not answer. Open it again.",
      );
    }
    if (runtime !== "missing" || tab.tools().length > 0 || !/^https?:/.test(tab.url())) return;
    throw new CommandError(
      "webmcp_unsupported",
      "This page has no WebMCP, native or polyfilled. It needs https or localhost, and a current " +
        "Chromium started with --enable-features=WebMCPTesting, as webmcp does without --cdp. " +
        "Or open it with --page-tools, which brings a polyfill. webmcp doctor finds the cause.",
    );
  }

  async function list(command: ListCommand, context: Context): Promise<Data> {
    const { tab, policy, ms, signal } = context;
    const empty: Data = { experimental: true, untrusted: true, tools: [] };
    if (policy.disabled) return { ...empty, note: "WebMCP is turned off." };
    if (!tab) return { ...empty, note: NO_PAGE };

    const found = () => matching(toolsNow(policy), command);
    const isOver = () =>
      found().length > 0 || (browsing.activeTab()?.isDead() ?? true) || signal.aborted;
    const deadline = Date.now() + (command.wait ? ms : 0);
    let runtime = await lookForTools();
    while (!isOver() && Date.now() < deadline) {
      const left = deadline - Date.now();
      await changes.until(
        isOver,
        runtime === "missing" ? Math.min(left, POLYFILL_LOOK_MS) : left,
        signal,
      );
      runtime = await lookForTools();
    }
    checkObservable(policy, runtime);
    if (command.tool && found().length === 0) throw toolNotFound(toolsNow(policy), command);
    return { ...empty, tools: found().map((tool) => toListedTool(tool, policy)) };
  }

  async function invoke(command: InvokeCommand, context: Context): Promise<Response> {
    const { tab, policy, ms, signal } = context;
    if (!tab) throw new CommandError("webmcp_tool_not_found", NO_PAGE);
    let found = matching(toolsNow(policy), command);
    if (found.length === 0) {
      checkObservable(policy, await lookForTools());
      found = matching(toolsNow(policy), command);
    }
    if (found.length > 1) throw ambiguousTool(found);
    const [tool] = found;
    const frame = tool && browsing.activeTab()?.frames.get(tool.frameId);
    if (!command.tool || !tool || !frame) throw toolNotFound(toolsNow(policy), command);
    checkCall(tool, command, policy);
    if (signal.aborted) throw new CommandError("webmcp_canceled", "Canceled before it started.");

    const urlBefore = tab.url();
    const call = invocations.start(frame, tool, command.params);
    if (command.detach) return call.detach();
    const response = await call.wait(ms, signal);
    if (response.code === "webmcp_timed_out") return response;

    // The agent's next step needs the page that the call led to, and that page's tools.
    const after = browsing.activeTab();
    await after?.settle(Math.min(ms, SETTLE_MS));
    const url = after?.url();
    return url && url !== urlBefore
      ? withData(response, { url: cutText(url, MAX_URL_CHARS) })
      : response;
  }

  async function snapshot(after: string | undefined, context: Context): Promise<Data> {
    const { policy, ms, signal } = context;
    // The chat and the inspector decide by the hints when to ask, so the policy speaks through them.
    const current = () =>
      toolsNow(policy).map((tool) =>
        policy.confirmAll
          ? { ...tool, annotations: { ...tool.annotations, consequentialHint: true } }
          : tool,
      );
    const version = () => hash("sha1", JSON.stringify(current()));
    await changes.until(() => version() !== after, ms, signal);
    const runtime = (await lookForTools()) ?? "missing";
    const tab = browsing.activeTab();
    return { url: tab?.url(), snapshot: { version: version(), runtime, tools: current() } };
  }

  async function carryOut(request: Request, signal: AbortSignal): Promise<Response> {
    const ms = request.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const policy = browsing.policyFor(request);
    switch (request.command) {
      case "open":
        return success(await browsing.open(request, ms));
      case "result":
        return invocations.result(request.invocationId, ms, signal);
      case "cancel":
        return invocations.cancel(request.invocationId);
      case "close":
        await browsing.close();
        return success({ closed: true });
    }
    await (await browsing.findTab(request))?.settle(Math.min(ms, SETTLE_MS));
    const context = { tab: browsing.activeTab(), policy, ms, signal };
    if (request.command === "invoke") return invoke(request, context);
    return success(
      await (request.command === "snapshot"
        ? snapshot(request.after, context)
        : list(request, context)),
    );
  }

  /** What the agent has not been told yet. */
  function news(request: Request, announce: Announcer): Data | undefined {
    if (["list", "close", "snapshot"].includes(request.command)) return undefined;
    const webmcp = announce(browsing.tools(browsing.policyFor(request)));
    const messages = browsing.activeTab()?.takeMessages() ?? [];
    if (messages.length > 0) return { untrusted: true, pageMessages: messages, webmcp };
    return webmcp && { untrusted: true, webmcp };
  }

  return {
    hasBrowser: browsing.hasBrowser,
    hasPendingCall: invocations.hasPending,

    async handle(request: Request, announce: Announcer, signal: AbortSignal): Promise<Response> {
      const response = await carryOut(request, signal).catch((error) =>
        failureOf(error, "webmcp_browser_error"),
      );
      // A question is followed by a second try, and a caller that is gone hears nothing.
      if (signal.aborted || response.data?.confirmation || response.code === "webmcp_usage") {
        return response;
      }
      const more = news(request, announce);
      return more ? withData(response, more) : response;
    },
  };
}

function withData(response: Response, more: Data): Response {
  return { ...response, data: { ...response.data, ...more } };
}
