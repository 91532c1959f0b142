import { once } from "node:events";
import { createServer } from "node:http";
import { SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX } from "@x/webmcp-core";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { createWebMcpServer, defineTool } from "./index.ts";

export const PREFIX = "/api/ai/webmcp";
export const SECRET = "a-secret-for-tests-that-is-long-enough";
export const SCRIPTS = {
  version: "v2",
  files: { "webmcp.js": "// é", "chunk-AB12.js": "// chunk" },
};

export const echo = defineTool({
  name: "echo",
  description: "Answers its input.",
  inputSchema: { type: "object", properties: { text: { type: "string" } } },
  annotations: { readOnlyHint: true },
  execute: (input) => input,
});

export function toolThat(execute, more = {}) {
  return defineTool({ name: "work", description: "Does some work.", execute, ...more });
}

/** A chat whose runs start, do `work` and finish. It keeps each run's request. */
export function chatThat(work = (_request): unknown => undefined) {
  const requests = [];
  return {
    requests,
    async run(request) {
      const { threadId, runId } = request.input;
      requests.push(request);
      request.emit({ type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" });
      await work(request);
      request.emit({ type: "RUN_FINISHED", threadId, runId, outcome: { type: "success" } });
    },
    listThreads: async (user) => [{ id: `${user.id}-thread` }],
    deleteThread: async (user, id) => id === `${user.id}-thread`,
  };
}

/** A server whose users sign in with the cookie `user=<id>`. It collects what `onError` gets. */
export function testServer(options = {}) {
  const errors = [];
  const webMcp = createWebMcpServer({
    secret: SECRET,
    authenticate(request) {
      const id = /user=(\w+)/.exec(request.headers.get("cookie") ?? "")?.[1];
      return id ? { id } : null;
    },
    tools: [echo],
    expose: "all",
    onError: (error) => errors.push(error),
    ...options,
  });
  const send = (path, init) => webMcp.fetch(new Request(`http://shop.test${path}`, init));
  return { webMcp, errors, send, signIn: (id = "shopper") => signIn(send, `user=${id}`) };
}

/** A page of the user with this cookie: it has fetched its config, and sends its token. */
export async function signIn(send, cookie = "user=shopper") {
  const config = await (await send(`${PREFIX}/config`, { headers: { cookie } })).json();
  const headers = { cookie, "x-webmcp-token": config?.antiforgeryToken ?? "" };
  const request = (method, path, body?, more = {}) =>
    send(PREFIX + path, {
      method,
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: "half",
      ...more,
      headers: { "content-type": "application/json", ...headers, ...more.headers },
    });
  const invoke = (name, body = {}, more = {}) =>
    request("POST", `/tools/${name}/invoke`, body, more);
  return {
    config,
    headers,
    request,
    invoke,
    async call(name, input = {}) {
      const { content, isError } = await (await invoke(name, input)).json();
      return { text: content[0].text, isError };
    },
    async toolNames() {
      return (await (await request("GET", "/tools")).json()).tools.map((tool) => tool.name);
    },
    run: (input = {}, more = {}) => request("POST", "/chat", frame(input), more),
  };
}

export function frame(more = {}) {
  return { threadId: "t1", runId: "r1", messages: [], ...more };
}

export async function refusalOf(answer) {
  const response = await answer;
  return [response.status, (await response.json()).code];
}

export async function eventsOf(answer) {
  const blocks = (await (await answer).text()).split("\n\n");
  return blocks.filter((b) => b.startsWith("data: ")).map((b) => JSON.parse(b.slice(6)));
}

/** Listens on a free loopback port until the test ends. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { server, origin, send: (path, init?) => fetch(origin + path, init) };
}

/** Opens a page's chat socket. A refused upgrade rejects with its status and code. */
export async function openSocket(origin, { headers }, options = {}) {
  const protocols = [SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX + headers["x-webmcp-token"]];
  const socket = new WebSocket(`${origin}${PREFIX}/chat`, options.protocols ?? protocols, {
    origin,
    headers: { cookie: headers.cookie },
    ...options,
  });
  const frames = [];
  const closed = new Promise((resolve) => socket.on("close", resolve));
  socket.on("message", (data) => frames.push(JSON.parse(data)));
  onTestFinished(() => socket.terminate());
  await new Promise((resolve, reject) => {
    socket.on("open", resolve).on("error", reject);
    socket.on("unexpected-response", async (_request, response) => {
      reject([response.statusCode, JSON.parse((await response.toArray()).join("")).code]);
    });
  });

  let runs = 0;
  const eventsOf = (runId) => frames.filter((f) => f.runId === runId).flatMap((f) => f.events);
  /** Gives the run's events once it has ended, or the close code if the socket closes first. */
  function run(input = {}) {
    const sent = frame({ runId: `run-${++runs}`, ...input });
    socket.send(JSON.stringify(sent));
    const ended = new Promise((resolve) => {
      socket.on("message", function look() {
        const events = eventsOf(sent.runId);
        if (!/^RUN_(FINISHED|ERROR)$/.test(events.at(-1)?.type)) return;
        socket.off("message", look);
        resolve(events);
      });
    });
    return Promise.race([ended, closed]);
  }
  return { socket, frames, closed, run };
}
