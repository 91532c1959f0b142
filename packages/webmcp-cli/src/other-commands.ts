import type { CommandLine } from "./command-line/parse-arguments.ts";
import { failureOf, type Response } from "./protocol/response.ts";

/** Runs a command that needs more than the session's socket. One that prints gives no response. */
export function runOtherCommand(line: CommandLine): Promise<Response | undefined> {
  // The bin has a `CommandError` class of its own, and would not know ours.
  return run(line).catch((error) => failureOf(error, "webmcp_session_error"));
}

async function run(line: CommandLine) {
  switch (line.name) {
    case "doctor":
      return (await import("./doctor/doctor.ts")).runDoctor(line);
    case "dashboard":
      return (await import("./dashboard/dashboard.ts")).runDashboard(line);
    case "mcp":
      return (await import("./mcp/serve-mcp.ts")).serveMcp(line);
    case "chat":
      return (await import("./chat/chat.ts")).runChat(line);
    case "skills":
      return (await import("./skills/skills.ts")).printSkills(line);
    default:
      return (await import("./command-line/help.ts")).printHelp(line);
  }
}
