import { printResponse } from "../output/print-response.ts";
import { failureOf, type Response } from "../protocol/response.ts";
import { parseArguments } from "./parse-arguments.ts";
import { runSessionCommand } from "./session-command.ts";

const SESSION_COMMANDS = ["open", "close", "list", "invoke", "result", "cancel"];

export async function main(args: string[]): Promise<void> {
  const response = await run(args).catch((error) => failureOf(error, "webmcp_session_error"));
  if (response) printResponse(response, args.includes("--json"));
}

async function run(args: string[]): Promise<Response | undefined> {
  const line = parseArguments(args);
  if (SESSION_COMMANDS.includes(line.name)) return runSessionCommand(line);
  // An agent starts this process for every call, so the bin is one small file. The computed
  // address keeps the bundler from taking the other commands in.
  const { runOtherCommand }: typeof import("../other-commands.ts") = await import(
    new URL("./other-commands.js", import.meta.url).href
  );
  return runOtherCommand(line);
}
