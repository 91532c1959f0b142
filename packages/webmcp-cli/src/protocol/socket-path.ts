import { CommandError } from "./response.ts";

// Importing these as ES modules would load every lazy part of them, on each run of the command.
const fs = process.getBuiltinModule("node:fs");
const os = process.getBuiltinModule("node:os");
const path = process.getBuiltinModule("node:path");

// macOS has the shortest `sun_path`, and a longer path is cut without an error.
const MAX_SOCKET_PATH_BYTES = 103;

/** The socket of a session, in a folder that is checked to be this user's alone. */
export function socketPath(session: string): string {
  if (!/^\w[\w.-]{0,47}$/.test(session)) {
    throw new CommandError(
      "webmcp_usage",
      "A session's name is 1 to 48 letters, digits, _, . or -.",
    );
  }
  // Not XDG_RUNTIME_DIR or TMPDIR: MCP hosts drop both, and would then see other sessions.
  const folder = path.resolve(process.env.WEBMCP_HOME || path.join(os.homedir(), ".webmcp"));
  const socket = path.join(folder, `${session}.sock`);
  if (process.platform === "win32") return path.join("\\\\.\\pipe", socket);

  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = fs.statSync(folder);
  if (uid !== process.getuid?.() || mode & 0o077) {
    throw new CommandError(
      "webmcp_session_error",
      `Other users can reach ${folder}, where sessions keep their sockets. Run chmod 700 on it, ` +
        "or set WEBMCP_HOME to a folder that is yours alone.",
    );
  }
  if (Buffer.byteLength(socket) > MAX_SOCKET_PATH_BYTES) {
    throw new CommandError(
      "webmcp_session_error",
      `${socket} is too long for a socket. Set WEBMCP_HOME to a shorter folder.`,
    );
  }
  return socket;
}
