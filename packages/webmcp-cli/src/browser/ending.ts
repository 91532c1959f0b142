import {
  isOutcomeStatus,
  mcpFailure,
  nestsDeeperThan,
  type Outcome,
  type OutcomeStatus,
  resultText,
} from "@x/webmcp-core";
import type { Protocol } from "devtools-protocol";
import type { Target } from "./connection.ts";
import { MAX_JSON_DEPTH } from "./read-tools.ts";

/** How a call ended. Only an `ok` one is sure to have an output, and only the others a reason. */
export interface Ending {
  status: OutcomeStatus;
  output?: unknown;
  reason?: string;
  field?: string;
}

export const UNKNOWN: Ending = { status: "unknown" };

export async function nativeEnding(
  target: Target,
  event: Protocol.WebMCP.ToolRespondedEvent,
): Promise<Ending> {
  const { status, exception, errorText } = event;
  // Chromium 156 leaves JSON unparsed if it holds a Latin-1 letter, such as "é".
  const isUnparsed = typeof event.output === "string" && /[\x80-\xff]/.test(event.output);
  const output = isUnparsed ? parseOutput(event.output) : event.output;
  if (status === "Canceled") return UNKNOWN;
  if (status === "Error") {
    const thrown = exception && (await readThrown(target, exception));
    // A server's tool throws too when its request got no answer, and then says so.
    return {
      status: thrown?.isUnknown ? "unknown" : "failed",
      reason: thrown?.message || errorText,
    };
  }
  const reason = mcpFailure(output);
  if (reason) return { status: "failed", reason };
  return { status: "ok", output: output === "undefined" ? resultText(undefined) : output };
}

export function bridgedEnding(outcome: Outcome | undefined): Ending {
  if (!isOutcomeStatus(outcome?.status) || typeof outcome.text !== "string") return UNKNOWN;
  const { status, text, field } = outcome;
  return status === "ok" ? { status, output: parseOutput(text) } : { status, reason: text, field };
}

/** The description of an error holds its stack, and that of a plain object is just "Object". */
async function readThrown(target: Target, thrown: Protocol.Runtime.RemoteObject) {
  const { objectId, description, value } = thrown;
  if (!objectId) return { message: description ?? String(value) };
  const answer = await target
    .send("Runtime.callFunctionOn", {
      objectId,
      functionDeclaration:
        "function () { return [this.message || JSON.stringify(this), this.outcomeStatus]; }",
      returnByValue: true,
    })
    .catch(() => undefined);
  target.send("Runtime.releaseObject", { objectId }).catch(() => {});
  const [message, status] = [answer?.result.value].flat();
  return {
    message: typeof message === "string" ? message : description,
    isUnknown: status === "unknown",
  };
}

/** Parses JSON, as the protocol does for native tools, but keeps text such as "1.10" whole. */
function parseOutput(text: string): unknown {
  try {
    const value = JSON.parse(text);
    if (nestsDeeperThan(value, MAX_JSON_DEPTH)) return text;
    return typeof value === "number" && String(value) !== text ? text : value;
  } catch {
    return text;
  }
}
