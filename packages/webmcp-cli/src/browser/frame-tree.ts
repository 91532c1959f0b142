import type { Protocol } from "devtools-protocol";
import { type BridgeReport, REPORT_BINDING } from "../page/bridge-contract.ts";
import { readPageScript } from "../page/read-page-script.ts";
import type { Target } from "./connection.ts";
import { askBridge, type Frame, readAnnouncedTool, readBridgedTools } from "./frame.ts";

export interface FrameTreeOptions {
  /** The frames or their tools have changed. */
  onChange(): void;
  /** The page says that it is about to navigate. */
  onNavigating(): void;
  /** Sets up the page's target, and each out-of-process frame's before any of it runs. */
  prepare(target: Target): Promise<unknown>;
}

/** Follows a tab's frames and their tools, across processes, from events alone. */
export function watchFrameTree(page: Target, options: FrameTreeOptions) {
  const frames = new Map<string, Frame>();
  const bridge = readPageScript("bridge");

  /** The protocol sends no `toolsRemoved` for a document that goes away. */
  function remove(isGone: (frame: Frame) => boolean) {
    for (const frame of [...frames.values()].filter(isGone)) {
      frames.delete(frame.id);
      remove((child) => child.parentId === frame.id);
      for (const listener of frame.onLeave) listener();
    }
    options.onChange();
  }

  async function watch(target: Target) {
    const contexts = new Map<number, string>();
    let hasDomain = true;

    function add(info: Pick<Protocol.Page.Frame, "id" | "parentId" | "url" | "securityOrigin">) {
      const { id, parentId, url } = info;
      const parent = frames.get(parentId ?? "");
      const place =
        frames.get(id)?.place ??
        (parent &&
          [parent.place, parent.childCount++].filter((step) => step !== undefined).join("."));
      remove((frame) => frame.id === id);
      // `about:blank` and `srcdoc` documents have their parent's origin, and report none.
      const inherited = url.startsWith("about:") ? parent?.origin : undefined;
      const origin = /^\w+:\/\/./.test(info.securityOrigin) ? info.securityOrigin : inherited;
      frames.set(id, {
        ...{ id, parentId, place, childCount: 0, target, url, origin: origin ?? "null" },
        ...{ hasDomain, wasMissed: false, announced: new Map(), onLeave: new Set() },
      });
    }

    /** Takes in documents that were there before us: on attaching, or back from the cache. */
    async function adoptDocuments() {
      const visit = ({ frame, childFrames = [] }: Protocol.Page.FrameTree) => {
        if (frames.get(frame.id)?.target !== target) add(frame);
        childFrames.forEach(visit);
      };
      visit((await target.send("Page.getFrameTree")).frameTree);
    }

    function listMissedTools(isMissed: (frame: Frame) => boolean) {
      const own = [...frames.values()].filter((frame) => frame.target === target);
      return Promise.allSettled(
        own.map((frame) => {
          frame.hasDomain = hasDomain;
          frame.wasMissed = isMissed(frame);
          return askBridge(frame, "look", frame.wasMissed || !hasDomain);
        }),
      );
    }

    async function restore() {
      await adoptDocuments();
      // Enabling again is the only way to hear of the restored documents' worlds.
      await Promise.all([target.send("Runtime.disable"), enableRuntime()]);
      await listMissedTools(() => true);
    }

    function enableRuntime() {
      return Promise.all([
        target.send("Runtime.enable"),
        target.send("Runtime.addBinding", { name: REPORT_BINDING }),
      ]);
    }

    target.on("Page.frameAttached", ({ frameId: id, parentFrameId: parentId }) => {
      if (frames.get(id)?.target === target) return;
      add({ id, parentId, url: "about:blank", securityOrigin: "" });
    });
    target.on("Page.frameNavigated", ({ frame, type }) => {
      add(frame);
      if (type === "BackForwardCacheRestore") restore().catch(() => {});
    });
    target.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      const frame = frames.get(frameId);
      if (frame) frame.url = url;
    });
    // A frame that moves to another process is detached here after it is attached there.
    target.on("Page.frameDetached", ({ frameId, reason }) => {
      remove((frame) => frame.id === frameId && (reason !== "swap" || frame.target === target));
    });
    target.on("Inspector.targetCrashed", () => remove((frame) => frame.target === target));
    target.onGone(() => remove((frame) => frame.target === target));

    target.on("Runtime.executionContextCreated", ({ context: { id, uniqueId, auxData } }) => {
      const frame = auxData?.isDefault ? frames.get(auxData.frameId) : undefined;
      if (!frame) return;
      contexts.set(id, frame.id);
      frame.context = uniqueId;
      if (!hasDomain) askBridge(frame, "look", true).catch(() => {});
    });
    target.on("Runtime.executionContextDestroyed", ({ executionContextId }) => {
      contexts.delete(executionContextId);
    });
    target.on("Runtime.executionContextsCleared", () => contexts.clear());
    target.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
      const frame = frames.get(contexts.get(executionContextId) ?? "");
      if (name !== REPORT_BINDING || !frame) return;
      const report = readReport(payload);
      if (report.kind === "navigating") return options.onNavigating();
      frame.bridged = report.kind === "tools" ? report : "failed";
      options.onChange();
    });

    target.on("WebMCP.toolsAdded", ({ tools }) => {
      for (const tool of tools) {
        const entry = { tool: readAnnouncedTool(tool), toolId: tool.toolId };
        frames.get(tool.frameId)?.announced.set(tool.name, entry);
      }
      options.onChange();
    });
    target.on("WebMCP.toolsRemoved", ({ tools }) => {
      for (const { frameId, name } of tools) frames.get(frameId)?.announced.delete(name);
      options.onChange();
    });

    const children: Promise<unknown>[] = [];
    target.on("Target.attachedToTarget", ({ sessionId, targetInfo, waitingForDebugger }) => {
      const child = target.attached(sessionId);
      const watching = targetInfo.type === "iframe" ? watch(child) : undefined;
      // Commands run in order, so the frame's first script runs after all of `watch`'s set-up.
      const resumed = child.send("Runtime.runIfWaitingForDebugger");
      const done = Promise.allSettled([watching, resumed]);
      if (!waitingForDebugger) children.push(done);
    });

    await Promise.all([
      target.send("Page.enable"),
      adoptDocuments(),
      enableRuntime(),
      target.send("WebMCP.enable").catch(() => {
        hasDomain = false;
      }),
      target.send("Page.addScriptToEvaluateOnNewDocument", {
        source: bridge,
        runImmediately: true,
      }),
      target.send("Target.setAutoAttach", {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
      }),
      options.prepare(target),
    ]);
    // `WebMCP.enable` announces only the tools of the target's own top frame.
    const isInner = (frame: Frame) => frames.get(frame.parentId ?? "")?.target === target;
    await Promise.all([listMissedTools(isInner), ...children.splice(0)]);
  }

  return { frames, subscribed: watch(page) };
}

function readReport(payload: string): BridgeReport {
  try {
    const { kind, runtime, tools } = JSON.parse(payload);
    if (kind === "navigating") return { kind };
    if (kind !== "tools") return { kind: "failed" };
    return {
      kind,
      runtime: runtime === "native" ? runtime : "polyfill",
      tools: readBridgedTools(tools),
    };
  } catch {
    return { kind: "failed" };
  }
}
