import { OUTCOME_HEADER } from "@x/webmcp-core";
import { ANTIFORGERY_HEADER } from "../access/antiforgery.ts";
import { crossOrigin, type OriginPolicy } from "../access/origin-policy.ts";
import type { Addresses } from "./addresses.ts";
import { asRefusal, emptyReply, Refused, type Reply, refusalReply } from "./reply.ts";
import type { Visit } from "./visit.ts";

type Handler<TContext> = (visit: Visit<TContext>, ...params: string[]) => Promise<Reply> | Reply;

export interface Route<TContext> {
  /** Matches what follows the prefix. Its groups become the handler's parameters. */
  path: RegExp;
  methods: Partial<Record<"GET" | "POST" | "DELETE", Handler<TContext>>>;
  /** It holds nothing of any user's, or checks the origin itself. */
  skipsOriginCheck?(request: Request): boolean;
}

export interface Router<TContext> {
  /** The function that answers this address, if it is one of ours. That function never rejects. */
  match(url: string): ((visit: Visit<TContext>) => Promise<Reply>) | undefined;
}

interface RouterParts {
  addresses: Addresses;
  origins: OriginPolicy;
  report(error: unknown): void;
}

export function createRouter<TContext>(
  routes: readonly Route<TContext>[],
  { addresses, origins, report }: RouterParts,
): Router<TContext> {
  async function answer(route: Route<TContext>, params: string[], visit: Visit<TContext>) {
    const { request } = visit;
    const standing = route.skipsOriginCheck?.(request) ? "own" : origins.standingOf(request);
    let reply: Reply;
    try {
      if (standing === "foreign") throw crossOrigin();
      reply = await dispatch(route, params, visit);
    } catch (error) {
      reply = refusalReply(asRefusal(error, report));
    }
    return standing === "allowed" ? withCors(reply, request) : reply;
  }

  return {
    match(url) {
      const path = addresses.routeOf(url);
      if (path === undefined) return undefined;
      for (const route of routes) {
        const found = route.path.exec(path);
        if (found) return (visit) => answer(route, found.slice(1), visit);
      }
      return undefined;
    },
  };
}

function dispatch<TContext>(
  { methods }: Route<TContext>,
  params: string[],
  visit: Visit<TContext>,
) {
  const { method, headers } = visit.request;
  const name = method === "HEAD" ? "GET" : method;
  const handler = Object.hasOwn(methods, name) && methods[name as keyof typeof methods];
  if (handler) return handler(visit, ...params.map(decodeParam));

  const allow = Object.keys(methods).join(", ");
  if (method !== "OPTIONS") throw new Refused("method_not_allowed", `Use ${allow}.`, { allow });
  // A browser heeds these only beside the headers that an allowed origin gets.
  return emptyReply({
    allow,
    "access-control-allow-methods": allow,
    "access-control-allow-headers":
      headers.get("access-control-request-headers") ?? `content-type, ${ANTIFORGERY_HEADER}`,
    "access-control-max-age": "600",
  });
}

function decodeParam(param: string): string {
  try {
    return param.includes("%") ? decodeURIComponent(param) : param;
  } catch {
    // Nothing has such a name, so the route answers as it does for any unknown one.
    return param;
  }
}

function withCors(reply: Reply, request: Request): Reply {
  const headers = {
    ...reply.headers,
    "access-control-allow-origin": request.headers.get("origin") ?? "",
    "access-control-allow-credentials": "true",
    "access-control-expose-headers": OUTCOME_HEADER,
    vary: "Origin",
  };
  return { ...reply, headers };
}
