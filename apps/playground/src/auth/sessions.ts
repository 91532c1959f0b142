import { hash } from "node:crypto";
import { randomId } from "@x/webmcp-core";
import type { Context } from "hono";
import { deleteCookie, setCookie } from "hono/cookie";
import { parse } from "hono/utils/cookie";
import type { Database } from "../data/database.ts";
import { type DemoUser, findUser } from "./users.ts";

const COOKIE = "playground_session";
const LIFETIME_SECONDS = 7 * 24 * 60 * 60;

export interface Session {
  user: DemoUser;
  /** The shop's own antiforgery token. The WebMCP endpoints issue and check theirs themselves. */
  csrfToken: string;
}

export type Sessions = ReturnType<typeof createSessions>;

export function createSessions(database: Database) {
  const records = database.collection<{ userId: string; csrfToken: string }>("session");
  // Only a hash is stored, so a copy of the database signs nobody in.
  const keyFor = (id = "") => hash("sha256", id);
  const keyOf = (request: Request) =>
    keyFor(parse(request.headers.get("cookie") ?? "", COOKIE)[COOKIE]);

  return {
    find(request: Request): Session | undefined {
      const record = records.get(keyOf(request));
      const user = findUser(record?.userId);
      return record && user && { user, csrfToken: record.csrfToken };
    },

    start(c: Context, user: DemoUser): void {
      records.delete(keyOf(c.req.raw));
      const id = randomId();
      const expiresAt = Date.now() + LIFETIME_SECONDS * 1000;
      records.set(keyFor(id), { userId: user.id, csrfToken: randomId() }, expiresAt);
      // A site on HTTPS adds `secure: true`.
      setCookie(c, COOKIE, id, { httpOnly: true, sameSite: "Lax", maxAge: LIFETIME_SECONDS });
    },

    end(c: Context): void {
      records.delete(keyOf(c.req.raw));
      deleteCookie(c, COOKIE);
    },
  };
}
