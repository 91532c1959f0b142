import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { timingSafeEqual } from "hono/utils/buffer";
import type { Session, Sessions } from "./sessions.ts";

export const CSRF_FIELD = "csrf_token";
const CSRF_HEADER = "x-csrf-token";

export type SignedIn = { Variables: { session: Session } };

/** Lets through a signed-in user, and for anything but a read, only with the session's token. */
export function requireSession(sessions: Sessions) {
  return createMiddleware<SignedIn>(async (c, next) => {
    const session = sessions.find(c.req.raw);
    if (!session) throw new HTTPException(401, { message: "You are signed out. Sign in first." });
    if (c.req.method !== "GET" && c.req.method !== "HEAD") {
      const token =
        c.req.header(CSRF_HEADER) ?? (await c.req.formData().catch(() => null))?.get(CSRF_FIELD);
      if (typeof token !== "string" || !(await timingSafeEqual(token, session.csrfToken))) {
        const message =
          "This page is out of date, so nothing was changed. Reload it and try again.";
        throw new HTTPException(403, { message });
      }
    }
    c.set("session", session);
    await next();
  });
}

export const requireAdmin = createMiddleware<SignedIn>(async (c, next) => {
  if (!c.var.session.user.isAdmin) {
    throw new HTTPException(403, { message: "Only the admin can open the settings." });
  }
  await next();
});
