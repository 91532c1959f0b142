import type { IncomingMessage, ServerResponse } from "node:http";
import type { User } from "@x/webmcp-core";
import type { WebMcpServer } from "../create-server.ts";
import { asRefusal, notFound, refusalReply } from "../http/reply.ts";
import { INTERNALS } from "../internals.ts";
import type { PageOptions } from "../page/page-options.ts";
import { nodeVisit, urlOf } from "./node-visit.ts";
import { sendReply } from "./send-reply.ts";

export interface NodeMiddlewareOptions<Req, Res> {
  /** The options of `res.locals.webMcpTags`, such as this response's nonce. `false` leaves it out. */
  page?: false | PageOptions | ((req: Req, res: Res) => PageOptions);
}

/**
 * Mounts the server in Express, Connect or `node:http`, with or without a body parser in front.
 * `authenticate` gets `req` as its second argument, and templates get `res.locals.webMcpTags`.
 *
 * @example
 * app.use(session({ ... }));
 * app.use(webMcpMiddleware(webMcp));
 * app.get("/", (req, res) => res.send(`<head>${res.locals.webMcpTags}</head>`));
 */
export function webMcpMiddleware<
  TUser extends User,
  TContext,
  Req extends IncomingMessage = IncomingMessage,
  Res extends ServerResponse = ServerResponse,
>(
  webMcp: WebMcpServer<TUser, TContext>,
  { page }: NodeMiddlewareOptions<Req, Res> = {},
): (req: Req, res: Res, next?: (error?: unknown) => void) => void {
  const { router, passedOn, report } = webMcp[INTERNALS];

  async function addTags(req: Req, res: Res & { locals?: Record<string, unknown> }) {
    if (page === false) return;
    res.locals ??= {};
    res.locals.webMcpTags = "";
    if (!mayBePage(req)) return;
    try {
      const options = typeof page === "function" ? page(req, res) : page;
      res.locals.webMcpTags = await webMcp.pageTags(req, options);
    } catch (error) {
      // The app's page still works without its tools.
      report(error);
    }
  }

  async function respond(req: Req, res: Res, answer: ReturnType<typeof router.match>) {
    try {
      if (!answer) throw notFound("route");
      await sendReply(req, res, await answer(nodeVisit(req, res)));
    } catch (error) {
      const refusal = asRefusal(error, report);
      // Middleware in front, such as a timeout, may have answered meanwhile.
      if (!res.headersSent) await sendReply(req, res, refusalReply(refusal));
    }
  }

  return (req, res, next) => {
    // Firefox allows WebMCP only in a document that asks for an agent cluster of its own.
    if (!res.hasHeader("origin-agent-cluster")) res.setHeader("origin-agent-cluster", "?1");
    const answer = router.match(urlOf(req));
    if (answer || !next) {
      void respond(req, res, answer);
    } else {
      passedOn.set(req, () => nodeVisit(req, res));
      void addTags(req, res).then(() => next());
    }
  };
}

/** Spares a browser's images, scripts and API calls the cost of `authenticate`. */
function mayBePage({ headers }: IncomingMessage): boolean {
  const { accept = "*/*" } = headers;
  return accept.includes("text/html") || (accept === "*/*" && !headers["sec-fetch-dest"]);
}
