import type { EventEmitter } from "node:events";
import { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { SOCKET_TOKEN_PREFIX } from "@x/webmcp-core";
import { ANTIFORGERY_HEADER } from "../access/antiforgery.ts";
import { CHECK_HEADER } from "../chat/socket-checks.ts";

const ANSWER_WITHIN_MS = 30_000;
const UPGRADE_ONLY = /^(connection|upgrade|content-length|transfer-encoding|sec-websocket-.*)$/;

/** The subprotocols that an upgrade offers. */
export function protocolsOf({ headers }: IncomingMessage): string[] {
  return (headers["sec-websocket-protocol"] ?? "").split(",").map((name) => name.trim());
}

/**
 * Gives a function that sends the upgrade through the app as a plain GET, in memory, and answers
 * its status. Each time is a new request, so that session middleware reads its store again.
 */
export function createReplay(
  server: EventEmitter,
  upgrade: IncomingMessage,
): (checkId: string) => Promise<number> {
  // Only this much is kept while the socket is open, not the request.
  const { url } = upgrade;
  const { remoteAddress, remotePort, remoteFamily, localAddress, localPort } = upgrade.socket;
  const encrypted = "encrypted" in upgrade.socket;
  const peer = { remoteAddress, remotePort, remoteFamily, localAddress, localPort, encrypted };
  const token = protocolsOf(upgrade).find((name) => name.startsWith(SOCKET_TOKEN_PREFIX));
  const headers = Object.fromEntries(
    Object.entries(upgrade.headers).filter(([name]) => !UPGRADE_ONLY.test(name)),
  );
  headers[ANTIFORGERY_HEADER] = token?.slice(SOCKET_TOKEN_PREFIX.length) ?? "";

  return (checkId) => {
    const req = new IncomingMessage(Object.assign(new Sink(), peer) as unknown as Socket);
    req.method = "GET";
    req.url = url;
    req.httpVersion = "1.1";
    req.httpVersionMajor = 1;
    req.httpVersionMinor = 1;
    req.headers = { ...headers, [CHECK_HEADER]: checkId };
    req.rawHeaders = Object.entries(req.headers).flatMap(([name, value]) => [name, String(value)]);
    req.complete = true;
    req.push(null);
    return answerOf(server, req);
  };
}

function answerOf(server: EventEmitter, req: IncomingMessage): Promise<number> {
  return new Promise((resolve) => {
    const res = new ServerResponse(req);
    const timer = setTimeout(() => req.socket.destroy(), ANSWER_WITHIN_MS).unref();
    res.assignSocket(req.socket);
    res.once("finish", () => req.socket.destroy());
    req.socket.on("error", () => {});
    req.socket.once("close", () => {
      clearTimeout(timer);
      resolve(res.writableEnded ? res.statusCode : 504);
    });
    server.emit("request", req, res);
  });
}

/** Stands in for the connection, so that nothing the app does can touch the real one. */
class Sink extends Duplex {
  override _read(): void {}

  override _write(_chunk: unknown, _encoding: unknown, done: () => void): void {
    done();
  }

  setTimeout(): this {
    return this;
  }

  setNoDelay(): this {
    return this;
  }

  setKeepAlive(): this {
    return this;
  }
}
