import { cutText } from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";
import type { Answer, ClientInput } from "../run/client-input.ts";
import { GRACE_MS, stopTurn } from "./deadlines.ts";
import type { Draft } from "./draft.ts";
import { abandonCall, changeCall, closeCall, doubtKey, takeReport } from "./ledger.ts";
import type { OpenCall, UserEntry } from "./thread.ts";

const REMEMBERED_MESSAGES = 32;
const TITLE_CHARS = 80;
const MAX_ENTRIES = 20_000;

interface Context {
  runner: string;
  maxResultChars: number;
}

/**
 * Takes from a client only what the thread has asked for, and new user messages. Doing it twice
 * changes nothing more. `false` means that messages still wait for another run's lease.
 */
export function absorbInput(draft: Draft, input: ClientInput, context: Context): boolean {
  const { head } = draft;
  const { runner, maxResultChars } = context;
  const isBusy = head.lease !== undefined && head.lease.runner !== runner;

  const reported = input.reports.filter((report) => takeReport(draft, report, maxResultChars));
  closeUnstartedCalls(draft, input.inherits);
  const answered = input.answers.filter((answer) => takeAnswer(draft, answer));

  const lastKnown = input.messages.findLastIndex(({ id }) => head.messageIds.includes(id));
  const messages = input.messages.slice(lastKnown + 1);
  if (!isBusy) for (const message of messages) startTurn(draft, message);

  // A stock client has no way to ask for a retry but to run again.
  const isStock = input.documentId === undefined;
  if ((input.retry || isStock) && head.error) {
    head.error = undefined;
    head.steps = 0;
  }
  if (input.stop && !isBusy) stopTurn(draft);
  else if (input.stop && head.lease && !head.lease.stop) head.lease = { ...head.lease, stop: true };

  const drivenBy = head.driver?.documentId;
  const isHeir = drivenBy === input.documentId || input.inherits.includes(drivenBy ?? "");
  const hasNews = reported.length + answered.length + messages.length > 0;
  // Any other document, such as a duplicated tab, only watches.
  if (head.owesAnswer && (hasNews || isHeir || isStock || input.retry)) {
    if (head.driver?.runner !== runner) head.driver = { runner, documentId: input.documentId };
  }
  return !isBusy || messages.length === 0;
}

/** An heir reports every call in the journal, and a document starts none after handing it over. */
function closeUnstartedCalls(draft: Draft, inherits: string[]): void {
  for (const call of draft.head.calls) {
    if (!call.sentBy?.documentId || !inherits.includes(call.sentBy.documentId)) continue;
    closeCall(draft, call, { status: "not-run", text: "The page changed before it started." });
  }
}

function takeAnswer(draft: Draft, { approvalId, approved, forChat }: Answer): boolean {
  const { head } = draft;
  const call = head.calls.find(({ approval }) => approval?.id === approvalId);
  if (!call) return false;
  const coversChat = approved && forChat && call.approval?.reason === "unverified";
  draft.audit.push({ type: "approval-answered", call: call.record, approved, forChat: coversChat });
  if (!approved) {
    closeCall(draft, call, { status: "refused", text: "The user denied this call." });
    return true;
  }
  if (call.approval?.reason === "retry") {
    head.doubted = head.doubted.filter((key) => key !== doubtKey(call.record));
  }
  if (coversChat) head.writesAllowed = true;
  const isCovered = ({ approval }: OpenCall) => coversChat && approval?.reason === "unverified";
  for (const allowed of head.calls.filter((open) => open === call || isCovered(open))) {
    // It may have to wait for the answers to its step's other approvals.
    const deadline = (allowed.deadline ?? draft.now) + GRACE_MS;
    changeCall(draft, allowed, { state: "queued", approval: undefined, deadline });
  }
  return true;
}

function startTurn(draft: Draft, message: UserEntry): void {
  const { head } = draft;
  if (head.length >= MAX_ENTRIES) {
    throw new ChatRefusal("thread_full", "This chat is too long to go on. Start a new one.");
  }
  for (const call of head.calls) abandonCall(draft, call, "The user sent a new message instead.");
  draft.entries.push(message);
  head.title ||= cutText(message.text.replace(/\s+/g, " ").trim(), TITLE_CHARS);
  head.messageIds = [...head.messageIds, message.id].slice(-REMEMBERED_MESSAGES);
  head.owesAnswer = true;
  head.steps = 0;
  head.error = undefined;
}
