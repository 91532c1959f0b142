import { randomId, type User } from "@x/webmcp-core";
import type { Admission, Gate } from "../access/gate.ts";
import { crossOrigin, type OriginPolicy } from "../access/origin-policy.ts";
import { emptyReply, Refused, type Reply } from "../http/reply.ts";
import type { Visit } from "../http/visit.ts";

export const CHECK_HEADER = "x-webmcp-socket-check";

/**
 * Finds out whose a socket is. An upgrade passes none of the app's middleware, and an open socket
 * has no requests, so the hub replays the upgrade through the app as a plain GET, marked with a
 * random id that never leaves the process. The chat's route then hands the verdict back here.
 */
export interface SocketChecks<TUser extends User, TContext> {
  /**
   * `replay` sends the request with this id in `CHECK_HEADER`, and gives the answer's status. It
   * rejects as any other request with a token would be refused.
   */
  check(replay: (id: string) => Promise<number>): Promise<Admission<TUser>>;
  isCheck(request: Request): boolean;
  answer(visit: Visit<TContext>): Promise<Reply>;
}

export function createSocketChecks<TUser extends User, TContext>(
  gate: Gate<TUser, TContext>,
  origins: OriginPolicy,
): SocketChecks<TUser, TContext> {
  const waiting = new Map<string | null, { verdict?: Promise<Admission<TUser>> }>();

  async function judge(visit: Visit<TContext>): Promise<Admission<TUser>> {
    if (origins.standingOf(visit.request) === "foreign") throw crossOrigin();
    return gate.admitWithToken(visit);
  }

  return {
    async check(replay) {
      const id = randomId();
      const entry: { verdict?: Promise<Admission<TUser>> } = {};
      waiting.set(id, entry);
      const status = await replay(id).finally(() => waiting.delete(id));
      if (entry.verdict) return entry.verdict;
      throw stoppedByApp(status);
    },
    isCheck: (request) => waiting.has(request.headers.get(CHECK_HEADER)),
    async answer(visit) {
      const entry = waiting.get(visit.request.headers.get(CHECK_HEADER));
      if (!entry) {
        const message = "Use POST. A WebSocket needs attachChatSocket, and a proxy that upgrades.";
        throw new Refused("method_not_allowed", message, { allow: "POST" });
      }
      entry.verdict = judge(visit);
      // `check` passes a rejection on.
      await entry.verdict.catch(() => {});
      return emptyReply();
    },
  };
}

/** What it means when the app's own middleware answered in our place. */
function stoppedByApp(status: number): Error {
  if (status === 429) return new Refused("rate_limited", "Too many requests. Try again shortly.");
  if (status === 403) return new Refused("forbidden", "The app refused this request.");
  const wantsSignIn = status === 401 || (status >= 300 && status < 400);
  if (wantsSignIn) return new Refused("unauthenticated", "Sign in first.");
  return new Error(
    `The app answered the chat socket's check with status ${status} before webMcpMiddleware saw it.`,
  );
}
