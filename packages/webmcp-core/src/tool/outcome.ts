const STATUSES = ["ok", "invalid", "refused", "failed", "not-run", "unknown"] as const;

/**
 * - `ok`: it ran and answered.
 * - `invalid`: the input was bad, so it did not run.
 * - `refused`: a policy or the user said no, so it did not run.
 * - `failed`: it ran and threw.
 * - `not-run`: the page changed, or it was cancelled before it started.
 * - `unknown`: it started, and no answer came.
 */
export type OutcomeStatus = (typeof STATUSES)[number];

/** How a tool call ended. */
export interface Outcome {
  status: OutcomeStatus;
  /** The result when `ok`; otherwise the reason, written for the agent. */
  text: string;
  /** The path of the field that made the input `invalid`, such as `items.0.sku`. */
  field?: string;
}

export function isOutcomeStatus(value: unknown): value is OutcomeStatus {
  return STATUSES.includes(value as OutcomeStatus);
}

/** The outcome for input that fails a schema. An empty path means the input as a whole. */
export function invalidInput(path: readonly PropertyKey[], problem: string): Outcome {
  const field = path.map(String).join(".");
  return field
    ? { status: "invalid", text: `Invalid input at "${field}": ${problem}`, field }
    : { status: "invalid", text: `Invalid input: ${problem}` };
}

/** A tool's return value as text: strings as they are, anything else as JSON. */
export function resultText(value: unknown): string {
  return (typeof value === "string" ? value : JSON.stringify(value)) || "Operation succeeded";
}
