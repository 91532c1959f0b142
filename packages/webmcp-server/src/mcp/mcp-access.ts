import type { User } from "@x/webmcp-core";
import { checkUser } from "../access/gate.ts";
import { crossOrigin, readOrigins, requestedOrigin } from "../access/origin-policy.ts";
import { Refused } from "../http/reply.ts";
import type { Awaitable } from "../options.ts";

export type McpAccessOptions<TUser extends User> = {
  /** Origins that may send an `Origin` header. MCP clients outside a browser send none. */
  allowedOrigins?: readonly string[];
} & (
  | {
      /** The user that a bearer token stands for, or null. It sees no cookie, nor anything else. */
      authenticate: (bearerToken: string) => Awaitable<TUser | null | undefined>;
      /** Where the OAuth protected-resource metadata is, for clients that sign in by themselves. */
      resourceMetadataUrl?: string;
      public?: never;
    }
  | {
      /** Lets anyone call, as this user. `true` is the user `{ id: "webmcp:anonymous" }`. */
      public: TUser | (User extends TUser ? true : never);
      authenticate?: never;
    }
);

const BEARER = /^Bearer +(\S+)$/i;
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Gives a function that finds a request's user, or refuses it. */
export function createMcpAccess<TUser extends User>(
  options: McpAccessOptions<TUser>,
): (request: Request) => Promise<TUser> {
  const allowed = new Set(readOrigins("allowedOrigins", options.allowedOrigins ?? []));
  const userOf = readCredentials(options);

  return async (request) => {
    // Matching the Host header is not enough here: under DNS rebinding, a hostile page's does.
    const origin = request.headers.get("origin");
    if (origin !== null && !allowed.has(origin)) {
      if (!LOOPBACK.test(origin) || origin !== requestedOrigin(request)) throw crossOrigin();
    }
    return userOf(request);
  };
}

function readCredentials<TUser extends User>(
  options: McpAccessOptions<TUser>,
): (request: Request) => Awaitable<TUser> {
  if (Boolean(options.authenticate) === Boolean(options.public)) {
    throw new TypeError(
      "Give createMcpEndpoint either authenticate, which checks a bearer token, or public: true.",
    );
  }
  if (!options.authenticate) {
    const guest = (options.public === true ? { id: "webmcp:anonymous" } : options.public) as TUser;
    if (typeof guest.id !== "string") throw new TypeError("public must be true, or a user.");
    return () => guest;
  }

  const { authenticate, resourceMetadataUrl: url } = options;
  const metadata = url ? `, resource_metadata="${new URL(url).href}"` : "";
  return async ({ headers }) => {
    const token = BEARER.exec(headers.get("authorization") ?? "")?.[1];
    const user = token && checkUser(await authenticate(token));
    if (user) return user;
    const error = token ? ', error="invalid_token"' : "";
    throw new Refused("unauthenticated", "Send a valid bearer token in the Authorization header.", {
      "www-authenticate": `Bearer realm="mcp"${error}${metadata}`,
    });
  };
}
