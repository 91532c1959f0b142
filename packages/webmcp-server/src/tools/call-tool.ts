import {
  isToolError,
  type JsonObject,
  type Outcome,
  resultText,
  tooDeepInput,
  type User,
} from "@x/webmcp-core";
import type { Limits } from "../limits.ts";
import type { Catalog } from "./catalog.ts";
import { type CallEnds, PendingCall } from "./pending-call.ts";
import type { Selection } from "./selection.ts";

interface Call<TUser extends User> extends CallEnds {
  user: TUser;
  selection: Selection<TUser>;
  name: string;
  input: JsonObject;
  /** The caller keeps using `input`, so the tool gets a copy. */
  sharesInput?: boolean;
  callId: string;
}

/**
 * The one way that a tool runs, for pages, the chat and MCP alike. It never rejects. The outcome is
 * `refused` exactly when the tool does not exist or is not this user's to call.
 */
export type CallTool<TUser extends User> = (call: Call<TUser>) => Promise<Outcome>;

export function createCallTool<TUser extends User>(
  catalog: Catalog<TUser>,
  limits: Limits,
  report: (error: unknown) => void,
): CallTool<TUser> {
  async function perform(call: Call<TUser>, pending: PendingCall): Promise<Outcome | undefined> {
    const { user, name, input, callId } = call;
    try {
      const tool = await catalog.find(user, call.selection, name);
      if (!tool) return { status: "refused", text: "There is no such tool." };
      const tooDeep = tooDeepInput(input);
      if (tooDeep) return tooDeep;

      // Only what is waited for can time out, and a timer is a large part of a simple call's cost.
      const timed = <Value>(value: Value): Value => {
        const isPromise = typeof (value as PromiseLike<unknown> | null)?.then === "function";
        if (isPromise) pending.limitTo(tool.timeoutMs ?? limits.toolTimeoutMs, name, report);
        return value;
      };
      const checked = await timed(tool.check(call.sharesInput ? structuredClone(input) : input));
      if (checked.invalid) return checked.invalid;
      if (!pending.start()) return undefined;

      const result = tool.definition.execute(checked.value as never, {
        user,
        callId,
        get signal() {
          return pending.signal;
        },
      });
      return outcomeOf(await timed(result), report);
    } catch (error) {
      // A tool that gives up when signalled has not said how far it got.
      if (pending.isAbort(error)) return undefined;
      const status = pending.hasStarted ? "failed" : "not-run";
      if (pending.hasStarted && isToolError(error)) return { status, text: error.message };
      report(error);
      return { status, text: "The tool failed because of an error on the server." };
    }
  }

  return (call) =>
    new Promise((resolve) => {
      const pending = new PendingCall(call, resolve);
      perform(call, pending)
        .then((outcome) => pending.finish(outcome))
        .catch(report);
    });
}

function outcomeOf(result: unknown, report: (error: unknown) => void): Outcome {
  try {
    return { status: "ok", text: resultText(result) };
  } catch (error) {
    report(error);
    // Told only that it failed, an agent would run it again.
    return { status: "unknown", text: "The tool ran, but its result cannot be sent as JSON." };
  }
}
