import type { EventEmitter } from "node:events";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { HEARTBEAT_MS, SOCKET_CLOSE, SOCKET_PROTOCOL, type User } from "@x/webmcp-core";
import { type WebSocket, WebSocketServer } from "ws";
import type { Admission } from "../access/gate.ts";
import type { WebMcpServer } from "../create-server.ts";
import { asRefusal, notFound, Refused, refusalReply } from "../http/reply.ts";
import { INTERNALS } from "../internals.ts";
import { ChatConnection } from "./chat-connection.ts";
import { createReplay, protocolsOf } from "./replay-upgrade.ts";
import { createToolLists } from "./tool-lists.ts";

const GOING_AWAY = 1001;

interface HttpServer extends EventEmitter {
  listening: boolean;
  /** Node asks it from 22.21 and 24.9 on. */
  shouldUpgradeCallback?(req: IncomingMessage): boolean;
}

export interface ChatSocket {
  /** Closes every socket and takes no more. Node's `server.close()` waits for open ones. */
  close(): void;
}

/**
 * Serves the chat over WebSockets too, on the Node server of an Express, Hono or plain app. The
 * upgrade and every later run pass through the app's own middleware, sessions included.
 *
 * @example
 * attachChatSocket(app.listen(3000), webMcp); // Express
 * attachChatSocket(serve(app), webMcp); // Hono
 */
export function attachChatSocket<TUser extends User, TContext>(
  server: HttpServer,
  webMcp: WebMcpServer<TUser, TContext>,
): ChatSocket {
  const internals = webMcp[INTERNALS];
  const { addresses, limits, runs, socketChecks, report } = internals;
  if (!runs) throw new TypeError("attachChatSocket needs a server with the chat option.");
  if (typeof server.listening !== "boolean") {
    throw new TypeError("attachChatSocket takes the HTTP server that listen() gives, not the app.");
  }
  const parts = { runs, backlogBytes: limits.backlogBytes, holdTools: createToolLists(), report };
  const byUser = new Map<string, Set<ChatConnection<TUser>>>();
  const connections = () => [...byUser.values()].flatMap((own) => [...own]);
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.chatFrameBytes,
    handleProtocols: () => SOCKET_PROTOCOL,
  });

  function accept(
    socket: WebSocket,
    admission: Admission<TUser>,
    checkUser: () => Promise<Admission<TUser>>,
  ): void {
    const { id } = admission.user;
    const connection = new ChatConnection(socket, admission, checkUser, parts);
    const own = byUser.get(id) ?? new Set();
    if (own.size >= limits.socketsPerUser) {
      // After the upgrade, because a page cannot see why one was refused.
      connection.close(SOCKET_CLOSE.tooManySockets, "This user has too many open sockets.");
      return;
    }
    byUser.set(id, own.add(connection));
    socket.on("close", () => {
      own.delete(connection);
      if (own.size === 0) byUser.delete(id);
    });
  }

  // Apart from `onUpgrade`, so that an open socket does not keep its request alive.
  const checkWith = (replay: ReturnType<typeof createReplay>) => () => socketChecks.check(replay);

  async function onUpgrade(req: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const isOurs = addresses.routeOf(req.url ?? "") === "/chat";
    if (!isOurs && server.listenerCount("upgrade") > 1) return;
    // Node has taken its own listener off, and a reset without one would end the process.
    stream.on("error", ignore);
    try {
      if (!isOurs) throw notFound("route");
      const checkUser = checkWith(createReplay(server, req));
      const admission = await checkUser();
      if (!protocolsOf(req).includes(SOCKET_PROTOCOL)) {
        throw new Refused("bad_request", `Offer the subprotocol ${SOCKET_PROTOCOL}.`);
      }
      upgrader.handleUpgrade(req, stream, head, (socket) => accept(socket, admission, checkUser));
    } catch (error) {
      refuseUpgrade(stream, asRefusal(error, report));
    }
  }

  const heartbeat = setInterval(() => {
    for (const connection of connections()) connection.heartbeat();
  }, HEARTBEAT_MS).unref();

  let isAttached = true;
  function close(): void {
    if (!isAttached) return;
    isAttached = false;
    internals.socketServers--;
    clearInterval(heartbeat);
    server.off("upgrade", onUpgrade).off("close", close);
    upgrader.close();
    for (const connection of connections()) connection.close(GOING_AWAY, "The server is closing.");
  }

  // Java's HTTP client and `curl --http2` offer an upgrade to HTTP/2 with ordinary requests. Node
  // would take those from the app as soon as anything listens for upgrades.
  const shouldUpgrade = server.shouldUpgradeCallback?.bind(server);
  server.shouldUpgradeCallback = (req) => {
    const isAlone = isAttached && server.listenerCount("upgrade") === 1;
    const isWanted = !isAlone || req.headers.upgrade?.toLowerCase() === "websocket";
    return isWanted && shouldUpgrade?.(req) !== false;
  };

  internals.socketServers++;
  server.on("upgrade", onUpgrade).on("close", close);
  return { close };
}

function ignore(): void {}

function refuseUpgrade(stream: Duplex, refusal: Refused): void {
  const { status, headers, body } = refusalReply(refusal);
  const lines = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    `content-length: ${Buffer.byteLength(String(body))}`,
    "connection: close",
  ];
  stream.end(`${lines.join("\r\n")}\r\n\r\n${body}`, () => stream.destroy());
}
