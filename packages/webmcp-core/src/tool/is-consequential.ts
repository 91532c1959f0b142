import type { PageTool } from "./descriptor.ts";

/** Whether a call may be hard to undo. A form may submit, and a dropped hint proves nothing. */
export function isConsequential({ annotations, declarative, hintsDropped }: PageTool): boolean {
  return Boolean(
    annotations?.consequentialHint || declarative || (hintsDropped && !annotations?.readOnlyHint),
  );
}
