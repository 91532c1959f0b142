import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type CommandLine, wholeNumber } from "../command-line/parse-arguments.ts";
import { terminalSafeJson } from "../output/terminal-safe.ts";
import { success } from "../protocol/response.ts";
import { createSessionClient } from "../protocol/session-client.ts";
import { createSessionPage } from "../protocol/session-page.ts";
import { createDashboardHandler } from "./dashboard-handler.ts";

/** Serves the inspector for the open session, until the process is stopped. */
export async function runDashboard({ session, options, flags }: CommandLine): Promise<undefined> {
  const port = wholeNumber("--port", flags.port, 65_535) ?? 0;
  const client = createSessionClient(session, { ...options, ownAnnouncements: true });
  const page = createSessionPage(client);
  const token = randomBytes(24).toString("hex");
  const server = createServer(createDashboardHandler(page, token));
  try {
    await page.checkIsOpen();
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    client.disconnect();
    throw error;
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`;
  console.log(
    flags.json
      ? terminalSafeJson(success({ url }))
      : `${url}\nWhoever has this address can run the page's tools. Stop with Ctrl-C.`,
  );
}
