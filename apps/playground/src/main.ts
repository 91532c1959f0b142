import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { createAdaptorServer, type ServerType } from "@hono/node-server";
import { errorMessage } from "@x/webmcp-core";
import { attachChatSocket } from "@x/webmcp-server/node";
import { createApp } from "./app.ts";
import { chooseModel } from "./model/choose-model.ts";
import { createServices } from "./services.ts";

const USUAL_PORT = 4400;

async function main(env: NodeJS.ProcessEnv): Promise<void> {
  // Package managers differ in whether they pass on the `--` of `npm run demo -- --native`.
  const args = process.argv.slice(2).filter((argument) => argument !== "--");
  const { native } = parseArgs({ args, options: { native: { type: "boolean" } } }).values;
  const port = readPort(env.PORT?.trim());
  const dataDir = resolve(env.DATA_DIR || join(import.meta.dirname, "../.data"));
  const choice = await chooseModel(env);
  const services = await createServices({ dataDir, redisUrl: env.REDIS_URL?.trim(), ...choice });

  const server = createAdaptorServer({ fetch: createApp(services) });
  attachChatSocket(server, services.webMcp);
  const url = await listen(server, port ?? USUAL_PORT).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port === undefined) return listen(server, 0);
    throw new Error(`Port ${port} is in use. Set PORT to another, or to 0 for any free one.`);
  });
  console.log(`The playground is at ${url}\nModel: ${choice.label}\nData:  ${dataDir}`);

  if (native) {
    const { openNativeBrowser } = await import("./native-browser.ts");
    openNativeBrowser(url, join(dataDir, "chromium"));
  }
}

function readPort(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error("PORT must be a number from 0 to 65535.");
}

/** On loopback only, because anyone who reaches the demo can sign in. */
async function listen(server: ServerType, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

main(process.env).catch((error) => {
  console.error(`The playground could not start. ${errorMessage(error)}`);
  process.exit(1);
});
