import { randomUUID } from "node:crypto";
import type { JsonObject } from "@x/webmcp-core";
import type { Frame } from "../browser/frame.ts";
import { runTool } from "../browser/run-tool.ts";
import { createChanges } from "../browser/waiting.ts";
import {
  CommandError,
  failure,
  type Response,
  success,
  type TabTool,
} from "../protocol/response.ts";
import { answerTo, canceled, pending, type Started, timedOut } from "./invocation-answers.ts";

const KEPT_RESULTS = 256;
interface Invocation extends Started {
  signalTool(): void;
  /** Its first answer, which stands. */
  answer?: Response;
}

/** The session's calls, under way or recently ended. */
export function createInvocations(onEnd: () => void) {
  const all = new Map<string, Invocation>();
  const detached = new Set<Invocation>();
  const changes = createChanges();

  function find(id: string) {
    const invocation = all.get(id.toLowerCase());
    if (invocation) return invocation;
    throw new CommandError(
      "webmcp_invocation_not_found",
      `This session has no such invocation. It keeps the last ${KEPT_RESULTS}.`,
    );
  }

  function end(invocation: Invocation, answer: Response) {
    invocation.answer ??= answer;
    detached.delete(invocation);
    changes.notify();
    onEnd();
  }

  function cancel(invocation: Invocation) {
    invocation.signalTool();
    const answer = canceled(invocation);
    end(invocation, answer);
    return answer.data;
  }

  function forgetOldest() {
    for (const [id, invocation] of all) {
      if (all.size <= KEPT_RESULTS) return;
      if (invocation.answer) all.delete(id);
    }
  }

  async function wait(invocation: Invocation, ms: number, signal: AbortSignal) {
    await changes.until(() => invocation.answer !== undefined, ms, signal);
    return invocation.answer ?? timedOut(invocation, ms);
  }

  return {
    /** A call that timed out does not count: nobody may ever come back for it. */
    hasPending: () => detached.size > 0,

    start(frame: Frame, tool: TabTool, input: JsonObject) {
      const { name: toolName, frameId, origin } = tool;
      const invocationId = randomUUID();
      const startedAt = performance.now();
      const call = runTool(frame, invocationId, toolName, input);
      const about = { invocationId, toolName, frameId, origin };
      const invocation: Invocation = { about, startedAt, signalTool: call.cancel };
      all.set(invocationId, invocation);
      forgetOldest();
      call.ended.then((ending) => end(invocation, answerTo(invocation, ending)));
      return {
        detach() {
          detached.add(invocation);
          return pending(invocation);
        },
        /** A caller that gives up, as with Ctrl-C, cancels the call. */
        async wait(ms: number, signal: AbortSignal) {
          const answer = await wait(invocation, ms, signal);
          if (signal.aborted && !invocation.answer) cancel(invocation);
          return invocation.answer ?? answer;
        },
      };
    },

    result: (id: string, ms: number, signal: AbortSignal) => wait(find(id), ms, signal),

    cancel(id: string): Response {
      const invocation = find(id);
      if (!invocation.answer) {
        const note = "The tool was asked to stop. What it had already done is not undone.";
        return success({ ...cancel(invocation), note });
      }
      const { data } = invocation.answer;
      return failure("webmcp_invocation_not_active", "The call has already ended.", data);
    },
  };
}
