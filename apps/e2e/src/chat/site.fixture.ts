import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { bundle } from "../support/bundle.ts";
import { serve } from "../support/serve.ts";

const pageScript = bundle('import "../chat/page.fixture.ts";');

/** Server processes behind a balancer that gives chat runs to each in turn. It ends with the test. */
export async function startSite({ nodeCount = 1, blocksSockets = false, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "webmcp-chat-"));
  writeFileSync(join(folder, "page.js"), await pageScript);
  writeFileSync(join(folder, "notes"), "");

  async function startNode() {
    const child = fork(
      join(import.meta.dirname, "node.fixture.ts"),
      [JSON.stringify({ folder, ...options })],
      {
        execArgv: ["--no-warnings"],
      },
    );
    const [port] = await once(child, "message");
    return { child, port };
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

  async function kill({ child }) {
    child.kill("SIGKILL");
    await once(child, "exit");
  }
  const dropSockets = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(async () => {
    dropSockets();
    balancer.close();
    await Promise.all(nodes.map(kill));
    rmSync(folder, { recursive: true });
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
      await kill(nodes[0]);
      nodes[0] = await startNode();
    },
  };
}

export async function openTab(browser, site, transport = "auto") {
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  await context.addInitScript((value) => localStorage.setItem("transport", value), transport);
  await context.addCookies([{ name: "user", value: "first", url: site.origin }]);
  const page = await context.newPage();
  await page.goto(site.origin);
  return chatIn(page);
}

export function chatIn(page) {
  // The page may be in the middle of a navigation.
  const state = () => page.evaluate(() => chat.getSnapshot()).catch(() => ({ items: [] }));
  async function until(holds) {
    let found;
    const look = async () => {
      found = await state();
      return holds(found) || found;
    };
    await expect.poll(look).toBe(true);
    return found;
  }
  const tab = {
    page,
    state,
    until,
    say: (text) => page.evaluate((text) => chat.send(text), text),
    async allow() {
      const { items } = await until(({ activity }) => activity === "asking");
      const { id } = items.find(({ state }) => state === "asking").approval;
      await page.evaluate((id) => chat.answer(id, "allow"), id);
    },
    /** The model's last words, once the turn is over. */
    async answer() {
      const isOver = ({ activity, items }) =>
        activity === "idle" && items.at(-1)?.kind === "assistant";
      return (await until(isOver)).items.at(-1).text;
    },
    ask: (text) => tab.say(text).then(tab.answer),
  };
  return tab;
}
