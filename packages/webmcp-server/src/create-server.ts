import type { PageConfig, User } from "@x/webmcp-core";
import { createAntiforgery } from "./access/antiforgery.ts";
import { createGate } from "./access/gate.ts";
import { createOriginPolicy } from "./access/origin-policy.ts";
import { chatRoutes } from "./chat/chat-routes.ts";
import { createChatRuns } from "./chat/chat-runs.ts";
import { createSocketChecks } from "./chat/socket-checks.ts";
import { readAddresses } from "./http/addresses.ts";
import { notFound, refusalReply, toResponse } from "./http/reply.ts";
import { createRouter } from "./http/router.ts";
import { type Visit, visitOf } from "./http/visit.ts";
import { INTERNALS, type Internals } from "./internals.ts";
import { readLimits } from "./limits.ts";
import type { WebMcpServerOptions } from "./options.ts";
import type { PageOptions } from "./page/page-options.ts";
import { createPages } from "./page/pages.ts";
import { scriptRoute } from "./page/script-route.ts";
import { createCallTool } from "./tools/call-tool.ts";
import { createCatalog } from "./tools/catalog.ts";
import { readExpose } from "./tools/selection.ts";
import { toolRoutes } from "./tools/tool-routes.ts";

/** A `Request`, or the Node or Express request that `webMcpMiddleware` has passed on. */
type PageRequest = Request | { rawHeaders: string[] };

type PageRequestOptions<TContext> = PageOptions & {
  /** The second argument of `authenticate`. Behind `webMcpMiddleware` it is found by itself. */
  context?: TContext;
};

export interface WebMcpServer<TUser extends User = User, TContext = unknown> {
  /** Answers every HTTP route. `context` goes to `authenticate`. */
  fetch(request: Request, context?: TContext): Promise<Response>;
  /** What a page needs to reach this server, or null when nobody who may use it is signed in. */
  pageConfig(
    request: PageRequest,
    options?: PageRequestOptions<TContext>,
  ): Promise<PageConfig | null>;
  /** The HTML for the page's `<head>`: the config and the scripts. It is for this user only. */
  pageTags(request: PageRequest, options?: PageRequestOptions<TContext>): Promise<string>;
  readonly [INTERNALS]: Internals<TUser, TContext>;
}

/**
 * Publishes tools, and a chat, to the pages of signed-in users. It throws for a bad option.
 *
 * @example
 * const webMcp = createWebMcpServer({
 *   secret: process.env.WEBMCP_SECRET,
 *   authenticate: (request) => sessions.userOf(request),
 *   tools: [findOrder],
 *   expose: ["orders.find"],
 *   scripts,
 * });
 */
export function createWebMcpServer<TUser extends User = User, TContext = unknown>(
  options: WebMcpServerOptions<TUser, TContext>,
): WebMcpServer<TUser, TContext> {
  const { chat, scripts, waitUntil, onError = console.error } = options;
  const report = (error: unknown) => {
    (async () => onError(error))().catch((failure) => console.error(error, failure));
  };
  const limits = readLimits(options.limits);
  const addresses = readAddresses(options);
  const origins = createOriginPolicy(options.allowedOrigins, addresses.publicOrigin);
  const antiforgery = createAntiforgery(options.secret, limits.tokenLifetimeMs);
  const gate = createGate(options, antiforgery);
  const { canUse } = gate;

  const exposed = readExpose<TUser>(options.expose);
  const catalog = createCatalog<TUser>(options, report);
  const callTool = createCallTool(catalog, limits, report);
  const runs = chat && createChatRuns({ chat, catalog, callTool, exposed, canUse, limits, report });
  const socketChecks = createSocketChecks(gate, origins);
  const hasSocket = () => internals.socketServers > 0;
  const pages = createPages({ options, addresses, origins, gate, antiforgery, hasSocket });

  const routes = [
    ...toolRoutes({ gate, catalog, callTool, exposed, limits }),
    ...(runs ? chatRoutes({ chat, runs, gate, socketChecks, limits, waitUntil }) : []),
    ...(scripts ? [scriptRoute(scripts)] : []),
    pages.configRoute,
  ];
  const router = createRouter(routes, { addresses, origins, report });

  const internals: Internals<TUser, TContext> = {
    addresses,
    limits,
    router,
    catalog,
    callTool,
    runs,
    socketChecks,
    passedOn: new WeakMap(),
    socketServers: 0,
    canUse,
    report,
  };

  function pageVisit(request: PageRequest, context: TContext | undefined): Visit<TContext> {
    const visit = internals.passedOn.get(request)?.();
    if (visit) return context === undefined ? visit : { ...visit, context };
    if (!("rawHeaders" in request)) return visitOf(request, context as TContext);
    throw new TypeError("Mount webMcpMiddleware(webMcp) before the route that renders this page.");
  }

  return {
    async fetch(request, context) {
      const answer = router.match(request.url);
      if (!answer) return toResponse(refusalReply(notFound("route")));
      return toResponse(await answer(visitOf(request, context as TContext)));
    },
    pageConfig: async (request, page) => pages.config(pageVisit(request, page?.context), page),
    pageTags: async (request, page) => pages.tags(pageVisit(request, page?.context), page),
    [INTERNALS]: internals,
  };
}
