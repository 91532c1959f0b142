import { toFunctionName } from "@x/tool-name-mapper";
import { type ChatError, randomId, type User } from "@x/webmcp-core";
import type { RunContext } from "../run/run-context.ts";
import type { ProposedCall, Step } from "../thread/record-step.ts";
import type { AssistantEntry } from "../thread/thread.ts";
import { askModel } from "./ask-model.ts";
import { buildRequest } from "./build-request.ts";
import type { Reply } from "./read-stream.ts";
import { parseArguments, resolveCall } from "./resolve-call.ts";
import { digestOf, isSignedReasoning } from "./signed-reasoning.ts";

const MAX_CALLS_PER_STEP = 64;

/** Asks the model once, streams its text, and works out what its calls mean. It stores nothing. */
export async function takeStep<TUser extends User>(
  run: RunContext<TUser>,
  work: AbortController,
): Promise<Step> {
  const { settings, catalog } = run;
  const { model } = run.profile;
  const { request, setting, contextStart } = await buildRequest(run);
  const message: AssistantEntry = { role: "assistant", id: randomId(), parts: [] };
  const reply = await askModel({
    model,
    request,
    settings,
    work,
    onText: (delta) => run.channel.streamText(message.id, delta),
    onError: run.onError,
  });
  if (reply.usage) {
    const inputTokens = reply.usage.inputTokens.total ?? 0;
    const outputTokens = reply.usage.outputTokens.total ?? 0;
    run.audit({ type: "usage", model: model.modelId, inputTokens, outputTokens });
  }

  const error = reply.error ?? (work.signal.aborted ? undefined : problemWith(reply, run));
  if (error || work.signal.aborted) {
    // Half a step's calls and signatures cannot be trusted. The user has read its text, though.
    const text = reply.parts.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (text.trim()) message.parts.push({ type: "text", text: text.toWellFormed() });
    return { message, calls: [], contextStart, error };
  }

  const calls: ProposedCall[] = [];
  for (const part of reply.parts) {
    if (part.type !== "tool-call") {
      if (part.text || part.metadata)
        message.parts.push({ ...part, text: part.text.toWellFormed() });
      continue;
    }
    const id = randomId();
    const input = parseArguments(part.input);
    message.parts.push({
      type: "call",
      id,
      providerId: part.toolCallId,
      functionName: toFunctionName(part.toolName),
      input: input ?? {},
      metadata: part.providerMetadata,
    });
    calls.push(await withVerdict(resolveCall(id, part.toolName, input, catalog), run));
  }
  if (message.parts.some(isSignedReasoning)) message.setting = await digestOf(setting);
  return { message, calls, contextStart };
}

function problemWith(
  { finish, parts }: Reply,
  run: Pick<RunContext, "thread">,
): ChatError | undefined {
  const callCount = parts.filter(({ type }) => type === "tool-call").length;
  const hasText = parts.some((part) => part.type === "text" && part.text.trim());
  if (finish === "length" || callCount > MAX_CALLS_PER_STEP) {
    return { code: "model_length", message: "The answer grew too long. Retry to let it go on." };
  }
  if (finish === "content-filter") {
    return { code: "model_filtered", message: "The model provider withheld the answer." };
  }
  // After a tool's result, silence is a way to end the turn.
  if (callCount === 0 && !hasText && run.thread.head.steps === 1) {
    return { code: "model_empty", message: "The model gave no answer. Retry." };
  }
  return undefined;
}

async function withVerdict<TUser extends User>(
  call: ProposedCall,
  { profile, user, thread, onError }: RunContext<TUser>,
): Promise<ProposedCall> {
  if (!profile.approve || "outcome" in call) return call;
  const { annotations = {} } = call.tool.descriptor;
  try {
    const asked = structuredClone({ ...call.record, annotations, tainted: thread.head.tainted });
    const verdict = (await profile.approve(asked, user)) ?? undefined;
    if (verdict === undefined || ["allow", "ask", "deny"].includes(verdict)) {
      return { ...call, verdict };
    }
    throw new TypeError(`approve() must give "allow", "ask", "deny" or undefined, not ${verdict}.`);
  } catch (error) {
    onError(error);
    return { ...call, verdict: "deny" };
  }
}
