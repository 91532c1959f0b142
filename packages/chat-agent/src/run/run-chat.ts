import { type RunRequest, randomId, type User } from "@x/webmcp-core";
import type { AuditDetail, AuditEvent } from "../audit-event.ts";
import { createCatalog } from "../catalog/catalog.ts";
import { readPageTools } from "../catalog/page-tools.ts";
import { ChatRefusal } from "../chat-refusal.ts";
import { findProfile, type Profiles } from "../profile/profile.ts";
import { settingsOf } from "../profile/settings.ts";
import type { ThreadStore } from "../store/thread-store.ts";
import type { LogEntry, ResultEntry } from "../thread/thread.ts";
import { readClientInput } from "./client-input.ts";
import { driveTurn } from "./drive-turn.ts";
import { endRun } from "./end-run.ts";
import { createReporter, type Reporter } from "./reporter.ts";
import type { RunContext } from "./run-context.ts";
import type { JoinChannel } from "./thread-channels.ts";
import { openThread } from "./thread-handle.ts";

export interface Engine<TUser extends User> {
  store: ThreadStore;
  profiles: Profiles<TUser>;
  threadTtlMs: number;
  leaseMs: number;
  join: JoinChannel;
  onEvent?(event: AuditEvent): unknown;
}

const SERVER_ERROR = {
  code: "server_error",
  message: "Something went wrong on the server. Retry.",
};

/** One run, from `RUN_STARTED` to its terminal event. */
export async function runChat<TUser extends User>(
  engine: Engine<TUser>,
  request: RunRequest<TUser>,
): Promise<void> {
  const { threadId, runId } = request.input;
  const startedAt = Date.now();
  const reporter = createReporter({ threadId, runId, emit: (event) => request.emit(event) });

  async function audit(detail: AuditDetail): Promise<void> {
    try {
      const event = { ...detail, userId: request.user.id, threadId, runId };
      // A copy, because a hook that redacts in place would change the arguments about to run.
      await engine.onEvent?.(structuredClone(event));
    } catch (error) {
      request.onError(error);
    }
  }

  audit({ type: "run-started" });
  let errorCode: string | undefined;
  try {
    errorCode = await serveRun(engine, request, reporter, audit);
  } catch (error) {
    if (!(error instanceof ChatRefusal)) request.onError(error);
    const failure = error instanceof ChatRefusal ? error : SERVER_ERROR;
    errorCode = failure.code;
    reporter.fail(failure);
  }
  audit({ type: "run-finished", durationMs: Date.now() - startedAt, errorCode });
}

/** Answers the code of the error that holds the turn, if there is one. */
async function serveRun<TUser extends User>(
  { store, profiles, threadTtlMs, leaseMs, join }: Engine<TUser>,
  request: RunRequest<TUser>,
  reporter: Reporter,
  audit: RunContext["audit"],
): Promise<string | undefined> {
  const { user, disconnected } = request;
  const input = readClientInput(request.input);
  const { documentId, canAsk } = input;
  const isOwnClient = documentId !== undefined;
  const key = { owner: String(user.id), id: request.input.threadId };

  const thread = await openThread({
    store,
    key,
    threadTtlMs,
    profile: input.profile,
    onChange(head, entries) {
      reporter.change(head, entries, isOwnClient);
      if (!isOwnClient) entries.filter(isShownToStockClient).forEach(reporter.finishedCall);
    },
    onCommit(draft) {
      channel.announceCommit();
      for (const detail of draft.audit) audit(detail);
    },
  });
  const { head } = thread;
  const profile = await findProfile(profiles, head.profile, user);
  const settings = settingsOf(head.profile, profile);
  const catalog = createCatalog({
    serverTools: profile.tools?.length ? await request.serverTools(profile.tools) : [],
    // Stop needs no tools, and must work on a page that has too many.
    page: readPageTools(settings.allowPageTools && !input.stop ? input.tools : []),
    settings,
    canAsk,
  });

  // A stock client runs any call of one of its own names that it sees without a result.
  function isShownToStockClient(entry: LogEntry): entry is ResultEntry {
    if (entry.role !== "result" || entry.late || entry.call.runsOn !== "server") return false;
    const { name } = entry.call;
    const hasRun = entry.outcome.status === "ok" || entry.outcome.status === "failed";
    return (
      hasRun && !input.tools.some((tool) => (tool as { name?: unknown } | null)?.name === name)
    );
  }

  if (input.snapshot || (input.position ?? head.length) !== head.length) {
    reporter.snapshot(head, await store.readLog(key, 0, head.length));
  } else reporter.change(head, [], isOwnClient);
  if (catalog.diagnostics.length > 0) {
    reporter.emit({ type: "CUSTOM", name: "webmcp.diagnostics", value: catalog.diagnostics });
    audit({ type: "page-tools-left-out", diagnostics: catalog.diagnostics });
  }

  const channel = join(key, { onText: reporter.text, onCommit: () => run.onForeignCommit?.() });
  const run: RunContext<TUser> = {
    runner: randomId(),
    user,
    documentId,
    canAsk,
    profile,
    settings,
    catalog,
    thread,
    channel,
    leaseMs,
    audit,
    onError: (error) => request.onError(error),
  };
  const onAccepted = () =>
    isOwnClient && reporter.emit({ type: "CUSTOM", name: "webmcp.accepted", value: true });
  try {
    await driveTurn(run, { input, disconnected, onAccepted });
  } finally {
    channel.leave();
  }
  endRun(run, reporter);
  return thread.head.error?.code;
}
