import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onCleanup } from "./cleanup.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  // An isolated page gets a clock that counts microseconds.
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** Starts a loopback server, and gives the function that puts a page on it and answers its address. */
export async function servePages(headers: Record<string, string> = {}) {
  const pages: (string | Buffer)[] = [];
  const server = createServer((request, response) => {
    const page = pages[Number(request.url?.slice(1))];
    response.writeHead(page ? 200 : 404, { ...HEADERS, ...headers }).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onCleanup(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return (html: string | Buffer) => `http://127.0.0.1:${port}/${pages.push(html) - 1}`;
}
