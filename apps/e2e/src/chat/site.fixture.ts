import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { bundle } from "../support/bundle.ts";
import { serve } from "../support/serve.ts";
import { startServerProcess } from "../support/server-process.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const pageScript = bundle('import "../chat/page.fixture.ts";');

/** Server processes behind a balancer that gives chat runs to each in turn. It ends with the test. */
export async function startSite({ nodeCount = 1, blocksSockets = false, ...options } = {}) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "page.js"), await pageScript);
  writeFileSync(join(folder, "notes"), "");

  async function startNode() {
    const { url, kill } = await startServerProcess(new URL("node.fixture.ts", import.meta.url), {
      args: [JSON.stringify({ folder, ...options })],
    });
    return { port: Number(new URL(url).port), kill };
  }
  const nodes = await Promise.all(Array.from({ length: nodeCount }, startNode));
  const sockets = new Set();
  const answers = new Set();
  let runs = 0;

  const balancer = await serve((incoming, response) => {
    const { method, url: path, headers } = incoming;
    const { port } = nodes[method === "POST" ? runs++ % nodes.length : 0];
    const forwarded = request({ host: "127.0.0.1", port, method, path, headers }, (answer) => {
      answer.on("error", () => response.destroy());
      answers.add(answer);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () =>
      response.headersSent ? response.destroy() : response.writeHead(502).end(),
    );
    incoming.pipe(forwarded);
  });
  balancer.server.on("upgrade", ({ url, headers }, socket) => {
    if (blocksSockets) return socket.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(nodes[0].port, "127.0.0.1");
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ]) {
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
    sockets.add(socket);
    answers.add(upstream);
  });

  const dropSockets = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    dropSockets();
    balancer.close();
  });

  const notes = () => readFileSync(join(folder, "notes"), "utf8").split("\n");
  return {
    origin: balancer.origin,
    notes,
    count: (line) => notes().filter((note) => note === line).length,
    ssePosts: () => runs,
    /** Lets the slow model step and the slow server tool finish. */
    release: () => writeFileSync(join(folder, "released"), ""),
    dropSockets,
    /** Stops passing on what the server sends, until the function that it gives is called. */
    stall() {
      for (const answer of answers) answer.pause();
      return () => {
        for (const answer of answers) answer.resume();
      };
    },
    async killAndRestart() {
      await nodes[0].kill();
      nodes[0] = await startNode();
    },
  };
}
