import { OUTCOME_HEADER, type ToolList, type User } from "@x/webmcp-core";
import type { Gate } from "../access/gate.ts";
import { parseObject } from "../http/parse-object.ts";
import { notFound, privateJson, type Reply, serverError } from "../http/reply.ts";
import type { Route } from "../http/router.ts";
import type { Visit } from "../http/visit.ts";
import type { Limits } from "../limits.ts";
import type { CallTool } from "./call-tool.ts";
import type { Catalog } from "./catalog.ts";
import type { Selection } from "./selection.ts";
import { toResult } from "./to-result.ts";

interface ToolRouteParts<TUser extends User, TContext> {
  gate: Gate<TUser, TContext>;
  catalog: Catalog<TUser>;
  callTool: CallTool<TUser>;
  exposed: Selection<TUser>;
  limits: Limits;
}

// No cache keeps the answer to a POST, and a second header would make Hono build a `Headers`.
const RESULT_HEADERS = { "content-type": "application/json" };

export function toolRoutes<TUser extends User, TContext>(
  parts: ToolRouteParts<TUser, TContext>,
): Route<TContext>[] {
  const { gate, catalog, callTool, exposed, limits } = parts;

  async function invoke(visit: Visit<TContext>, name: string): Promise<Reply> {
    const { user } = await gate.admitWithToken(visit);
    const outcome = await callTool({
      user,
      selection: exposed,
      name,
      input: parseObject(await visit.text(limits.invokeBodyBytes)),
      callId: crypto.randomUUID(),
      disconnected: visit.disconnected,
    });
    if (outcome.status === "refused") throw notFound("tool");
    if (outcome.status === "not-run") throw serverError();
    const headers =
      outcome.status === "ok"
        ? RESULT_HEADERS
        : { ...RESULT_HEADERS, [OUTCOME_HEADER]: outcome.status };
    return { status: 200, headers, body: JSON.stringify(toResult(outcome)) };
  }

  async function list(visit: Visit<TContext>): Promise<Reply> {
    const tools = await catalog.list(await gate.admit(visit), exposed);
    return privateJson({ tools: tools.map((tool) => tool.descriptor) } satisfies ToolList);
  }

  return [
    { path: /^\/tools\/([^/]+)\/invoke$/, methods: { POST: invoke } },
    { path: /^\/tools$/, methods: { GET: list } },
  ];
}
