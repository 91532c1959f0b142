import {
  endsRun,
  type RunEvent,
  type ServerFrame,
  SOCKET_PROTOCOL,
  SOCKET_TOKEN_PREFIX,
} from "@x/webmcp-core";
import { type SendRun, SILENCE_MS } from "./transport.ts";

// A proxy that does not know WebSockets may leave the upgrade hanging.
const OPEN_TIMEOUT_MS = 4_000;

export interface ChatSocket {
  /** `false` when the upgrade failed. */
  opened: Promise<boolean>;
  isClosed(): boolean;
  /** A frame has come from the hub. */
  hasSpoken(): boolean;
  sendRun: SendRun;
  close(): void;
}

export function openChatSocket(url: string, token: string): ChatSocket {
  const address = new URL(url, location.href).href.replace(/^http/, "ws");
  const socket = new WebSocket(address, [SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX + token]);
  const runs = new Map<string, { receive(events: RunEvent[]): void; lose(): void }>();
  let watchdog = setTimeout(close, OPEN_TIMEOUT_MS);
  let sentTools = "[]";
  let hasSpoken = false;
  let settleOpened: (isOpen: boolean) => void;
  const opened = new Promise<boolean>((resolve) => {
    settleOpened = resolve;
  });

  function expectHeartbeat(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, SILENCE_MS);
  }

  // It does not wait for the closing handshake, which a dead line never finishes.
  function close(): void {
    clearTimeout(watchdog);
    socket.close();
    settleOpened(false);
    for (const run of runs.values()) run.lose();
  }

  socket.onopen = () => {
    expectHeartbeat();
    settleOpened(true);
  };
  socket.onclose = close;
  socket.onerror = close;
  socket.onmessage = ({ data }) => {
    hasSpoken = true;
    expectHeartbeat();
    const { runId = "", events = [] } = JSON.parse(data) as ServerFrame;
    runs.get(runId)?.receive(events);
  };

  const isClosed = () => socket.readyState > WebSocket.OPEN;
  const sendRun: SendRun = ({ tools = [], ...input }, { signal, onEvents }) =>
    new Promise<void>((resolve, reject) => {
      const lose = () => reject(new Error("The socket closed."));
      if (signal.aborted || isClosed()) return lose();
      signal.addEventListener("abort", lose);
      runs.set(input.runId, {
        lose,
        receive(events) {
          onEvents(events);
          if (events.some(endsRun)) resolve();
        },
      });
      const toolsText = JSON.stringify(tools);
      socket.send(JSON.stringify(toolsText === sentTools ? input : { ...input, tools }));
      sentTools = toolsText;
    }).finally(() => runs.delete(input.runId));

  return { opened, isClosed, hasSpoken: () => hasSpoken, sendRun, close };
}
