import { once } from "node:events";
import { chmodSync, rmSync, statSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { LONGEST_TIMER_MS } from "@x/webmcp-core";
import { connectIfListening } from "../protocol/connect.ts";
import { readMessages } from "../protocol/read-messages.ts";
import type { Request, RequestLine } from "../protocol/request.ts";
import { failureOf, type ResponseLine, success } from "../protocol/response.ts";
import { type Announcer, createAnnouncer } from "./announcer.ts";
import { createSession } from "./session.ts";

const IDLE_MS = Number(process.env.WEBMCP_IDLE_TIMEOUT_MS) || 30 * 60_000;
/** A session that never got a browser has nothing to keep. This lets its first client connect. */
const UNUSED_MS = 10_000;

/** Serves one session on a socket until it is closed or idle. `false` if another process does. */
export async function serveSession(path: string): Promise<boolean> {
  const clients = new Set<Socket>();
  const commandLine = createAnnouncer();
  const session = createSession(watchIdleness);
  const server = createServer(serveClient);
  let idleTimer: NodeJS.Timeout | undefined;

  function watchIdleness() {
    clearTimeout(idleTimer);
    if (clients.size > 0 || session.hasPendingCall()) return;
    idleTimer = setTimeout(
      exit,
      session.hasBrowser() ? Math.min(IDLE_MS, LONGEST_TIMER_MS) : UNUSED_MS,
    );
  }

  async function exit() {
    await answer({ command: "close" }, commandLine, AbortSignal.abort());
    process.exit();
  }

  function answer(request: Request, announce: Announcer, signal: AbortSignal) {
    if (request.command === "close") {
      if (request.ifAlone && clients.size > 1) return Promise.resolve(success({ closed: false }));
      // From here on, the next command starts a session of its own.
      server.close();
    }
    return session.handle(request, announce, signal);
  }

  function serveClient(socket: Socket) {
    const underWay = new Map<number, AbortController>();
    const own = createAnnouncer();
    clients.add(socket);
    watchIdleness();
    socket.on("error", () => {});
    socket.on("close", () => {
      for (const controller of underWay.values()) controller.abort();
      clients.delete(socket);
      watchIdleness();
    });

    async function serveLine(line: string) {
      const { id, request }: RequestLine = JSON.parse(line);
      if (!request) return underWay.get(id)?.abort();
      const controller = new AbortController();
      underWay.set(id, controller);
      const announce = request.ownAnnouncements ? own : commandLine;
      const response = await answer(request, announce, controller.signal).catch((error) =>
        failureOf(error, "webmcp_session_error"),
      );
      underWay.delete(id);
      const reply = `${JSON.stringify({ id, response } satisfies ResponseLine)}\n`;
      if (response.data?.closed) socket.write(reply, () => process.exit());
      else socket.write(reply);
    }
    readMessages(socket, "\n", (line) => void serveLine(line).catch(() => socket.destroy()));
  }

  if (!(await listen(server, path))) return false;
  process.once("SIGTERM", exit).once("SIGINT", exit);
  watchIdleness();
  return true;
}

async function listen(server: Server, path: string): Promise<boolean> {
  const isFile = process.platform !== "win32";
  const identity = () => isFile && statSync(path, { throwIfNoEntry: false, bigint: true })?.ctimeNs;
  for (let attempt = 1; ; attempt++) {
    try {
      await once(server.listen(path), "listening");
      if (isFile) chmodSync(path, 0o600);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || attempt === 5) throw error;
    }
    const stale = identity();
    const other = await connectIfListening(path);
    other?.destroy();
    if (other) return false;
    // Another starting process may have replaced the stale socket meanwhile.
    if (stale && identity() === stale) rmSync(path, { force: true });
  }
}
