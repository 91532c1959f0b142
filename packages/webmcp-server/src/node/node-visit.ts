import type { IncomingMessage, ServerResponse } from "node:http";
import { checkNesting } from "../http/parse-object.ts";
import { declaredLength, readChunks, type Visit } from "../http/visit.ts";

/** Node's request, with what Express and body parsers add to it. */
export type NodeRequest = IncomingMessage & { originalUrl?: string; body?: unknown };

// `Request` refuses these methods.
const UNSUPPORTED_METHOD = /^(CONNECT|TRACE|TRACK)$/;

/** Express strips a router's mount path from `url`. */
export function urlOf(req: NodeRequest): string {
  return req.originalUrl ?? req.url ?? "/";
}

/** The request without its body, which is far cheaper to read from Node's own stream. */
export function toRequest(req: NodeRequest, init?: RequestInit): Request {
  const scheme = "encrypted" in req.socket && req.socket.encrypted ? "https" : "http";
  const host = req.headers.host ?? req.headers[":authority"];
  const origin = URL.parse(`${scheme}://${host}`)?.origin ?? `${scheme}://localhost`;
  const path = urlOf(req);
  const method = UNSUPPORTED_METHOD.test(req.method ?? "") ? "OPTIONS" : req.method;
  const request = new Request(origin + (path.startsWith("/") ? path : "/"), { method, ...init });
  for (const [name, values = []] of Object.entries(req.headers)) {
    if (name.startsWith(":")) continue;
    for (const value of [values].flat()) request.headers.append(name, value);
  }
  return request;
}

export function nodeVisit<TContext>(req: NodeRequest, res: ServerResponse): Visit<TContext> {
  const request = toRequest(req);
  return {
    request,
    context: req as TContext,
    async text(maxBytes) {
      declaredLength(request.headers, maxBytes);
      return readChunks(bodyOf(req), maxBytes);
    },
    disconnected: () => disconnectedSignal(res),
  };
}

/** The body's bytes, whether or not a parser in front has taken them. */
export function bodyOf(req: NodeRequest): AsyncIterable<Uint8Array> | Uint8Array[] {
  // Destroying the request would cut the connection before the refusal is out.
  if (!req.readableEnded) return req.iterator({ destroyOnReturn: false });
  const { body } = req;
  if (body instanceof Uint8Array) return [body];
  if (typeof body === "string") return [Buffer.from(body)];
  // Parsers turn an empty body, and a form, into an object that the client never sent as JSON.
  const wasJson = req.readableDidRead && /json/i.test(req.headers["content-type"] ?? "");
  if (!wasJson) return [];
  // `JSON.stringify` would run out of stack.
  checkNesting(body);
  return [Buffer.from(JSON.stringify(body) ?? "")];
}

export function disconnectedSignal(res: ServerResponse): AbortSignal {
  const controller = new AbortController();
  const abort = () => res.writableFinished || controller.abort();
  if (res.closed) abort();
  else res.once("close", abort);
  return controller.signal;
}
