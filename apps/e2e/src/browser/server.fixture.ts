import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer, defineTool, ToolError } from "@x/webmcp-server";
import { toNodeHandler } from "@x/webmcp-server/node";

export const PREFIX = "/api/ai/webmcp";

/** Mounts a real server on the site. Tests sign in and out by setting `user`. */
export function mountServer(site) {
  const server = { user: { id: "shopper" }, runs: [] };
  const tool = (name, execute, annotations = {}) =>
    defineTool({
      name,
      description: "A tool.",
      inputSchema: { type: "object" },
      annotations,
      execute,
    });
  const whoami = (_, { user }) => {
    server.runs.push(user.id);
    return user.id;
  };
  server.webMcp = createWebMcpServer({
    secret: "a-secret-of-at-least-32-characters",
    authenticate: () => server.user,
    tools: [
      tool("whoami", whoami, { consequentialHint: true }),
      tool("fails", () => Promise.reject(new ToolError("Out of stock."))),
      { ...tool("hangs", () => new Promise(() => {})), timeoutMs: 5 },
      tool("admin", () => "Done."),
    ],
    expose: "all",
    canCall: (user, { name }) => name !== "admin" || user.id === "admin",
    scripts,
    onError: () => {},
  });
  const paths = [
    "config",
    "tools",
    "tools/whoami/invoke",
    "tools/fails/invoke",
    "tools/hangs/invoke",
    ...Object.keys(scripts.files).map((name) => `scripts/${scripts.version}/${name}`),
  ];
  for (const path of paths) site.routes[`${PREFIX}/${path}`] = toNodeHandler(server.webMcp);
  return server;
}
