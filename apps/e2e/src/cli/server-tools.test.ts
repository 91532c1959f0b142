import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { webMcpMiddleware } from "@x/webmcp-server/node";
import { afterAll, describe, expect, test } from "vitest";
import { serve } from "../support/serve.ts";
import { createCli, WITHOUT_NATIVE } from "./cli.fixture.ts";

const hangs = defineTool({
  name: "hangs",
  description: "Never answers.",
  timeoutMs: 5,
  execute: () => new Promise(() => {}),
});
const middleware = webMcpMiddleware(
  createWebMcpServer({
    secret: "a-secret-of-at-least-32-characters",
    authenticate: () => ({ id: "shopper" }),
    tools: [hangs],
    expose: "all",
    scripts,
    onError: () => {},
  }),
);
const site = await serve((request, response) =>
  middleware(request, response, () => response.end(`<!doctype html>${response.locals.webMcpTags}`)),
);
afterAll(site.close);

describe.each([
  ["native", {}],
  ["polyfill", WITHOUT_NATIVE],
])("on a %s page", (_, env) => {
  const cli = createCli(env);

  test("a tool that timed out on the server is unknown, not failed", async () => {
    await cli.json("open", site.origin);
    await cli.json("list", "hangs", "--wait");
    expect((await cli.invoke("hangs")).data).toMatchObject({ outcomeUnknown: true });
  });
});
