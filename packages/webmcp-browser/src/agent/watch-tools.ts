import { modelContextOf } from "../runtime/model-context.ts";
import { sameOriginFrames } from "./frames.ts";

/** Calls `onChange` whenever the page's tools may have changed, until `signal` aborts. */
export function watchTools(onChange: () => void, signal: AbortSignal): void {
  if (typeof window === "undefined") return;
  const own = modelContextOf(window);
  const watchFrames = () => {
    for (const view of sameOriginFrames()) {
      // No runtime fires `toolchange` for the tools that go with a frame.
      view.addEventListener("pagehide", onFrameGone, { signal });
      view.document.addEventListener("load", onLoad, { signal, capture: true });
      if (!own?.__isWebMCPPolyfill) continue;
      modelContextOf(view)?.addEventListener?.("toolchange", onToolChange, { signal });
    }
  };
  const onToolChange = () => onChange();
  const onFrameGone = () => setTimeout(() => signal.aborted || onChange());
  const onLoad = ({ target }: Event) => {
    if (!target || !("contentWindow" in target)) return;
    watchFrames();
    onChange();
  };

  own?.addEventListener?.("toolchange", onToolChange, { signal });
  document.addEventListener("load", onLoad, { signal, capture: true });
  watchFrames();
}
