import type { Socket } from "node:net";
import { connectIfListening } from "./connect.ts";
import { checkParamsDepth } from "./input-limits.ts";
import { readMessages } from "./read-messages.ts";
import type { Command, CommonOptions, RequestLine } from "./request.ts";
import { failure, failureOf, type Response, type ResponseLine, success } from "./response.ts";
import { socketPath } from "./socket-path.ts";
import { startSessionProcess } from "./start-session-process.ts";

export interface SessionClient {
  /** Starts the session process if there is none. It never rejects. */
  send(command: Command & CommonOptions, signal?: AbortSignal): Promise<Response>;
  /** Whether this client started the session process. */
  readonly startedSession: boolean;
  disconnect(): void;
}

/** Talks to a session's background process, adding `options` to every command. */
export function createSessionClient(session: string, options: CommonOptions): SessionClient {
  const path = socketPath(session);
  const waiting = new Map<number, (response: Response) => void>();
  let connection: Socket | undefined;
  let connecting: Promise<void> | undefined;
  let startedSession = false;
  let lastId = 0;

  async function connect(start: boolean) {
    let socket = await connectIfListening(path);
    if (!socket && start) {
      startedSession = await startSessionProcess(path);
      socket = await connectIfListening(path);
    }
    if (!socket) return;
    connection = socket;
    readMessages(socket, "\n", (line) => {
      const { id, response }: ResponseLine = JSON.parse(line);
      waiting.get(id)?.(response);
    });
    socket.on("close", () => {
      if (connection === socket) connection = undefined;
      for (const answer of waiting.values()) answer(sessionEnded());
    });
  }

  function exchange(socket: Socket, command: Command, signal?: AbortSignal) {
    const id = ++lastId;
    const write = (line: RequestLine) => socket.write(`${JSON.stringify(line)}\n`);
    const abort = () => write({ id });
    return new Promise<Response>((resolve) => {
      write({ id, request: { ...options, ...command } });
      signal?.addEventListener("abort", abort);
      waiting.set(id, (response) => {
        waiting.delete(id);
        signal?.removeEventListener("abort", abort);
        if (response.data?.closed) disconnect();
        resolve(response);
      });
    });
  }

  function disconnect() {
    connection?.destroy();
    connection = undefined;
  }

  return {
    async send(command, signal) {
      const closing = command.command === "close";
      try {
        if (command.command === "invoke") checkParamsDepth(command.params);
        if (!connection) {
          connecting ??= connect(!closing).finally(() => {
            connecting = undefined;
          });
          await connecting;
        }
        if (signal?.aborted) return failure("webmcp_canceled", "Canceled before it started.");
        if (connection) return await exchange(connection, command, signal);
        return closing ? success({ closed: false }) : sessionEnded();
      } catch (error) {
        return failureOf(error, "webmcp_session_error");
      }
    },
    get startedSession() {
      return startedSession;
    },
    disconnect,
  };
}

function sessionEnded() {
  return failure(
    "webmcp_session_error",
    "The session ended before it answered, so the outcome is unknown. Open the page and check.",
    { outcomeUnknown: true },
  );
}
