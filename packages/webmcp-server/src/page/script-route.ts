import { notFound } from "../http/reply.ts";
import type { Route } from "../http/router.ts";

/** Browser scripts by file name. `version` changes whenever any of them does. */
export interface Scripts {
  version: string;
  files: Record<string, string>;
}

export function scriptRoute({ version, files }: Scripts): Route<unknown> {
  if (typeof version !== "string" || !version || !files) {
    throw new TypeError('scripts must be the export of that name from "@x/webmcp-scripts".');
  }
  return {
    path: /^\/scripts\/([^/]+)\/(.+)$/,
    skipsOriginCheck: () => true,
    methods: {
      GET(_visit, askedVersion, file) {
        const body = Object.hasOwn(files, file) ? files[file] : undefined;
        if (body === undefined) throw notFound("script");
        // A page from before a deploy still gets every chunk that did not change, since a chunk's
        // name holds its hash. No cache may keep our file as another version's, though.
        const isCurrent = askedVersion === version;
        const headers = {
          "content-type": "text/javascript; charset=utf-8",
          "cache-control": isCurrent ? "public, max-age=31536000, immutable" : "no-store",
          "x-content-type-options": "nosniff",
          // `import()` from a page on another origin needs this.
          "access-control-allow-origin": "*",
        };
        return { status: 200, headers, body };
      },
    },
  };
}
