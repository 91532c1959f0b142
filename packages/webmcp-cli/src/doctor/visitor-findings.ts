import type { Finding } from "../protocol/response.ts";
import { quoteNames } from "./quote.ts";
import type { Visit } from "./visit.ts";

const ADD_POLYFILL =
  "Load a polyfill before the tools, such as webmcp-polyfill.js of @x/webmcp-scripts";
/** A token is a version byte, a 64-byte signature and a 4-byte length, and then JSON. */
const TOKEN_HEADER_BYTES = 69;

/** What an ordinary visitor, whose browser has no flag set, does not get. */
export function* visitorFindings(native: Visit, visitor: Visit): Generator<Finding> {
  yield* tokenFindings(visitor);

  const offered = new Set(visitor.tools.map(({ name }) => name));
  const missing = native.tools.filter(({ name }) => !offered.has(name));
  const names = quoteNames(missing.map(({ name }) => name));
  if (missing.length > 0 && visitor.runtime === "missing") {
    yield {
      code: "not-for-visitors",
      // The tools are right, and a site may mean to wait for browsers.
      severity: "warning",
      message: `Ordinary visitors do not get ${names}: the page has no polyfill and no valid origin-trial token.`,
      fix: `${ADD_POLYFILL}, or serve a token for Chrome's WebMCP origin trial.`,
    };
  } else if (missing.length > 0) {
    yield {
      code: "not-for-visitors",
      severity: "warning",
      message: `Ordinary visitors do not get ${names}, which only a browser with native WebMCP registered.`,
      fix:
        "Load the polyfill before the tools, in each frame that has any. A cross-origin frame's " +
        "tools need native WebMCP, so serve an origin-trial token for those.",
    };
  }
  if (visitor.runtime !== "polyfill") return;

  const consequential = new Set(
    native.tools.filter((tool) => tool.annotations?.consequentialHint).map(({ name }) => name),
  );
  const weakened = visitor.tools
    .filter((tool) => consequential.has(tool.name) && !tool.annotations?.consequentialHint)
    .map(({ name }) => name);
  if (weakened.length > 0 || visitor.tools.some((tool) => tool.hintsDropped)) {
    yield {
      code: "polyfill-drops-hints",
      severity: weakened.length > 0 ? "error" : "warning",
      message:
        "The page's polyfill drops consequentialHint" +
        (weakened.length > 0
          ? `, so an agent may run ${quoteNames(weakened)} without asking.`
          : "."),
      fix: "Use a polyfill that keeps it, such as @x/webmcp-browser/polyfill.",
    };
  }
  if (visitor.agentClusterHeader === undefined) {
    yield {
      code: "no-agent-cluster-header",
      severity: "info",
      message: "Without an Origin-Agent-Cluster header, the polyfill does not work in Firefox.",
      fix: 'Send "Origin-Agent-Cluster: ?1" with every page of the origin.',
    };
  }
}

function* tokenFindings({ trialTokens, runtime }: Visit): Generator<Finding> {
  if (runtime === "native") return;
  for (const { rawTokenText, status } of trialTokens) {
    const { feature, expiry } = readToken(rawTokenText);
    if (status === "Success" || !/webmcp/i.test(String(feature))) continue;
    const expiredAt = new Date(Number(expiry) * 1000);
    const isExpired = expiredAt.getTime() < Date.now();
    yield {
      code: isExpired ? "origin-trial-expired" : "origin-trial-invalid",
      severity: runtime === "missing" ? "error" : "warning",
      message: isExpired
        ? `The WebMCP origin-trial token expired on ${expiredAt.toISOString().slice(0, 10)}.`
        : `The browser refuses the WebMCP origin-trial token (${status}).`,
      fix: "Get a new token for exactly this origin, at https://developer.chrome.com/origintrials.",
    };
  }
}

/** The browser tells what a token says only if it accepts the signature. */
function readToken(text: string): { feature?: unknown; expiry?: unknown } {
  try {
    return { ...JSON.parse(Buffer.from(text, "base64").subarray(TOKEN_HEADER_BYTES).toString()) };
  } catch {
    return {};
  }
}
