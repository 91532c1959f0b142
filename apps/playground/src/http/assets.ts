import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { every } from "hono/combine";
import { etag } from "hono/etag";

/** The build puts the scripts, styles and pictures in `public`, beside the server's own file. */
export const serveAssets = every(
  etag(),
  (c, next) => {
    c.header("Cache-Control", "no-cache");
    return next();
  },
  serveStatic({
    root: join(import.meta.dirname, "public"),
    rewriteRequestPath: (path) => path.slice("/assets".length),
  }),
);
