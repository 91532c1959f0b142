import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { pipeline, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { LIMITS, SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX } from "@x/webmcp-core";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import WebSocket from "ws";
import { startServerProcess } from "../support/server-process.ts";

const HEAP_MB = 64;
const MEGABYTE = " ".repeat(2 ** 20);

const { url: origin } = await startServerProcess(
  new URL("server-process.fixture.ts", import.meta.url),
  {
    execArgv: [`--max-old-space-size=${HEAP_MB}`],
    until: afterAll,
  },
);
const base = `${origin}/api/ai/webmcp`;
const { antiforgeryToken } = await (await fetch(`${base}/config`)).json();

/** Sends the chunks with no declared length, and stops when the answer comes. */
async function post(path: string, chunks: string[]) {
  const headers = { "content-type": "application/json", "x-webmcp-token": antiforgeryToken };
  // Asked to close, Node cuts the connection as it answers, which a client still writing may miss.
  const agent = new Agent({ keepAlive: true });
  const outgoing = request(base + path, { method: "POST", headers, agent });
  pipeline(Readable.from(chunks), outgoing, () => {});
  const [response] = await once(outgoing, "response");
  const answer = await text(response);
  agent.destroy();
  return answer;
}

/** Sends the chunks as one frame. Answers the frame that ends the run, or the close code. */
async function sendFrame(chunks: string[]) {
  const protocols = [SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX + antiforgeryToken];
  const socket = new WebSocket(`${base}/chat`, protocols, { origin });
  await once(socket, "open");
  const { promise, resolve } = Promise.withResolvers();
  socket.on("close", (code) => resolve(`closed with ${code}`));
  socket.on("message", (frame) => /RUN_(ERROR|FINISHED)/.test(frame) && resolve(`${frame}`));
  for (const [index, chunk] of chunks.entries()) {
    await new Promise((sent) => socket.send(chunk, { fin: index === chunks.length - 1 }, sent));
  }
  return promise.finally(() => socket.terminate());
}

const invoke = (chunks: string[]) => post("/tools/ping/invoke", chunks);
const chat = (chunks: string[]) => post("/chat", chunks);

const input = (value: string) => `{"value":${value}}`;
const run = (state: string) =>
  `{"threadId":"${randomUUID()}","runId":"r","state":${state},` +
  '"messages":[{"role":"user","id":"m","content":"Hello"}]}';

/** Nests as deep as fits in `bytes`, with room left for the envelope. */
function nested(open: string, close: string, bytes: number) {
  const depth = Math.floor((bytes - 200) / (open + close).length);
  return `${open.repeat(depth)}0${close.repeat(depth)}`;
}

afterEach(async () => {
  expect(await invoke([input("0")])).toContain("pong");
  expect(await chat([run("0")])).toContain("Still here.");
  expect(await sendFrame([run("0")])).toContain("RUN_FINISHED");
});

describe.each([
  ["an invoke body", invoke, input, LIMITS.invokeBodyBytes],
  ["a chat body", chat, run, LIMITS.chatFrameBytes],
  ["a socket frame", sendFrame, run, LIMITS.chatFrameBytes],
])("%s is refused, and the server goes on", (_, send, wrap, maxBytes) => {
  test("when it is twice the size of the heap", async () => {
    const chunks = [wrap("0"), ...Array(HEAP_MB * 2).fill(MEGABYTE)];
    expect(await send(chunks)).toMatch(/too_large|closed with 1009/);
  });

  test.each([10_000, 599_000, maxBytes].filter((bytes) => bytes <= maxBytes))(
    "when it is %i bytes of nesting",
    async (bytes) => {
      const refusal = /nests more than|too_large|closed with 1009/;
      expect(await send([wrap(nested("[", "]", bytes))])).toMatch(refusal);
      expect(await send([wrap(nested('{"]":', "}", bytes))])).toMatch(refusal);
    },
  );
});

test("a chat frame that is shallow, and all objects, is refused too", async () => {
  const frame = run(`[${"{},".repeat(1_300_000)}0]`);
  expect(await chat([frame])).toContain("more than 300000 objects and arrays");
  expect(await sendFrame([frame])).toBe("closed with 1009");
});
