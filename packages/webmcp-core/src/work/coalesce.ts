/**
 * Gives a function that runs `work`, where all calls that come during a run share one more run.
 * It resolves once no run is owed. `work` must not reject.
 */
export function coalesce(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isOwed = false;

  async function run() {
    while (isOwed) {
      isOwed = false;
      await work();
    }
    running = undefined;
  }

  return () => {
    isOwed = true;
    running ??= run();
    return running;
  };
}
