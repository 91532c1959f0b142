import type { Target } from "./connection.ts";

/** A document's own JavaScript world, where the page's scripts and ours run. */
export interface World {
  id: number;
  /** Unlike `id`, never used again by another process. */
  uniqueId: string;
  origin: string;
}

/** Keeps each frame's world, which can appear before or after the frame's navigation is told. */
export function watchWorlds(target: Target) {
  const byFrame = new Map<string, World>();
  const frameIds = new Map<number, string>();

  target.on("Runtime.executionContextCreated", ({ context }) => {
    if (!context.auxData?.isDefault) return;
    byFrame.set(context.auxData.frameId, context);
    frameIds.set(context.id, context.auxData.frameId);
  });
  target.on("Runtime.executionContextDestroyed", ({ executionContextId: id }) => {
    const frameId = frameIds.get(id) ?? "";
    if (byFrame.get(frameId)?.id === id) byFrame.delete(frameId);
    frameIds.delete(id);
  });
  target.on("Runtime.executionContextsCleared", () => {
    byFrame.clear();
    frameIds.clear();
  });

  return {
    of: (frameId: string) => byFrame.get(frameId),

    /** Hears the calls of a global function that `Runtime.addBinding` gave to every world. */
    onBinding(binding: string, listener: (frameId: string, payload: string) => void) {
      target.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
        const frameId = frameIds.get(executionContextId);
        if (name === binding && frameId) listener(frameId, payload);
      });
    },
  };
}
