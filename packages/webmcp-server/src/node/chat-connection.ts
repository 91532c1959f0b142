import { type RunEvent, type ServerFrame, SOCKET_CLOSE, type User } from "@x/webmcp-core";
import type { WebSocket } from "ws";
import type { Admission } from "../access/gate.ts";
import { Backlog } from "../chat/backlog.ts";
import type { ChatRuns } from "../chat/chat-runs.ts";
import { parseFrame, type RunFrame } from "../chat/run-frame.ts";
import { checkNesting } from "../http/parse-object.ts";
import { asRefusal, type Refused } from "../http/reply.ts";
import type { HeldTools } from "./tool-lists.ts";

const MESSAGE_TOO_BIG = 1009;
const MISSED_BEATS = 3;

export interface ConnectionParts<TUser extends User> {
  runs: ChatRuns<TUser>;
  backlogBytes: number;
  holdTools(tools: unknown[]): HeldTools;
  report(error: unknown): void;
}

/** One tab's socket. A class, because a node holds thousands of them. */
export class ChatConnection<TUser extends User> {
  readonly #socket: WebSocket;
  readonly #userId: string;
  readonly #checkUser: () => Promise<Admission<TUser>>;
  readonly #parts: ConnectionParts<TUser>;
  readonly #backlog: Backlog;
  readonly #expiry: NodeJS.Timeout;
  readonly #openRuns = new Set<AbortController>();
  /** Frames wait here for their check of the user, so that runs start in the order sent. */
  readonly #queue: RunFrame[] = [];
  #held: HeldTools | undefined;
  #silentBeats = 0;
  #isOpen = true;

  constructor(
    socket: WebSocket,
    { user, expiresAt }: Admission<TUser>,
    checkUser: () => Promise<Admission<TUser>>,
    parts: ConnectionParts<TUser>,
  ) {
    this.#socket = socket;
    this.#userId = user.id;
    this.#checkUser = checkUser;
    this.#parts = parts;
    this.#backlog = new Backlog(parts.backlogBytes);
    this.#expiry = setTimeout(() => this.#expire(), expiresAt - Date.now()).unref();
    socket.on("message", (data, isBinary) => this.#receive(isBinary ? "" : data.toString()));
    socket.on("pong", () => {
      this.#silentBeats = 0;
    });
    // After an error, such as a frame over the limit, `ws` closes the socket with the right code.
    socket.on("error", () => this.#release());
    socket.on("close", () => this.#release());
  }

  /** A page cannot see pings, so it also gets a frame. */
  heartbeat(): void {
    if (++this.#silentBeats > MISSED_BEATS) {
      this.#socket.terminate();
    } else if (this.#isOpen) {
      this.#socket.ping();
      this.#send({});
    }
  }

  close(code: number, reason: string): void {
    this.#release();
    this.#socket.close(code, reason);
  }

  #expire(): void {
    this.close(SOCKET_CLOSE.tokenExpired, "The token has expired.");
  }

  #release(): void {
    this.#isOpen = false;
    this.#hold(undefined);
    clearTimeout(this.#expiry);
    for (const run of this.#openRuns) run.abort();
  }

  #hold(tools: unknown[] | undefined): void {
    this.#held?.release();
    this.#held = tools && this.#parts.holdTools(tools);
  }

  #receive(text: string): void {
    if (!this.#isOpen) return;
    this.#silentBeats = 0;
    let frame: RunFrame;
    try {
      frame = parseFrame(text);
    } catch (error) {
      const { code, message } = asRefusal(error, this.#parts.report);
      if (code === "too_large") this.close(MESSAGE_TOO_BIG, message);
      else
        this.close(SOCKET_CLOSE.badFrame, "A frame is a JSON object with a threadId and a runId.");
      return;
    }
    try {
      // The tab takes its tools as sent even if the run is refused, so the old ones must go.
      const { tools } = frame;
      if (tools !== undefined) this.#hold([]);
      checkNesting(frame);
      if (Array.isArray(tools)) this.#hold(tools);
      if (this.#held && (tools === undefined || Array.isArray(tools)))
        frame.tools = this.#held.tools;
      this.#parts.runs.count(this.#userId, frame);
    } catch (error) {
      this.#refuse(frame, asRefusal(error, this.#parts.report));
      return;
    }
    if (this.#queue.push(frame) === 1) void this.#drain();
    // Frames that come faster than they are checked wait in the network, not in memory.
    else this.#socket.pause();
  }

  async #drain(): Promise<void> {
    for (let frame = this.#queue[0]; frame; frame = this.#queue[0]) {
      try {
        // The token is bound to the user, so the check fails for anyone else.
        void this.#run((await this.#checkUser()).user, frame);
      } catch (error) {
        const refusal = asRefusal(error, this.#parts.report);
        if (refusal.code === "token_expired") this.#expire();
        else if (refusal.code === "unauthenticated" || refusal.code === "token_invalid") {
          this.close(SOCKET_CLOSE.signedOut, "The user is signed out.");
        } else this.#refuse(frame, refusal);
      }
      this.#queue.shift();
    }
    this.#socket.resume();
  }

  async #run(user: TUser, frame: RunFrame): Promise<void> {
    const { runId } = frame;
    const gone = new AbortController();
    // A tab may send its last result and navigate at once. That run still takes place.
    if (!this.#isOpen) gone.abort();
    this.#openRuns.add(gone);
    const send = (events: RunEvent[]) => this.#send({ runId, events });
    await this.#parts.runs.run(user, frame, { send, disconnected: gone.signal });
    this.#openRuns.delete(gone);
  }

  #refuse({ threadId, runId }: RunFrame, { code, message }: Refused): void {
    const started: RunEvent = { type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" };
    this.#send({ runId, events: [started, { type: "RUN_ERROR", code, message }] });
  }

  #send(frame: ServerFrame): void {
    if (!this.#isOpen) return;
    const bytes = Buffer.from(JSON.stringify(frame));
    if (this.#backlog.admits(bytes.length, this.#socket.bufferedAmount)) {
      this.#socket.send(bytes, { binary: false });
    } else {
      this.close(SOCKET_CLOSE.tooSlow, "The client fell too far behind.");
    }
  }
}
