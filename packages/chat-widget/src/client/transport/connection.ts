import type { Session } from "./session.ts";
import { type ChatSocket, openChatSocket } from "./socket.ts";
import { sendOverSse } from "./sse.ts";
import type { SendRun } from "./transport.ts";

/** Sends runs over a WebSocket, opened when first needed, and over SSE when that fails. */
export function createConnection(session: Session, preferSocket: boolean) {
  const overSse = sendOverSse(session);
  let useSocket = preferSocket;
  let socket: ChatSocket | undefined;
  let lostOnSocket = false;

  const sendRun: SendRun = async (input, listener) => {
    const { chatSocketUrl, antiforgeryToken = "" } = session.config;
    // A socket cannot say why it was refused or cut. HTTP can, so it gets the next try.
    if (!useSocket || !chatSocketUrl || lostOnSocket) {
      lostOnSocket = false;
      return overSse(input, listener);
    }
    // An open socket keeps the cookies that it was opened with, and a session held wholly in a
    // cookie outlives its sign-out there. So whoever types or approves is checked over HTTP.
    const isUserAct = input.resume?.length || input.messages.some(({ role }) => role === "user");
    const needsCheck = isUserAct && socket && !socket.isClosed();
    if (needsCheck && !(await session.refresh().catch(() => false))) {
      return overSse(input, listener);
    }
    listener.signal.throwIfAborted();
    if (socket?.isClosed()) socket = undefined;
    let current: ChatSocket | undefined;
    try {
      // This throws where the page may not open the address, such as `ws:` from `https:`.
      socket ??= openChatSocket(chatSocketUrl, antiforgeryToken);
      current = socket;
      if (await current.opened) return await current.sendRun(input, listener);
    } catch (error) {
      listener.signal.throwIfAborted();
      // One that closes without a word, as it does over the user's limit, is a failed upgrade.
      lostOnSocket = current?.hasSpoken() ?? false;
      if (lostOnSocket) throw error;
    }
    await overSse(input, listener);
    // The same token works over HTTP, so it is sockets that are blocked.
    if (session.config.antiforgeryToken === antiforgeryToken) useSocket = false;
  };

  return { sendRun, close: () => socket?.close() };
}
