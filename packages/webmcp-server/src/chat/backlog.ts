/**
 * Tells when a client has fallen too far behind. The largest write still waiting does not count:
 * otherwise a snapshot over the limit would drop its client each time that it came back for it.
 */
export class Backlog {
  #largestWrite = 0;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Whether a write of `size` may join the `waiting` bytes that the client has yet to take. */
  admits(size: number, waiting: number): boolean {
    const largest = Math.min(this.#largestWrite, waiting);
    this.#largestWrite = Math.max(largest, size);
    return waiting - largest <= this.#limit;
  }
}
