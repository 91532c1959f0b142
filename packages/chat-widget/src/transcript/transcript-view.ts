import type { ThreadItem } from "@x/webmcp-core";
import type { ChatClient, ChatState } from "../client/chat-client-port.ts";
import { button, el, icon } from "../dom/el.ts";
import { DOWN_ICON } from "../dom/icons.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";
import type { ReadingPlace, Remembered } from "../panel/panel-memory.ts";
import { createAnnouncer } from "./announcer.ts";
import { createItemView, type ItemView } from "./item-view.ts";
import { createScroller } from "./scroller.ts";

// A frame's share of drawing. The count of steps bounds the layout that follows it.
const FRAME_MS = 6;
const FRAME_STEPS = 20;
// Items before the latest few are laid out once, and then skipped while out of sight.
const RECENT_ITEMS = 30;

interface TranscriptOptions {
  client: ChatClient;
  strings: ChatStrings;
  place: Remembered<ReadingPlace>;
}

/** The conversation. It draws only what changed, newest first, a little in each frame. */
export function createTranscriptView({ client, strings, place }: TranscriptOptions) {
  const list = el("div", { class: "items" });
  const dots = el("div", { class: "dots", role: "img" }, el("i"), el("i"), el("i"));
  const content = el("div", { class: "content" }, list, dots);
  const log = el(
    "div",
    { class: "log", part: "log", role: "log", tabindex: "0", "aria-label": strings.conversation },
    content,
  );
  const latestLabel = el("span");
  const latest = button(
    { class: "latest", part: "latest", hidden: true },
    () => scroller.followEnd(),
    icon(DOWN_ICON),
    latestLabel,
  );
  const scroller = createScroller({ log, content, place, onAway: (is) => (latest.hidden = !is) });
  const announce = createAnnouncer(log, strings);
  const rows = new Map<string, { view: ItemView; drawn?: ThreadItem; isOld?: boolean }>();
  const keyOf = (item: ThreadItem) => `${item.kind}:${item.id}`;
  let drawnItems: readonly ThreadItem[] = [];

  function dropMissing(items: readonly ThreadItem[]) {
    const onlyGrew = drawnItems.every((item, index) => item.id === items[index]?.id);
    drawnItems = items;
    if (onlyGrew) return;
    const keys = new Set(items.map(keyOf));
    for (const [key, { view }] of rows) {
      if (keys.has(key)) continue;
      view.element.remove();
      rows.delete(key);
    }
  }

  function draw(items: readonly ThreadItem[]): boolean {
    const deadline = performance.now() + FRAME_MS;
    let steps = 0;
    let next: Element | null = null;
    for (const [age, item] of items.toReversed().entries()) {
      let row = rows.get(keyOf(item));
      if (!row) {
        row = { view: createItemView(item.kind, strings, client) };
        rows.set(keyOf(item), row);
      }
      const { element } = row.view;
      if (!element.parentNode || element.nextSibling !== next) list.insertBefore(element, next);
      next = element;
      // Not in the frame that draws it: the browser has to see its size first, to remember it.
      if (age >= RECENT_ITEMS && row.drawn && !row.isOld) {
        row.isOld = true;
        element.classList.add("old");
      }
      while (row.drawn !== item) {
        if (row.view.draw(item)) row.drawn = item;
        if (++steps >= FRAME_STEPS || performance.now() > deadline) return false;
      }
    }
    return true;
  }

  return {
    element: el("div", { class: "transcript" }, log, latest),
    followEnd: scroller.followEnd,
    restoreScroll: scroller.restore,
    destroy: scroller.destroy,
    /** `false` when there is more to draw in the next frame. */
    render(state: ChatState): boolean {
      const { threadId, items, activity } = state;
      const last = items.at(-1);
      const showsProgress = last?.kind === "assistant" ? !!last.text : isOpenCall(last);
      dots.hidden = activity !== "loading" && (activity !== "working" || showsProgress);
      dots.ariaLabel = activity === "loading" ? strings.loading : strings.working;
      const label = activity === "asking" ? strings.asking : strings.latest;
      if (latestLabel.textContent !== label) latestLabel.textContent = label;

      dropMissing(items);
      const isDrawn = draw(items);
      // A turn that is resumed counts as working before its transcript has arrived.
      const hasArrived = activity !== "loading" && items.length > 0 && state.connection !== "idle";
      scroller.setThread(threadId, isDrawn && hasArrived);
      log.ariaBusy = String(!isDrawn || activity === "working" || activity === "loading");
      if (isDrawn) announce(state, (item) => rows.get(keyOf(item))?.view.element);
      return isDrawn;
    },
  };
}

function isOpenCall(item: ThreadItem | undefined) {
  return item?.kind === "call" && item.state !== "done";
}
