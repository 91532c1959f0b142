import type { ChatService, User } from "@x/webmcp-core";
import type { Gate } from "../access/gate.ts";
import { checkNesting } from "../http/parse-object.ts";
import { emptyReply, notFound, privateJson, type Reply } from "../http/reply.ts";
import type { Route } from "../http/router.ts";
import type { Visit } from "../http/visit.ts";
import type { Limits } from "../limits.ts";
import type { ChatRuns } from "./chat-runs.ts";
import { streamRun } from "./event-stream.ts";
import { isId, parseFrame } from "./run-frame.ts";
import type { SocketChecks } from "./socket-checks.ts";

interface ChatRouteParts<TUser extends User, TContext> {
  chat: ChatService<TUser>;
  runs: ChatRuns<TUser>;
  gate: Gate<TUser, TContext>;
  socketChecks: SocketChecks<TUser, TContext>;
  limits: Limits;
  waitUntil: ((run: Promise<void>) => void) | undefined;
}

export function chatRoutes<TUser extends User, TContext>(
  parts: ChatRouteParts<TUser, TContext>,
): Route<TContext>[] {
  const { chat, runs, gate, socketChecks, limits, waitUntil } = parts;

  async function run(visit: Visit<TContext>): Promise<Reply> {
    const { user } = await gate.admitWithToken(visit);
    const frame = parseFrame(await visit.text(limits.chatFrameBytes));
    runs.count(user.id, frame);
    checkNesting(frame);
    return streamRun((line) => {
      const running = runs.run(user, frame, line);
      waitUntil?.(running);
      return running;
    }, limits.backlogBytes);
  }

  async function listThreads(visit: Visit<TContext>): Promise<Reply> {
    return privateJson({ threads: await chat.listThreads(await gate.admit(visit)) });
  }

  async function deleteThread(visit: Visit<TContext>, threadId: string): Promise<Reply> {
    const { user } = await gate.admitWithToken(visit);
    if (isId(threadId) && (await chat.deleteThread(user, threadId))) return emptyReply();
    throw notFound("thread");
  }

  return [
    {
      path: /^\/chat$/,
      methods: { POST: run, GET: socketChecks.answer },
      skipsOriginCheck: socketChecks.isCheck,
    },
    { path: /^\/chat\/threads$/, methods: { GET: listThreads } },
    { path: /^\/chat\/threads\/([^/]+)$/, methods: { DELETE: deleteThread } },
  ];
}
