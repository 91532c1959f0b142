import type { ChatError, Outcome } from "@x/webmcp-core";
import type { CatalogTool } from "../catalog/catalog.ts";
import { decide, type Verdict } from "../profile/approval-policy.ts";
import type { Settings } from "../profile/settings.ts";
import { GRACE_MS } from "./deadlines.ts";
import type { Draft } from "./draft.ts";
import { appendResult } from "./ledger.ts";
import type { AssistantEntry, CallRecord, OpenCall } from "./thread.ts";

/** A call that the model made: for a tool, or one whose outcome is plain already. */
export type ProposedCall = { record: CallRecord } & (
  | { tool: CatalogTool; verdict?: Verdict }
  | { outcome: Outcome }
);

export interface Step {
  message: AssistantEntry;
  calls: ProposedCall[];
  contextStart: number;
  error?: ChatError;
}

interface Context {
  runner: string;
  documentId?: string;
  settings: Settings;
  canAsk: boolean;
}

/** Stores what the model said, and opens its calls. Nothing is sent or run yet. */
export function recordStep(draft: Draft, step: Step, context: Context): void {
  const { head } = draft;
  if (head.lease?.runner !== context.runner) return;
  if (step.message.parts.length > 0) draft.entries.push(step.message);
  head.contextStart = step.contextStart;
  head.error = step.error;
  head.owesAnswer = step.calls.length > 0 || step.error !== undefined;
  for (const call of step.calls) {
    const outcome = "outcome" in call ? call.outcome : openCall(draft, call, context);
    if (!outcome) continue;
    // Only a search succeeds at once, and it quotes the page's descriptions.
    const isFenced = outcome.status === "ok" && context.settings.distrustPageResults;
    appendResult(draft, { call: call.record, outcome, ...(isFenced && { nonce: draft.newId() }) });
  }
}

/** Answers an outcome when the call cannot be opened. */
function openCall(
  draft: Draft,
  { record, tool, verdict }: Extract<ProposedCall, { tool: unknown }>,
  { settings, canAsk, documentId }: Context,
): Outcome | undefined {
  const { head, now } = draft;
  if (record.runsOn === "page" && head.driver?.documentId !== documentId) {
    return { status: "not-run", text: "The page changed before it started." };
  }
  const decision = decide({ record, tool: tool.descriptor, verdict }, head, settings);
  if (decision === "deny") return { status: "refused", text: "This site does not allow the call." };
  if (decision !== "allow" && !canAsk) {
    return { status: "refused", text: "It needs the user's approval, which this chat cannot ask." };
  }

  const { annotations } = tool.descriptor;
  const expiresAt = now + settings.approvalTimeoutMs;
  const call: OpenCall = {
    record,
    definition: JSON.stringify(tool.descriptor),
    readOnly: annotations?.readOnlyHint === true && !annotations.consequentialHint,
    untrusted:
      annotations?.untrustedContentHint === true ||
      (record.runsOn === "page" && settings.distrustPageResults),
    state: "queued",
    deadline: expiresAt + GRACE_MS,
  };
  if (decision !== "allow") {
    call.state = "asking";
    call.deadline = expiresAt;
    call.approval = { id: draft.newId(), expiresAt, reason: decision };
    draft.audit.push({ type: "approval-asked", call: record, reason: decision });
  }
  head.calls = [...head.calls, call];
  return undefined;
}
