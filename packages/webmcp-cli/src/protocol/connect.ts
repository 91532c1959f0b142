import type { Socket } from "node:net";

const net = process.getBuiltinModule("node:net");

/** The connection, or nothing where no process listens: the socket is missing or stale. */
export function connectIfListening(path: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = net.connect(path, () => resolve(socket));
    socket.on("error", (error: NodeJS.ErrnoException) => {
      if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(error.code ?? "")) resolve(undefined);
      else reject(error);
    });
  });
}
