import { LONGEST_TIMER_MS } from "@x/webmcp-core";

/** Plays one round at a time, for as long as another is wanted. `play` never rejects. */
export function createRounds(play: (signal: AbortSignal) => Promise<void>, onChange: () => void) {
  let round: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWanted = false;
  let isClosed = false;

  /** Starts a round, or asks for another when one is under way. */
  async function wake(): Promise<void> {
    isWanted = true;
    clearTimeout(timer);
    if (round || isClosed) return onChange();
    while (isWanted && !isClosed) {
      round = new AbortController();
      onChange();
      await play(round.signal);
    }
    round = undefined;
    onChange();
  }

  return {
    wake,
    wakeIn(ms: number): void {
      if (!isClosed) timer = setTimeout(wake, Math.min(ms, LONGEST_TIMER_MS));
    },
    /** This round is about to send all that there is, so it serves every wake so far. */
    markServed(): void {
      isWanted = false;
      clearTimeout(timer);
    },
    abort: () => round?.abort(),
    close(): void {
      isClosed = true;
      clearTimeout(timer);
    },
    isPlaying: () => round !== undefined,
    isClosed: () => isClosed,
  };
}
