import type { Protocol } from "devtools-protocol";
import { REPORT_BINDING } from "../page/bridge-contract.ts";
import { readPageScript } from "../page/read-page-script.ts";
import type { Target } from "./connection.ts";
import { type Frame, lookForTools } from "./frame.ts";
import { type FrameListeners, watchFrameTools } from "./frame-tools.ts";
import { watchWorlds } from "./worlds.ts";

interface FrameTreeOptions extends FrameListeners {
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
    const worlds = watchWorlds(target);
    let hasDomain = true;

    function add(info: Pick<Protocol.Page.Frame, "id" | "parentId" | "url" | "securityOrigin">) {
      const { id, parentId, url, securityOrigin } = info;
      const parent = frames.get(parentId ?? "");
      const place =
        frames.get(id)?.place ??
        (parent &&
          [parent.place, parent.childCount++].filter((step) => step !== undefined).join("."));
      remove((frame) => frame.id === id);
      frames.set(id, {
        id,
        parentId,
        place,
        childCount: 0,
        target,
        url,
        securityOrigin,
        world: () => worlds.of(id),
        hasDomain: () => hasDomain,
        wasMissed: false,
        isAsking: false,
        announced: new Map(),
        onLeave: new Set(),
      });
    }

    function listWithoutDomain(frameId: string) {
      const frame = frames.get(frameId);
      if (frame) void lookForTools(frame);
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
          frame.wasMissed ||= isMissed(frame);
          return lookForTools(frame);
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

    watchFrameTools(target, frames, worlds, options);
    target.on("Runtime.executionContextCreated", ({ context }) => {
      if (!hasDomain) listWithoutDomain(context.auxData?.frameId);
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
      target.send("Page.addScriptToEvaluateOnNewDocument", {
        source: bridge,
        runImmediately: true,
      }),
      target.send("WebMCP.enable").catch(() => {
        hasDomain = false;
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
