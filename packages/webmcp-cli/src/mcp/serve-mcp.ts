import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type CommandLine, usageError } from "../command-line/parse-arguments.ts";
import { readAdditions } from "../command-line/read-input.ts";
import { createSessionClient } from "../protocol/session-client.ts";
import { createMcpServer } from "./mcp-server.ts";

/** Serves the session over MCP stdio until the host closes standard input. */
export async function serveMcp(line: CommandLine): Promise<undefined> {
  const groups = (line.flags.tools ?? "core,webmcp")
    .split(",")
    .map((group) => group.trim().toLowerCase());
  if (groups.some((group) => group !== "core" && group !== "webmcp")) {
    throw usageError('--tools is "core,webmcp", or "core" to leave out invoking.');
  }
  const client = createSessionClient(line.session, { ...line.options, ownAnnouncements: true });
  const options = {
    client,
    additions: await readAdditions(line),
    canInvoke: groups.includes("webmcp"),
    yes: line.flags.yes ?? false,
  };
  serveStdio(() => createMcpServer(options));

  // A browser that we started goes with us, unless someone else is using it.
  async function leave() {
    if (client.startedSession) await client.send({ command: "close", ifAlone: true });
    process.exit();
  }
  process.stdin.once("end", leave);
  process.once("SIGTERM", leave).once("SIGINT", leave);
}
