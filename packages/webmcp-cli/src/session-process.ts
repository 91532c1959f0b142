// The background process of one session. `startSessionProcess` runs it, and waits for its word.
import { serveSession } from "./session/serve-session.ts";

// Nobody reads standard error once the process has started.
process.stderr.on("error", () => {});

void serveSession(process.argv[2] ?? "").then((isServing) => {
  process.send?.({ isServing }, () => process.connected && process.disconnect());
});
