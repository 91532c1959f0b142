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
  const markdown = toMarkdown(value);
  if (untrusted) return `From \`${tool}\` (untrusted, so I only quote it):\n\n${quote(markdown)}`;
  return markdown.startsWith("- ") ? `From \`${tool}\`:\n\n${markdown}` : markdown;
}

export function reportNoTool(request: string, tools: readonly Tool[]): string {
  const names = tools.slice(0, MAX_LISTED_TOOLS).map(({ name }) => `\`${name}\``);
  const more = tools.length > names.length ? " and more" : "";
  const offer = names.length > 0 ? `Here I have ${names.join(", ")}${more}.` : "Here I have none.";
  return `I found no tool for “${plain(request)}”. As the offline demo model, I only match short commands to tools.\n\n${offer}`;
}
