import { randomUUID } from "node:crypto";
import { json, Router } from "express";
import { daybookSchema, type Session } from "../daybook.ts";
import type { Daybooks } from "./daybooks.ts";

declare module "express-session" {
  interface SessionData {
    userId: string;
  }
}

/** The app's own API, which knows nothing of WebMCP. */
export function appRoutes(daybooks: Daybooks, modelLabel: string): Router {
  const routes = Router();

  routes.get("/session", (req, res) => {
    const { userId } = req.session;
    const session: Session | null = userId
      ? { userId, daybook: daybooks.read(userId), modelLabel }
      : null;
    res.set("cache-control", "no-store").json(session);
  });

  // PUT and DELETE, because no other site can send those without asking first.
  routes.put("/session", (req, res, next) => {
    req.session.regenerate((error) => {
      if (error) return next(error);
      req.session.userId = randomUUID();
      res.sendStatus(204);
    });
  });

  routes.delete("/session", (req, res, next) => {
    req.session.destroy((error) => (error ? next(error) : res.sendStatus(204)));
  });

  routes.put("/daybook", json(), (req, res) => {
    const { userId } = req.session;
    if (!userId) return res.sendStatus(401);
    const { data } = daybookSchema.safeParse(req.body);
    if (!data) return res.sendStatus(400);
    daybooks.write(userId, data);
    res.sendStatus(204);
  });

  return routes;
}
