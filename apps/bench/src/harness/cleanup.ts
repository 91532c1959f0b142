const pending: (() => unknown)[] = [];

/** Ends something that a part started, once that part has finished or failed. */
export function onCleanup(end: () => unknown): void {
  pending.push(end);
}

export async function cleanUp(): Promise<void> {
  for (let end = pending.pop(); end; end = pending.pop()) {
    try {
      await end();
    } catch (error) {
      console.error(error);
    }
  }
}
