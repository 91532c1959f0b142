import { serve } from "../../../e2e/src/support/serve.ts";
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
  const { origin, close } = await serve((request, response) => {
    const page = pages[Number(request.url?.slice(1))];
    response.writeHead(page ? 200 : 404, { ...HEADERS, ...headers }).end(page);
  });
  onCleanup(close);
  return (html: string | Buffer) => `${origin}/${pages.push(html) - 1}`;
}
