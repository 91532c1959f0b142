import type { Interrupt, User } from "@x/webmcp-core";
import type { OpenCall } from "../thread/thread.ts";
import { viewOfOpenCall } from "../thread/transcript.ts";
import type { Reporter } from "./reporter.ts";
import type { RunContext } from "./run-context.ts";

const ANSWER_SCHEMA = {
  type: "object",
  properties: { approved: { type: "boolean" }, forChat: { type: "boolean" } },
  required: ["approved"],
};

/** Ends a run with what the thread now needs from this client: answers, results, or nothing. */
export function endRun<TUser extends User>(
  { thread: { head }, runner, documentId, settings, catalog }: RunContext<TUser>,
  reporter: Reporter,
): void {
  reporter.closeText();
  // A call goes out again only to the document that had it, which runs an id once.
  const pending = head.calls.filter(
    ({ sentBy }) =>
      sentBy && (documentId ? sentBy.documentId === documentId : sentBy.runner === runner),
  );
  if (documentId) {
    const deadlines = head.calls.flatMap(({ deadline }) => deadline ?? []);
    const isWaitedFor = head.calls.some(({ state }) => state !== "queued");
    // Only the document knows whether such a call has started, so it gives the outcome.
    const outdatedCallIds = pending
      .filter((call) => JSON.stringify(catalog.find(call.record)?.descriptor) !== call.definition)
      .map(({ record }) => record.id);
    reporter.emit({
      type: "CUSTOM",
      name: "webmcp.standing",
      value: {
        position: head.length,
        stalled: head.owesAnswer && !isWaitedFor,
        toolCallTimeoutMs: settings.toolCallTimeoutMs,
        ...(deadlines.length > 0 && { settleInMs: Math.min(...deadlines) - Date.now() }),
        ...(outdatedCallIds.length > 0 && { outdatedCallIds }),
      },
    });
  }

  const interrupts = head.calls.flatMap(interruptOf);
  for (const { record } of pending) reporter.toolCall(record);

  if (head.error) reporter.fail(head.error);
  else if (interrupts.length > 0) reporter.finish({ type: "interrupt", interrupts });
  else if (pending.length > 0) {
    reporter.finish({
      type: "success",
      pendingToolCallIds: pending.map(({ record }) => record.id),
    });
  } else reporter.finish({ type: "success" });
}

function interruptOf(call: OpenCall): Interrupt[] {
  if (!call.approval) return [];
  return [
    {
      id: call.approval.id,
      reason: "confirmation",
      message: `Allow ${call.record.name} to run with ${JSON.stringify(call.record.input)}?`,
      expiresAt: new Date(call.approval.expiresAt).toISOString(),
      responseSchema: ANSWER_SCHEMA,
      metadata: { webmcp: viewOfOpenCall(call) },
    },
  ];
}
