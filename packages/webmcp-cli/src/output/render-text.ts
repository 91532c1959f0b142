import { wrapUntrusted } from "@x/webmcp-core";
import type { Announcement, Data, ErrorCode, Offer, Response } from "../protocol/response.ts";
import { terminalSafe } from "./terminal-safe.ts";

/** Errors whose message quotes the page, each with what may be said outside the boundary. */
const QUOTING_ERRORS: Partial<Record<ErrorCode, string>> = {
  webmcp_tool_failed: "The tool failed.",
  webmcp_invalid_input: "The input was refused, and the tool did not run.",
};

/** A response for a reader: our own words plainly, and the page's inside a boundary. */
export function renderText({ code, error, data }: Response): string {
  const ours: string[] = [];
  const theirs: string[] = [];
  if (code && error) {
    const summary = QUOTING_ERRORS[code];
    ours.push(`Error (${code}): ${summary ?? error}`);
    if (summary) theirs.push(error);
  }
  if (data) {
    ours.push(...statements(data));
    theirs.push(...pageText(data));
  }
  const lines = [terminalSafe(ours.join("\n")), fence(theirs)];
  if (data?.webmcp) lines.push(headline(data.webmcp), fence(data.webmcp.tools.map(jsonLine)));
  return lines.filter(Boolean).join("\n");
}

function* statements(data: Data) {
  if (data.invocationId) yield `Invocation ${data.invocationId}: ${data.status}`;
  if (data.outputTruncated) yield `The output is cut: it has ${data.originalOutputBytes} bytes.`;
  if (data.tools) yield `${count(data.tools.length, "tool")}.`;
  if (data.closed !== undefined) yield data.closed ? "Closed." : "No session was open.";
  if (data.native) yield `With native WebMCP: ${describe(data.native)}`;
  if (data.visitor) yield `As a visitor has it: ${describe(data.visitor)}`;
  if (data.findings) yield `${count(data.findings.length, "finding")}.`;
  if (data.note) yield data.note;
}

function* pageText(data: Data) {
  const { output } = data;
  if (output !== undefined) yield typeof output === "string" ? output : jsonLine(output);
  if (data.title) yield `Title: ${data.title}`;
  if (data.url) yield `Address: ${data.url}`;
  if (data.inputSchema) yield `Schema: ${jsonLine(data.inputSchema)}`;
  yield* data.pageMessages ?? [];
  yield* (data.tools ?? data.candidates ?? []).map(jsonLine);
  for (const { severity, code, message, fix } of data.findings ?? []) {
    yield `${severity} ${code}: ${message}\n  Fix: ${fix}`;
  }
}

function headline({ status, toolCount, tools }: Announcement) {
  if (status === "unavailable") return "WebMCP: the page's tools cannot be seen now.";
  if (toolCount === 0) return "WebMCP: the page has no tools any more.";
  const shown = tools.length < toolCount ? `, ${tools.length} shown` : "";
  return (
    `WebMCP: the page now has ${count(toolCount, "tool")}${shown}. This replaces every earlier ` +
    "list. List a tool for its schema, then invoke it."
  );
}

/** One line, so that no description can pose as another tool's record. */
function jsonLine(value: unknown) {
  return JSON.stringify(value, (_, part) => (typeof part === "string" ? terminalSafe(part) : part));
}

function fence(lines: string[]) {
  return lines.length > 0 ? wrapUntrusted(terminalSafe(lines.join("\n"))) : "";
}

function describe({ runtime, tools, catalogBytes }: Offer) {
  if (runtime === "missing") return "no WebMCP";
  return `${count(tools.length, "tool")} in ${count(catalogBytes, "byte")} (${runtime})`;
}

function count(number: number, noun: string) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
