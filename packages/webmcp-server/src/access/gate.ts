import type { User } from "@x/webmcp-core";
import { Refused } from "../http/reply.ts";
import type { Visit } from "../http/visit.ts";
import type { WebMcpServerOptions } from "../options.ts";
import { ANTIFORGERY_HEADER, type Antiforgery } from "./antiforgery.ts";

export interface Admission<TUser> {
  user: TUser;
  /** When the request's token runs out, in epoch milliseconds. */
  expiresAt: number;
}

export interface Gate<TUser extends User, TContext> {
  canUse(user: TUser): Promise<boolean>;
  /** The user, if one is signed in and may use the server. */
  userOf(visit: Visit<TContext>): Promise<TUser | null>;
  /** For requests that only read: refuses all but such a user. */
  admit(visit: Visit<TContext>): Promise<TUser>;
  /** For all other requests: also wants that user's antiforgery token. */
  admitWithToken(visit: Visit<TContext>): Promise<Admission<TUser>>;
}

export function createGate<TUser extends User, TContext>(
  { authenticate, canUse }: WebMcpServerOptions<TUser, TContext>,
  antiforgery: Antiforgery,
): Gate<TUser, TContext> {
  if (typeof authenticate !== "function") {
    throw new TypeError("Pass authenticate: a function from a request to its user, or to null.");
  }
  const mayUse = async (user: TUser) => !canUse || Boolean(await canUse(user));

  async function admit({ request, context }: Visit<TContext>): Promise<TUser> {
    const user = checkUser(await authenticate(request, context));
    if (!user) throw new Refused("unauthenticated", "Sign in first.");
    if (canUse && !(await canUse(user))) throw forbidden();
    return user;
  }

  return {
    canUse: mayUse,
    async userOf({ request, context }) {
      const user = checkUser(await authenticate(request, context));
      return user && (await mayUse(user)) ? user : null;
    },
    admit,
    async admitWithToken(visit) {
      const user = await admit(visit);
      const token = visit.request.headers.get(ANTIFORGERY_HEADER);
      return { user, expiresAt: await antiforgery.verify(token, user.id) };
    },
  };
}

/** Tokens and threads belong to an id, so users without one would share them. */
export function checkUser<TUser extends User>(user: TUser | null | undefined): TUser | null {
  if (!user) return null;
  const isId = typeof user.id === "string" ? user.id !== "" : Number.isSafeInteger(user.id);
  if (isId) return user;
  throw new TypeError(
    "authenticate must give null or a user whose id is a string that is not empty. " +
      "For any other kind, give { ...user, id: String(user.id) }.",
  );
}

export function forbidden(): Refused {
  return new Refused("forbidden", "This account may not use this feature.");
}
