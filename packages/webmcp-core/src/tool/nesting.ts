import { LIMITS } from "../limits.ts";
import { invalidInput, type Outcome } from "./outcome.ts";

/** Whether objects and arrays nest more than `limit` deep. It never descends past the limit. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (limit === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (nestsDeeperThan(child, limit - 1)) return true;
  }
  return false;
}

/** The outcome for a call's input that nests deeper than the limit, and nothing for any other. */
export function tooDeepInput(input: unknown): Outcome | undefined {
  if (!nestsDeeperThan(input, LIMITS.inputDepth)) return undefined;
  return invalidInput([], `it nests more than ${LIMITS.inputDepth} levels deep.`);
}
