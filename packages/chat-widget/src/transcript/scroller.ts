import type { ReadingPlace, Remembered } from "../panel/panel-memory.ts";

const NEAR_END_PX = 32;

interface ScrollerOptions {
  log: HTMLElement;
  content: HTMLElement;
  place: Remembered<ReadingPlace>;
  /** Whether the reader has scrolled away from the end. */
  onAway(isAway: boolean): void;
}

/** Follows the end of the conversation until the reader scrolls up, and remembers where to. */
export function createScroller({ log, content, place, onAway }: ScrollerOptions) {
  let threadId = "";
  // A remembered offset means nothing until the whole thread is drawn.
  let isReady = false;
  let lastTop = 0;

  function setPlace(next: ReadingPlace) {
    place.value = next;
    onAway(next !== null);
  }

  function restore() {
    if (!log.clientHeight) return;
    const top = place.value?.top ?? log.scrollHeight;
    if (Math.abs(log.scrollTop - top) >= 1) log.scrollTop = top;
    lastTop = log.scrollTop;
    if (isReady) setPlace(distanceToEnd() < 2 ? null : place.value);
  }

  function distanceToEnd() {
    return log.scrollHeight - log.clientHeight - log.scrollTop;
  }

  function onScroll() {
    const top = log.scrollTop;
    if (!log.clientHeight || top === lastTop || (!isReady && place.value)) return;
    const wentUp = top < lastTop;
    lastTop = top;
    if (distanceToEnd() < (wentUp ? 2 : NEAR_END_PX)) setPlace(null);
    else if (isReady && (wentUp || place.value)) setPlace({ threadId, top });
  }
  log.addEventListener("scroll", onScroll, { passive: true });

  // An observer runs after layout and before paint, so following costs no extra layout.
  let wasShown = false;
  const sizes = new ResizeObserver(() => {
    // A reader who has scrolled up is left to the browser's own scroll anchoring.
    if (!place.value || !wasShown) restore();
    wasShown = log.clientHeight > 0;
  });
  sizes.observe(log);
  sizes.observe(content);

  return {
    restore,
    destroy: () => sizes.disconnect(),
    followEnd() {
      setPlace(null);
      restore();
    },
    setThread(id: string, isDrawn: boolean) {
      if (id !== threadId) {
        threadId = id;
        isReady = false;
        if (place.value?.threadId !== id) setPlace(null);
      }
      if (isReady) return;
      isReady = isDrawn;
      content.classList.toggle("placing", !isReady && !!place.value);
      if (isReady) restore();
    },
  };
}
