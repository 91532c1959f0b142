import { printResponse } from "../output/print-response.ts";
import { failureOf, type Response } from "../protocol/response.ts";
import { parseArguments } from "./parse-arguments.ts";
import { runSessionCommand } from "./session-command.ts";

export async function main(args: string[]): Promise<void> {
  const response = await run(args).catch((error) => failureOf(error, "webmcp_session_error"));
  if (response) printResponse(response, args.includes("--json"));
}

async function run(args: string[]): Promise<Response | undefined> {
  const line = parseArguments(args);
  // An agent starts this process for every call, so it loads only what the command needs.
  switch (line.name) {
    case "doctor":
      return (await import("../doctor/doctor.ts")).runDoctor(line);
    case "dashboard":
      return (await import("../dashboard/dashboard.ts")).runDashboard(line);
    case "mcp":
      return (await import("../mcp/serve-mcp.ts")).serveMcp(line);
    case "chat":
      return (await import("../chat/chat.ts")).runChat(line);
    case "skills":
      return (await import("../skills/skills.ts")).printSkills(line);
    case "help":
      return (await import("./help.ts")).printHelp(line);
    default:
      return runSessionCommand(line);
  }
}
