import type { Sample } from "../../harness/rounds.ts";

/** Something to time at its usual size, and at ten times that. */
export interface Feature {
  name: string;
  usual: number;
  /** What the size counts. */
  of: string;
  at(size: number): Sample | Promise<Sample>;
}
