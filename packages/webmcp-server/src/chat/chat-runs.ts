import type { ChatService, RunEvent, ServerTool, User } from "@x/webmcp-core";
import { asRefusal } from "../http/reply.ts";
import type { Limits } from "../limits.ts";
import type { CallTool } from "../tools/call-tool.ts";
import type { Catalog } from "../tools/catalog.ts";
import { type Selection, selectNamed } from "../tools/selection.ts";
import { createEventBatch } from "./event-batch.ts";
import type { RunFrame } from "./run-frame.ts";
import { createRunRate } from "./run-rate.ts";

/** Where one run's events go. */
export interface RunLine {
  send(events: RunEvent[]): void;
  disconnected: AbortSignal;
}

/** What SSE and the socket share. */
export interface ChatRuns<TUser extends User> {
  /** Counts a run against the user's rate, or refuses it. */
  count(userId: string, frame: RunFrame): void;
  /** Resolves when the run is over and its last event is sent. It never rejects. */
  run(user: TUser, frame: RunFrame, line: RunLine): Promise<void>;
}

interface ChatRunParts<TUser extends User> {
  chat: ChatService<TUser>;
  catalog: Catalog<TUser>;
  callTool: CallTool<TUser>;
  exposed: Selection<TUser>;
  limits: Limits;
  canUse(user: TUser): Promise<boolean>;
  report(error: unknown): void;
}

export function createChatRuns<TUser extends User>(parts: ChatRunParts<TUser>): ChatRuns<TUser> {
  const { chat, catalog, callTool, exposed, canUse, limits, report } = parts;

  async function serverTools(user: TUser, names: readonly string[] | "exposed") {
    const offered = names === "exposed" ? exposed : selectNamed(names);
    // A run can outlast the user's right to it.
    const stillOffered: Selection<TUser> = async () =>
      (await canUse(user)) ? offered(user) : () => false;

    return (await catalog.list(user, offered)).map(
      ({ descriptor }): ServerTool => ({
        descriptor,
        call: (input, options) =>
          callTool({
            ...options,
            user,
            selection: stillOffered,
            name: descriptor.name,
            input,
            sharesInput: true,
          }),
      }),
    );
  }

  return {
    count: createRunRate(limits.runsPerMinute),
    async run(user, input, { send, disconnected }) {
      const batch = createEventBatch((events) => {
        try {
          send(events);
        } catch (error) {
          report(error);
        }
      });
      const emit = (event: RunEvent) => {
        if (!disconnected.aborted) batch.add(event);
      };
      try {
        await chat.run({
          user,
          input,
          serverTools: (names) => serverTools(user, names),
          emit,
          disconnected,
          onError: report,
        });
      } catch (error) {
        const { code, message } = asRefusal(error, report);
        emit({ type: "RUN_ERROR", code, message });
      }
      batch.flush();
    },
  };
}
