import { createQueue, cutText } from "@x/webmcp-core";
import { checkScript } from "../browser/additions.ts";
import type { Changes } from "../browser/waiting.ts";
import type { Additions, BrowserOptions, CommonOptions, OpenCommand } from "../protocol/request.ts";
import { CommandError, type Data, type TabTool } from "../protocol/response.ts";
import { type Policy, restrict, visibleTools } from "./policy.ts";
import { startTabs, type Tabs } from "./tabs.ts";
import { parseWebAddress } from "./web-address.ts";

/** How long `open` gives a loaded page that has no tools yet, such as one that fetches them. */
const FIRST_TOOL_MS = 300;
const MAX_TITLE_CHARS = 300;

/** What a session keeps between commands: its browser, and what `open` asked of it. */
export function createBrowsing(changes: Changes) {
  let tabs: Tabs | undefined;
  let chosen: BrowserOptions | undefined;
  let policy: Policy = {};
  let additions: Additions = {};
  let scriptOrigin: string | undefined;
  /** Starting, opening and closing happen one at a time. Calls never wait here. */
  const inTurn = createQueue();
  const liveTabs = () => (tabs?.isGone() ? undefined : tabs);

  function checkSameBrowser(asked: BrowserOptions) {
    if (!liveTabs()) return;
    for (const option of ["cdp", "headed", "profile"] as const) {
      if (asked[option] === undefined || asked[option] === chosen?.[option]) continue;
      throw new CommandError(
        "webmcp_session_conflict",
        `This session's browser was started without this --${option}. Close the session first, ` +
          "or use another --session.",
      );
    }
  }

  /** After a browser dies, the next one is started in the same way unless told otherwise. */
  async function start({ cdp, headed, profile }: BrowserOptions, env = process.env) {
    checkSameBrowser({ cdp, headed, profile });
    const live = liveTabs();
    if (live) return live;
    await tabs?.close();
    const again = { headed: headed ?? chosen?.headed, profile: profile ?? chosen?.profile };
    const endpoint = headed || profile ? undefined : (cdp ?? chosen?.cdp);
    const next = endpoint === undefined ? again : { cdp: endpoint };
    tabs = await startTabs({ ...next, env, changes });
    chosen = next;
    return tabs;
  }

  function tools(under: Policy): TabTool[] | "unavailable" {
    if (under.disabled) return [];
    const all = tabs?.isGone() ? "unavailable" : (tabs?.active()?.tools() ?? []);
    return all === "unavailable" ? all : visibleTools(under, all);
  }

  async function open(command: OpenCommand & CommonOptions, ms: number): Promise<Data> {
    const url = parseWebAddress(command.url);
    const next = restrict(policy, command);
    if (next.allows && !next.allows(url.href)) {
      const hint = policy.allows ? " A session keeps its list until it is closed." : "";
      throw new CommandError(
        "webmcp_domain_not_allowed",
        `${url.hostname} is outside --allowed-domains.${hint}`,
      );
    }
    if (command.script !== undefined) checkScript(command.script);

    const started = await start(command, command.env);
    policy = next;
    // A script is written for one site, and its tools would be wrong on another.
    const script = command.script ?? (url.origin === scriptOrigin ? additions.script : undefined);
    additions = { pageTools: command.pageTools ?? additions.pageTools, script };
    scriptOrigin = url.origin;
    const tab = await started.prepareTab(additions, policy.allows);
    await tab.navigate(url.href, ms);
    if (!policy.disabled) await changes.until(() => tab.tools().length > 0, FIRST_TOOL_MS);
    return { untrusted: true, title: cutText(await tab.title(), MAX_TITLE_CHARS), url: tab.url() };
  }

  return {
    tools,
    policyFor: (options: CommonOptions) => restrict(policy, options),
    activeTab: () => liveTabs()?.active(),
    hasBrowser: () => tabs !== undefined,
    open: (command: OpenCommand & CommonOptions, ms: number) => inTurn(() => open(command, ms)),
    close: () => inTurn(async () => tabs?.close()),

    /** The active tab. With `--cdp` and none yet, that is the one which the user has in front. */
    async findTab(options: BrowserOptions) {
      checkSameBrowser(options);
      if (options.cdp !== undefined && !liveTabs()?.active()) {
        await inTurn(async () => {
          const started = await start(options);
          if (!started.active()) await started.borrowFrontPage();
        });
      }
      return liveTabs()?.active();
    },
  };
}
