import { errorMessage, type JsonObject } from "@x/webmcp-core";
import type { Protocol } from "devtools-protocol";
import { ProtocolError, type Target } from "./connection.ts";
import { bridgedEnding, type Ending, nativeEnding, UNKNOWN } from "./ending.ts";
import { askBridge, type Frame } from "./frame.ts";

export interface RunningCall {
  /** Never rejects. */
  ended: Promise<Ending>;
  /** Signals the tool, which may or may not stop. */
  cancel(): void;
}

type Responded = Protocol.WebMCP.ToolRespondedEvent;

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
            resolve(nativeEnding(target, event));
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

function runInPage(frame: Frame, id: string, name: string, input: JsonObject): RunningCall {
  return {
    ended: askBridge(frame, "call", id, name, input).then(bridgedEnding),
    cancel: () => void askBridge(frame, "cancel", id).catch(() => {}),
  };
}
