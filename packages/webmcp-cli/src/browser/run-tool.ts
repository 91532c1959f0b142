import {
  errorMessage,
  isJsonObject,
  isOutcomeStatus,
  type JsonObject,
  nestsDeeperThan,
  type OutcomeStatus,
  resultText,
} from "@x/webmcp-core";
import type { Protocol } from "devtools-protocol";
import { ProtocolError, type Target } from "./connection.ts";
import { askBridge, type Frame } from "./frame.ts";
import { MAX_JSON_DEPTH } from "./read-tools.ts";

/** How a call ended. Only an `ok` one is sure to have an output, and only the others a reason. */
export interface Ending {
  status: OutcomeStatus;
  output?: unknown;
  reason?: string;
  field?: string;
}

export interface RunningCall {
  /** Never rejects. */
  ended: Promise<Ending>;
  /** Signals the tool, which may or may not stop. */
  cancel(): void;
}

type Responded = Protocol.WebMCP.ToolRespondedEvent;

const UNKNOWN: Ending = { status: "unknown" };
const waitingByTarget = new WeakMap<Target, Map<string, (event: Responded) => void>>();

export function runTool(frame: Frame, id: string, name: string, input: JsonObject): RunningCall {
  const isNative =
    frame.announced.has(name) ||
    (frame.hasDomain() && typeof frame.bridged === "object" && frame.bridged.runtime === "native");
  const call = isNative ? runNatively(frame, name, input) : runInPage(frame, id, name, input);
  // After a navigation the browser sends no answer, or an empty success that the tool never gave.
  const ended = new Promise<Ending>((resolve) => {
    const end = (ending = UNKNOWN) => {
      frame.onLeave.delete(end);
      resolve(ending);
    };
    frame.onLeave.add(end);
    call.ended.then(end, () => end());
  });
  return { ended, cancel: call.cancel };
}

function runNatively(frame: Frame, toolName: string, input: JsonObject): RunningCall {
  const { target, id: frameId } = frame;
  const toolId = frame.announced.get(toolName)?.toolId;
  const waiting = waitingOn(target);
  const started = target.send("WebMCP.invokeTool", {
    frameId,
    input,
    ...(toolId ? { toolId } : { toolName }),
  });
  return {
    ended: started.then(
      ({ invocationId }) =>
        new Promise((resolve) => {
          const forget = () => {
            waiting.delete(invocationId);
            frame.onLeave.delete(forget);
          };
          frame.onLeave.add(forget);
          waiting.set(invocationId, (event) => {
            forget();
            resolve(endingOf(target, event));
          });
        }),
      (error): Ending =>
        error instanceof ProtocolError && /not found|no frame/i.test(error.message)
          ? { status: "not-run" }
          : { status: "unknown", reason: errorMessage(error) },
    ),
    cancel() {
      started.then((call) => target.send("WebMCP.cancelInvocation", call)).catch(() => {});
    },
  };
}

function waitingOn(target: Target) {
  const known = waitingByTarget.get(target);
  if (known) return known;
  const waiting = new Map<string, (event: Responded) => void>();
  target.on("WebMCP.toolResponded", (event) => waiting.get(event.invocationId)?.(event));
  waitingByTarget.set(target, waiting);
  return waiting;
}

async function endingOf(target: Target, event: Responded): Promise<Ending> {
  const { status, exception, errorText } = event;
  // Chromium 156 leaves JSON unparsed if it holds a Latin-1 letter, such as "é".
  const isUnparsed = typeof event.output === "string" && /[\x80-\xff]/.test(event.output);
  const output = isUnparsed ? parseOutput(event.output) : event.output;
  if (status === "Canceled") return UNKNOWN;
  if (status === "Error") {
    const reason = (exception && (await thrownMessage(target, exception))) || errorText;
    return { status: "failed", reason };
  }
  if (isMcpError(output)) return { status: "failed", reason: reasonIn(output) };
  return { status: "ok", output: output === "undefined" ? resultText(undefined) : output };
}

/** A tool ported from MCP reports a failure by answering `{ content, isError: true }`. */
function isMcpError(output: unknown): output is JsonObject {
  return isJsonObject(output) && output.isError === true;
}

function reasonIn(error: JsonObject): string {
  const texts = [error.content].flat().map((part) => isJsonObject(part) && part.text);
  return texts.every((text) => typeof text === "string") ? texts.join("\n") : JSON.stringify(error);
}

/** The description of an error holds its stack, and that of a plain object is just "Object". */
async function thrownMessage(target: Target, thrown: Protocol.Runtime.RemoteObject) {
  const { objectId, description, value } = thrown;
  if (!objectId) return description ?? String(value);
  const answer = await target
    .send("Runtime.callFunctionOn", {
      objectId,
      functionDeclaration: "function () { return this.message || JSON.stringify(this); }",
    })
    .catch(() => undefined);
  target.send("Runtime.releaseObject", { objectId }).catch(() => {});
  return typeof answer?.result.value === "string" ? answer.result.value : description;
}

function runInPage(frame: Frame, id: string, name: string, input: JsonObject): RunningCall {
  return {
    ended: askBridge(frame, "call", id, name, input).then((outcome): Ending => {
      if (!isOutcomeStatus(outcome?.status) || typeof outcome.text !== "string") return UNKNOWN;
      const { status, text, field } = outcome;
      const output = parseOutput(text);
      if (status === "ok") return { status, output };
      return { status, reason: isMcpError(output) ? reasonIn(output) : text, field };
    }),
    cancel: () => void askBridge(frame, "cancel", id).catch(() => {}),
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
