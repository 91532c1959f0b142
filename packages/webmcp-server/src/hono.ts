import type { User } from "@x/webmcp-core";
import type { Context, MiddlewareHandler } from "hono";
import type { StatusCode } from "hono/utils/http-status";
import type { WebMcpServer } from "./create-server.ts";
import { visitOf } from "./http/visit.ts";
import { INTERNALS } from "./internals.ts";

/**
 * Mounts the server in a Hono app, behind whatever middleware comes first. `authenticate` gets `c`
 * as its second argument. For WebSockets on Node, add `attachChatSocket` from `/node`.
 *
 * @example
 * app.use(webMcpMiddleware(webMcp));
 * app.get("/", async (c) => c.html(`<head>${await webMcp.pageTags(c.req.raw)}</head>`));
 */
export function webMcpMiddleware<TUser extends User, TContext>(
  webMcp: WebMcpServer<TUser, TContext>,
): MiddlewareHandler {
  const { router, passedOn } = webMcp[INTERNALS];
  const visit = (c: Context) => visitOf(c.req.raw, c as TContext, c.req);

  return async (c, next) => {
    const answer = router.match(c.req.raw.url);
    if (answer) {
      const { body, status, headers } = await answer(visit(c));
      // Through `c`, so that the headers which earlier middleware set are kept.
      return c.newResponse(body, status as StatusCode, headers);
    }
    passedOn.set(c.req.raw, () => visit(c));
    await next();
    if (c.finalized) keyByOrigin(c);
    return undefined;
  };
}

/** Firefox allows WebMCP only in a document that asks for an agent cluster of its own. */
function keyByOrigin(c: Context): void {
  if (c.res.headers.has("origin-agent-cluster")) return;
  try {
    c.res.headers.set("origin-agent-cluster", "?1");
  } catch {
    // A response from `fetch` has immutable headers. `c.header` copies it, which is slower.
    c.header("origin-agent-cluster", "?1");
  }
}
