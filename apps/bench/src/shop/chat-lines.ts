import { once } from "node:events";
import {
  type RunEvent,
  type ServerFrame,
  SOCKET_PROTOCOL,
  SOCKET_TOKEN_PREFIX,
} from "@x/webmcp-core";
import { WebSocket } from "ws";
import { onCleanup } from "../harness/cleanup.ts";
import type { ServerProcess } from "../harness/server-process.ts";
import { PREFIX, type Shop } from "./start-shop.ts";

/** Carries one AG-UI run to a server, and its events back. */
export type Line = (input: { runId: string; tools?: unknown }) => Promise<RunEvent[]>;

export function postLine(server: ServerProcess, path: string, headers = {}): Line {
  return async (input) => {
    const lines = (await server.request(path, headers, input)).split("\n");
    return lines
      .filter((line) => line.startsWith("data:"))
      .map((line) => JSON.parse(line.slice(5)));
  };
}

export function sseLine(shop: Shop): Line {
  return postLine(shop, `${PREFIX}/chat`, shop.session.headers);
}

/** As the chat's own client does, it sends the page's tools only when they have changed. */
export async function socketLine(shop: Shop, { token, headers } = shop.session) {
  const protocols = [SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX + token];
  const socket = new WebSocket(`${shop.origin}${PREFIX}/chat`, protocols, { headers });
  onCleanup(() => socket.terminate());
  await once(socket, "open");

  const runs = new Map<string, { events: RunEvent[]; end(): void }>();
  let sentTools: unknown;
  socket.on("message", (data) => {
    const { runId = "", events = [] }: ServerFrame = JSON.parse(String(data));
    const run = runs.get(runId);
    run?.events.push(...events);
    if (events.some(({ type }) => type === "RUN_FINISHED" || type === "RUN_ERROR")) run?.end();
  });
  socket.on("close", () => {
    for (const run of runs.values()) run.end();
  });

  const line: Line = async ({ tools, ...input }) => {
    const events: RunEvent[] = [];
    await new Promise<void>((end) => {
      runs.set(input.runId, { events, end });
      socket.send(JSON.stringify(tools === sentTools ? input : { ...input, tools }));
      sentTools = tools;
    });
    runs.delete(input.runId);
    return events;
  };
  return Object.assign(line, { socket });
}
