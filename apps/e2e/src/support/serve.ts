import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** Starts an HTTP server on a free loopback port. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    server,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Serves HTML and `.js` files from a path-to-text record, which a test may keep adding to. */
export function serveFiles(files: Record<string, string>, headers = {}) {
  return serve((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(path in files ? 200 : 404, {
      "content-type": `${type}; charset=utf-8`,
      ...headers,
    });
    response.end(files[path]);
  });
}
