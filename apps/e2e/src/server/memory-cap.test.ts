import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { pipeline, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { LIMITS, SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX } from "@x/webmcp-core";
import { afterAll, afterEach, expect, test } from "vitest";
import WebSocket from "ws";

const HEAP_MB = 64;
const MEGABYTE = " ".repeat(2 ** 20);

const server = fork(new URL("server-process.fixture.ts", import.meta.url), {
  execArgv: [`--max-old-space-size=${HEAP_MB}`],
});
afterAll(() => void server.kill());
const [origin] = await once(server, "message");
const base = `${origin}/api/ai/webmcp`;
const { antiforgeryToken } = await (await fetch(`${base}/config`)).json();

/** Sends the chunks with no declared length, and stops when the answer comes. */
async function post(path: string, chunks: string[]) {
  const headers = { "content-type": "application/json", "x-webmcp-token": antiforgeryToken };
  const outgoing = request(base + path, { method: "POST", headers, agent: false });
  pipeline(Readable.from(chunks), outgoing, () => {});
  const [response] = await once(outgoing, "response");
  const answer = await text(response);
  outgoing.destroy();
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

test.each([
  ["an invoke body", invoke, input, /too_large/],
  ["a chat body", chat, run, /too_large/],
  ["a socket frame", sendFrame, run, /closed with 1009/],
])("refuses %s twice the size of its heap", async (_, send, wrap, refusal) => {
  expect(await send([wrap("0"), ...Array(HEAP_MB * 2).fill(MEGABYTE)])).toMatch(refusal);
});

test.each([
  ["an invoke body", invoke, input, LIMITS.invokeBodyBytes],
  ["a chat body", chat, run, LIMITS.chatFrameBytes],
  ["a socket frame", sendFrame, run, LIMITS.chatFrameBytes],
])("refuses %s that is all nesting", async (_, send, wrap, bytes) => {
  expect(await send([wrap(nested("[", "]", bytes))])).toMatch(/levels/);
  expect(await send([wrap(nested('{"]":', "}", bytes))])).toMatch(/levels/);
});
