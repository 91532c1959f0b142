import type { Outcome } from "@x/webmcp-core";

/** What can cut a call short, besides its timeout. */
export interface CallEnds {
  /** Signals the tool and ends the call at once. */
  signal?: AbortSignal;
  /** Only signals the tool, since nobody waits any more. Asked for only if the tool looks. */
  disconnected?(): AbortSignal;
  /** Receives the outcome of a tool that finishes after its call has ended. */
  onLateOutcome?(outcome: Outcome): void;
}

/** The race between a tool, its timeout and its caller. A class, because every call makes one. */
export class PendingCall {
  hasStarted = false;
  #hasEnded = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  // A signal costs more than a whole simple call, and many tools never look at theirs.
  #controller: AbortController | undefined;
  readonly #ends: CallEnds;
  readonly #resolve: (outcome: Outcome) => void;
  readonly #cancel = () => this.#interrupt("The call was cancelled", this.#ends.signal?.reason);

  constructor(ends: CallEnds, resolve: (outcome: Outcome) => void) {
    this.#ends = ends;
    this.#resolve = resolve;
    if (ends.signal?.aborted) this.#cancel();
    else ends.signal?.addEventListener("abort", this.#cancel);
  }

  /** The signal that the tool gets. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      const controller = new AbortController();
      this.#controller = controller;
      const gone = this.#ends.disconnected?.();
      // Some hosts also abort a request's signal once it is answered.
      const abort = () => this.#hasEnded || controller.abort();
      if (gone?.aborted) abort();
      else gone?.addEventListener("abort", abort);
    }
    return this.#controller.signal;
  }

  limitTo(timeoutMs: number, name: string, report: (error: unknown) => void): void {
    if (this.#hasEnded) return;
    this.#timer ??= setTimeout(() => {
      const what = `The tool "${name}" timed out after ${timeoutMs} ms`;
      const reason = new DOMException(`${what}.`, "TimeoutError");
      report(reason);
      this.#interrupt(what, reason);
    }, timeoutMs);
  }

  /** Whether the tool may still start. */
  start(): boolean {
    this.hasStarted = !this.#hasEnded;
    return this.hasStarted;
  }

  /** Whether the tool threw this because it was signalled. */
  isAbort(error: unknown): boolean {
    const signal = this.#controller?.signal;
    if (!signal?.aborted) return false;
    return error === signal.reason || (error instanceof Error && error.name === "AbortError");
  }

  /** Takes the tool's own outcome, or nothing when it stopped without one. */
  finish(outcome: Outcome | undefined): void {
    if (!this.#hasEnded) this.#end(outcome ?? this.#cutShort("The call was cancelled"));
    else if (outcome && this.hasStarted) this.#ends.onLateOutcome?.(outcome);
  }

  #interrupt(what: string, reason: unknown): void {
    this.#end(this.#cutShort(what));
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }

  #cutShort(what: string): Outcome {
    return this.hasStarted
      ? { status: "unknown", text: `${what}. It may have taken effect: check before trying again.` }
      : { status: "not-run", text: `${what}. It did not run.` };
  }

  #end(outcome: Outcome): void {
    this.#hasEnded = true;
    clearTimeout(this.#timer);
    this.#ends.signal?.removeEventListener("abort", this.#cancel);
    this.#resolve(outcome);
  }
}
