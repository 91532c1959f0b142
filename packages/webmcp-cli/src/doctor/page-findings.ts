import type { Finding } from "../protocol/response.ts";
import { quote, quoteNames } from "./quote.ts";
import type { Visit } from "./visit.ts";

/** What keeps a page from registering its tools in a browser with native WebMCP. */
export function* pageFindings(native: Visit, legacy: Visit, visitor: Visit): Generator<Finding> {
  if (native.status !== undefined && native.status >= 400) {
    yield {
      code: "http-error",
      severity: "error",
      message: `The page answered with status ${native.status}.`,
      fix: "Check the address. For a page behind a sign-in, pass a signed-in --profile.",
    };
  }
  if (!native.isSecure) {
    yield {
      code: "insecure-context",
      severity: "error",
      message: "The page is not a secure context, so it has no document.modelContext.",
      fix: "Serve it over HTTPS, or from localhost.",
    };
  } else if (native.runtime === "missing") {
    yield {
      code: "no-native-webmcp",
      severity: "warning",
      message: "This Chromium has no WebMCP of its own, so the page could not be tried with it.",
      fix: "Set CHROMIUM_PATH to a current Chromium or Chrome.",
    };
  }
  yield* blockFindings(native);
  yield* legacyFindings(native, legacy);
  yield* rejectionFindings(native);
  if (native.tools.length === 0 && visitor.tools.length === 0) {
    yield {
      code: "no-tools",
      severity: "error",
      message: "The page registers no tools.",
      fix:
        "Fix the other errors first. Tools come from document.modelContext.registerTool(), and " +
        "webmcp skills get webmcp-gen shows how. If they need a sign-in, pass --profile.",
    };
  }
}

/** Behind a sign-in, the page that was examined is not the one that was meant. */
export function* redirectFindings(asked: string, { page }: Visit): Generator<Finding> {
  const pathOf = (url: string) => URL.parse(url)?.pathname.replace(/\/$/, "");
  if (pathOf(asked) === pathOf(page.url)) return;
  yield {
    code: "redirected",
    severity: "warning",
    message: `The address led to ${quote(page.url)}, and these findings are about that page.`,
    fix: "If it is a sign-in page, sign in with webmcp open --profile <dir>, close, and pass that --profile.",
  };
}

function* blockFindings({ page, frames, reports, agentClusterHeader }: Visit): Generator<Finding> {
  if (agentClusterHeader?.trim() === "?0") {
    yield {
      code: "blocked-by-header",
      severity: "error",
      message: 'The header "Origin-Agent-Cluster: ?0" turns WebMCP off.',
      fix: 'Send "Origin-Agent-Cluster: ?1", and stop setting document.domain.',
    };
  }
  if (page.blockedBy) {
    yield {
      code: "blocked-by-header",
      severity: "error",
      message: 'The Permissions-Policy header forbids the "tools" feature.',
      fix: "Take tools=() out of the header, or send tools=(self).",
    };
    return;
  }
  // Most cross-origin frames have no tools, and are right not to be allowed any.
  const triedToRegister = new Set(reports.map(({ frameId }) => frameId));
  for (const { id, url, blockedBy } of frames) {
    if (!blockedBy || !triedToRegister.has(id)) continue;
    const byHeader = blockedBy === "Header";
    yield {
      code: byHeader ? "blocked-by-header" : "frame-not-allowed",
      severity: "error",
      message: `The frame ${quote(url)} registers tools, which its Permissions Policy forbids.`,
      fix: byHeader
        ? "Allow the frame's origin in tools=(...) of the Permissions-Policy header, its own and the page's."
        : 'If you trust it, add allow="tools" to its <iframe>.',
    };
  }
}

function* legacyFindings(native: Visit, legacy: Visit): Generator<Finding> {
  const uses = legacy.reports.filter((report) => report.kind === "legacy");
  if (uses.length === 0) return;
  const registered = new Set(native.tools.map(({ name }) => name));
  const lost = uses.flatMap(({ tools }) => tools).filter((name) => !registered.has(name));
  const apis = quoteNames(uses.map(({ api }) => api));
  yield {
    code: "legacy-api",
    // A script that prefers the old API and falls back on the new one still works.
    severity: lost.length > 0 || registered.size === 0 ? "error" : "warning",
    message:
      `The page calls ${apis}, which browsers no longer have.` +
      (lost.length > 0 ? ` So it never registers ${quoteNames(lost)}.` : ""),
    fix:
      "Call document.modelContext.registerTool(tool, { signal }) for each tool, and abort the " +
      "signal to remove it.",
  };
}

function* rejectionFindings({ reports }: Visit): Generator<Finding> {
  const rejections = reports.filter((report) => report.kind === "rejected");
  for (const [reason, group] of Map.groupBy(rejections, ({ reason }) => reason)) {
    yield {
      code: "registration-rejected",
      severity: "error",
      message: `The browser rejected ${quoteNames(group.map(({ name }) => name))}: ${quote(reason)}.`,
      fix:
        "A tool needs an unused name of 1 to 128 letters, digits, _, . or -, a description and " +
        "an execute function, in a document that may have tools. Await registerTool() to see errors.",
    };
  }
}
