import { randomBytes } from "node:crypto";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createChatAgent, memoryStore } from "@x/chat-agent";
import { chooseModel } from "@x/playground/model";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { attachChatSocket, webMcpMiddleware } from "@x/webmcp-server/node";
import express, { type Request } from "express";
import session from "express-session";
import { z } from "zod";
import { appRoutes } from "./app-routes.ts";
import { createDaybooks } from "./daybooks.ts";

// Nothing here outlives the process, so neither need the secrets.
const newSecret = () => randomBytes(32).toString("hex");
const daybooks = createDaybooks();
const { model, label } = await chooseModel(process.env);

const progress = defineTool({
  name: "progress.get",
  title: "Check progress",
  description: "Tells the signed-in user's progress: how much is done and how much is open.",
  inputSchema: z.object({}),
  annotations: { readOnlyHint: true },
  execute(_, { user }) {
    const { tasks } = daybooks.read(user.id);
    const done = tasks.filter((task) => task.done).length;
    return { done, open: tasks.length - done };
  },
});

const webMcp = createWebMcpServer({
  secret: newSecret(),
  authenticate: (_, { session: { userId } }: Request) => (userId ? { id: userId } : null),
  tools: [progress],
  expose: [progress.name],
  chat: createChatAgent({
    store: memoryStore(),
    profiles: {
      default: {
        model,
        instructions: "You help with a to-do app. Each page has its own tools: open it first.",
        tools: "exposed",
        allowPageTools: true,
      },
    },
  }),
});

const publicDir = join(import.meta.dirname, "public");
const app = express();
// Anyone may sign in, so a site that pointed its name at this machine could spend the API key.
app.use((req, res, next) => {
  if (["127.0.0.1", "localhost"].includes(req.hostname)) return next();
  res.status(403).send("Open Daybook at 127.0.0.1 or localhost.");
});
app.use(
  session({
    name: "daybook",
    secret: newSecret(),
    resave: false,
    saveUninitialized: false,
    cookie: { sameSite: "lax" },
  }),
);
// The page brings its own bundle, so it needs no tags.
app.use(webMcpMiddleware(webMcp, { page: false }));
app.use("/api", appRoutes(daybooks, label));
app.use(express.static(publicDir));
app.get(["/tasks", "/profile"], (_, res) => res.sendFile("index.html", { root: publicDir }));

const server = app.listen(Number(process.env.PORT ?? 3001), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`Daybook is at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
attachChatSocket(server, webMcp);
