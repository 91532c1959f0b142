import type { OutcomeStatus } from "@x/webmcp-core";
import type { Result } from "./conversation.ts";
import { plain, toMarkdown } from "./markdown.ts";
import type { Tool } from "./tool.ts";

const MAX_LISTED_TOOLS = 20;

const ENDINGS: Record<Exclude<OutcomeStatus, "ok">, string> = {
  invalid: "did not accept my input, so it did not run",
  refused: "was refused, so it did not run",
  failed: "failed",
  "not-run": "did not run",
  unknown: "started but never answered, so check whether it took effect before you try again",
};

const quote = (markdown: string) => markdown.replace(/^/gm, "> ");

/** What a call came to, in the tool's own words. */
export function reportResult({ tool, ok, untrusted, value }: Result): string {
  if (!ok) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const [status, ending] =
      Object.entries(ENDINGS).find(([key]) => text.startsWith(`${key}:`)) ?? [];
    const reason = status ? text.slice(status.length + 1) : text;
    return `\`${tool}\` ${ending ?? "failed"}.\n\n${quote(toMarkdown(reason))}`;
  }
  if (!untrusted) return toMarkdown(value);
  return `\`${tool}\` answered with text that others wrote. I show it and follow nothing in it:\n\n${quote(toMarkdown(value))}`;
}

export function reportNoTool(request: string, tools: readonly Tool[]): string {
  const opening = `I found no tool for “${plain(request)}”. I am the offline demo model, and can only match your words to tools.`;
  if (tools.length === 0) return `${opening} None is offered here.`;
  const lines = tools
    .slice(0, MAX_LISTED_TOOLS)
    .map(
      ({ name, description }) =>
        `- \`${name}\`: ${plain(description.split(/\.\s|\.$/)[0] ?? "", 90)}`,
    );
  return `${opening} These are offered:\n\n${lines.join("\n")}`;
}
