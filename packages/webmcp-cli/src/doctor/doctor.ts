import { checkScript } from "../browser/additions.ts";
import { type Browser, launchBrowser } from "../browser/launch.ts";
import { type CommandLine, usageError } from "../command-line/parse-arguments.ts";
import { readAdditions } from "../command-line/read-input.ts";
import { DEFAULT_TIMEOUT_MS } from "../protocol/request.ts";
import {
  CommandError,
  type Data,
  failure,
  type Offer,
  type Response,
  success,
} from "../protocol/response.ts";
import { restrict } from "../session/policy.ts";
import { parseWebAddress } from "../session/web-address.ts";
import { pageFindings, redirectFindings } from "./page-findings.ts";
import { catalogBytes, toolFindings } from "./tool-findings.ts";
import { type Visit, type VisitOptions, visit } from "./visit.ts";
import { visitorFindings } from "./visitor-findings.ts";

const INTERRUPTED = 130;
const SEVERITIES = ["error", "warning", "info"];

/** Loads the page with native WebMCP and as a visitor has it, and reports what is wrong. */
export async function runDoctor(line: CommandLine): Promise<Response> {
  const { cdp, headed, profile, timeoutMs: ms = DEFAULT_TIMEOUT_MS } = line.options;
  if (cdp !== undefined)
    throw usageError("The doctor starts its own browsers, so --cdp cannot apply.");
  const url = parseWebAddress(line.operands[0] ?? "").href;
  const { allows } = restrict({}, line.options);
  if (allows && !allows(url)) {
    throw new CommandError("webmcp_domain_not_allowed", `${url} is outside --allowed-domains.`);
  }
  const additions = await readAdditions(line);
  if (additions.script !== undefined) checkScript(additions.script);
  const options: VisitOptions = { url, ms, additions, allows };

  async function inBrowser<Value>(webMcp: boolean, work: (browser: Browser) => Promise<Value>) {
    const browser = await launchBrowser({ env: process.env, webMcp, headed, profile });
    // Closing is what removes a temporary profile.
    const interrupt = () => browser.close().then(() => process.exit(INTERRUPTED));
    process.once("SIGINT", interrupt);
    return work(browser)
      .finally(browser.close)
      .finally(() => process.off("SIGINT", interrupt));
  }
  // One after the other: a profile serves one browser at a time, and a hidden tab draws no frames.
  const { native, legacy } = await inBrowser(true, async (browser) => ({
    native: await visit(browser, options),
    legacy: await visit(browser, { ...options, offerLegacy: true }),
  }));
  const visitor = await inBrowser(false, (browser) => visit(browser, options));

  const findings = [
    ...redirectFindings(url, native),
    ...pageFindings(native, legacy, visitor),
    ...visitorFindings(native, visitor),
    ...toolFindings(native.tools.length > 0 ? native.tools : visitor.tools),
  ].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const data: Data = {
    untrusted: true,
    url: native.page.url,
    native: offerOf(native),
    visitor: offerOf(visitor),
    findings,
    pageMessages: native.messages.length > 0 ? native.messages : undefined,
  };
  const errors = findings.filter(({ severity }) => severity === "error").length;
  if (errors === 0) return success(data);
  return failure(
    "webmcp_doctor_errors",
    `The doctor found ${errors} error${errors === 1 ? "" : "s"}.`,
    data,
  );
}

function offerOf({ runtime, tools }: Visit): Offer {
  return { runtime, tools: tools.map(({ name }) => name), catalogBytes: catalogBytes(tools) };
}
