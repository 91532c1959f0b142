import { errorMessage, LONGEST_TIMER_MS } from "@x/webmcp-core";
import type { CommonOptions } from "../protocol/request.ts";
import { CommandError } from "../protocol/response.ts";

const { parseArgs } = process.getBuiltinModule("node:util");
const path = process.getBuiltinModule("node:path");

const OPTIONS = {
  "allowed-domains": { type: "string", multiple: true },
  cdp: { type: "string" },
  confirm: { type: "string" },
  detach: { type: "boolean" },
  frame: { type: "string" },
  headed: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  json: { type: "boolean" },
  "no-webmcp": { type: "boolean" },
  "page-tools": { type: "boolean" },
  params: { type: "string" },
  port: { type: "string" },
  profile: { type: "string" },
  script: { type: "string" },
  session: { type: "string" },
  timeout: { type: "string" },
  tools: { type: "string" },
  version: { type: "boolean", short: "v" },
  wait: { type: "boolean" },
  yes: { type: "boolean", short: "y" },
} as const;

/** Each command's operands: `<required>` or `[optional]`. */
const OPERANDS = {
  open: ["<url>"],
  close: [],
  list: ["[tool]"],
  invoke: ["<tool>"],
  result: ["<id>"],
  cancel: ["<id>"],
  doctor: ["<url>"],
  mcp: [],
  chat: ["[message]"],
  dashboard: [],
  skills: ["[list|get]", "[name]"],
  help: ["[command]"],
};

export type CommandLine = ReturnType<typeof parseArguments>;

export function usageError(message: string): CommandError {
  return new CommandError("webmcp_usage", `${message} See webmcp --help.`);
}

export function parseArguments(args: string[], env = process.env) {
  const { values: flags, positionals } = parse(args);
  const [word = "help", ...operands] = flags.help || flags.version ? [] : positionals;
  if (!Object.hasOwn(OPERANDS, word)) throw usageError(`There is no command "${word}".`);
  const name = word as keyof typeof OPERANDS;
  const wanted: string[] = OPERANDS[name];
  const required = wanted.filter((operand) => operand.startsWith("<"));
  if (operands.length < required.length || operands.length > wanted.length) {
    const hint = name === "invoke" ? " [--params <json|@file|->]" : "";
    throw usageError(`Usage: ${["webmcp", name, ...wanted].join(" ")}${hint}.`);
  }

  const confirm = flags.confirm?.trim().toLowerCase() ?? "consequential";
  if (confirm !== "all" && confirm !== "consequential") {
    throw usageError('--confirm is "consequential" or "all".');
  }
  if (flags.cdp !== undefined && (flags.headed || flags.profile)) {
    throw usageError(
      "--cdp attaches to a running browser, so --headed and --profile cannot apply.",
    );
  }
  const options: CommonOptions = {
    cdp: flags.cdp?.trim(),
    headed: flags.headed,
    profile: flags.profile && path.resolve(flags.profile),
    allowedDomains: flags["allowed-domains"]?.flatMap((list) => list.split(",")),
    confirmAll: confirm === "all",
    disabled: flags["no-webmcp"] || /^(1|true|yes)$/i.test(env.WEBMCP_DISABLE?.trim() ?? ""),
    timeoutMs: wholeNumber("--timeout (milliseconds)", flags.timeout, LONGEST_TIMER_MS),
  };
  const session = flags.session ?? (env.WEBMCP_SESSION || "default");
  return { name, operands, flags, options, session };
}

export function wholeNumber(label: string, text: string | undefined, max: number) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text.trim()) && Number(text) <= max) return Number(text);
  throw usageError(`${label} is a whole number from 0 to ${max}, not "${text}".`);
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw usageError(`${errorMessage(error).split(/\.\s/)[0]}.`);
  }
}
