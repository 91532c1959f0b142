import {
  additionsIn,
  isJsonObject,
  isOutcomeStatus,
  type JsonObject,
  LIMITS,
  resultText,
} from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";
import type { Report } from "../thread/ledger.ts";
import type { UserEntry } from "../thread/thread.ts";

const MAX_ID_CHARS = 200;
const MAX_NEW_MESSAGES = 1_000;

export interface Answer {
  approvalId: string;
  approved: boolean;
  forChat: boolean;
}

/** All that the chat reads of a client's run. None of it is trusted to match the thread. */
export interface ClientInput {
  /** The user messages after the last answer. Whatever comes before is resent history. */
  messages: UserEntry[];
  reports: Report[];
  answers: Answer[];
  tools: unknown[];
  profile: string;
  documentId?: string;
  inherits: string[];
  canAsk: boolean;
  snapshot: boolean;
  position?: number;
  stop: boolean;
  retry: boolean;
}

export function readClientInput(input: JsonObject): ClientInput {
  const options = additionsIn(input.forwardedProps);
  const history = listOf(input.messages, "messages").filter(isJsonObject);
  const recent = history.slice(history.findLastIndex(({ role }) => role === "assistant") + 1);
  const messages = readMessages(recent.filter(({ role }) => role === "user"));
  return {
    messages: [...new Map(messages.map((entry) => [entry.id, entry])).values()],
    reports: history.filter(({ role }) => role === "tool").map(readReport),
    answers: listOf(input.resume, "resume").filter(isJsonObject).map(readAnswer),
    tools: listOf(input.tools, "tools"),
    profile: idOf(options.profile ?? "default", "profile"),
    documentId: options.documentId ? idOf(options.documentId, "documentId") : undefined,
    inherits: listOf(options.inherits, "inherits").map((id) => idOf(id, "inherits")),
    canAsk: options.approvals !== false,
    snapshot: options.snapshot === true,
    position: typeof options.position === "number" ? options.position : undefined,
    stop: options.stop === true,
    retry: options.retry === true,
  };
}

/** A stock client resends a message that was refused, which must not hold up the next one. */
function readMessages(messages: JsonObject[]): UserEntry[] {
  if (messages.length > MAX_NEW_MESSAGES) {
    throw new ChatRefusal("too_large", `A run can bring ${MAX_NEW_MESSAGES} new messages.`);
  }
  return messages.flatMap((message, index) => {
    try {
      return readMessage(message);
    } catch (refusal) {
      if (index === messages.length - 1) throw refusal;
      return [];
    }
  });
}

function readMessage({ id, content }: JsonObject): UserEntry {
  const text = textOf(content);
  if (text === undefined) throw badInput("This chat takes text only.");
  if (!text.trim()) throw badInput("The message is empty.");
  if (text.length > LIMITS.messageChars) {
    throw new ChatRefusal("too_large", `A message can have ${LIMITS.messageChars} characters.`);
  }
  return { role: "user", id: idOf(id, "A message's id"), text: text.toWellFormed() };
}

function readReport({ toolCallId, content, error, metadata }: JsonObject): Report {
  const { status, field } = additionsIn(metadata);
  const failure = typeof error === "string" ? error : "";
  const said = textOf(content) ?? resultText(content);
  const text = said.includes(failure) ? said : `${failure}\n${said}`.trim();
  return {
    callId: idOf(toolCallId, "A result's toolCallId"),
    runsOn: "page",
    outcome: {
      status: isOutcomeStatus(status) ? status : failure ? "failed" : "ok",
      text: resultText(text),
      ...(typeof field === "string" && { field: field.slice(0, MAX_ID_CHARS) }),
    },
  };
}

function readAnswer({ interruptId, status, payload }: JsonObject): Answer {
  const choice = isJsonObject(payload) ? payload : {};
  return {
    approvalId: idOf(interruptId, "An answer's interruptId"),
    approved: status === "resolved" && choice.approved === true,
    forChat: choice.forChat === true,
  };
}

/** AG-UI content is text, or a list of parts. */
function textOf(content: unknown): string | undefined {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) return undefined;
  const texts = content.map((part) => (isJsonObject(part) ? part.text : undefined));
  return texts.every((text) => typeof text === "string") ? texts.join("\n") : undefined;
}

function listOf(value: unknown, name: string): unknown[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw badInput(`${name} must be a list.`);
  return value;
}

function idOf(value: unknown, name: string): string {
  if (typeof value === "string" && value && value.length <= MAX_ID_CHARS) return value;
  throw badInput(`${name} must be a string of 1 to ${MAX_ID_CHARS} characters.`);
}

function badInput(message: string): ChatRefusal {
  return new ChatRefusal("bad_request", message);
}
