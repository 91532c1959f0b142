import type { IncomingMessage, ServerResponse } from "node:http";
import { bodyOf, disconnectedSignal, toRequest } from "./node-visit.ts";
import { sendReply } from "./send-reply.ts";

/**
 * Mounts anything with a `fetch`, such as the MCP endpoint, in Express or `node:http`, with or
 * without a body parser in front.
 *
 * @example
 * app.all("/mcp", toNodeHandler(mcp));
 */
export function toNodeHandler(endpoint: {
  fetch(request: Request): Promise<Response>;
}): (req: IncomingMessage, res: ServerResponse) => Promise<void> {
  return async (req, res) => {
    const hasBody = req.method !== "GET" && req.method !== "HEAD";
    const init = {
      signal: disconnectedSignal(res),
      ...(hasBody && { body: streamOf(req), duplex: "half" }),
    };
    const { status, headers, body } = await endpoint.fetch(toRequest(req, init));
    await sendReply(req, res, { status, headers: Object.fromEntries(headers), body });
  };
}

// `Request` takes an async iterable in Node, which the DOM's types do not say.
function streamOf(req: IncomingMessage): BodyInit {
  async function* chunks() {
    yield* bodyOf(req);
  }
  return chunks() as unknown as BodyInit;
}
