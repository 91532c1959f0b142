/** Resolves once a session process listens on `socket`: `false` if another got there first. */
export async function startSessionProcess(socket: string): Promise<boolean> {
  // Loaded here, because most commands find a session that is running.
  const { spawn } = await import("node:child_process");
  const { text } = await import("node:stream/consumers");
  const { fileURLToPath } = await import("node:url");
  // Every chunk of the build is in one folder.
  const entry = fileURLToPath(new URL("./session-process.js", import.meta.url));
  const child = spawn(process.execPath, [entry, socket], {
    // So that it keeps no folder of the caller busy.
    cwd: "/",
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const complaint = child.stderr ? text(child.stderr).catch(() => "") : "";
  const { isServing } = await new Promise<{ isServing: boolean }>((resolve, reject) => {
    child.once("message", resolve).once("error", reject);
    child.once("close", async () => {
      reject(new Error(`The session process did not start. ${await complaint}`));
    });
  });
  child.stderr?.destroy();
  if (child.connected) child.disconnect();
  child.unref();
  return isServing;
}
