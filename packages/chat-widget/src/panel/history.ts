import type { ThreadSummary } from "@x/webmcp-core";
import type { ChatClient } from "../client/chat-client-port.ts";
import { button, type Child, el, fill, icon } from "../dom/el.ts";
import { DELETE_ICON } from "../dom/icons.ts";
import type { ChatStrings } from "./chat-strings.ts";

interface HistoryOptions {
  client: ChatClient;
  strings: ChatStrings;
  onPick(): void;
}

/** The user's earlier chats, to reopen or delete. */
export function createHistory({ client, strings, onPick }: HistoryOptions) {
  const heading = el("h3", { tabindex: "-1" }, strings.history);
  const content = el("div");
  let latestLoad = 0;

  const message = (text: string, action?: Child) =>
    el("div", { class: "history-message" }, el("p", { role: "status" }, text), action);

  async function load(before?: Promise<void>) {
    const thisLoad = ++latestLoad;
    if (content.matches(":focus-within")) heading.focus();
    if (!before) fill(content, message(strings.loading));
    let list: HTMLElement;
    try {
      await before;
      const threads = await client.listThreads();
      const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
      const rows = threads.map((thread) => row(thread, dates.format(thread.updatedAt)));
      list = rows.length > 0 ? el("ul", {}, ...rows) : message(strings.historyEmpty);
    } catch {
      const retry = button({ class: "action" }, () => load(), strings.retry);
      list = message(strings.historyFailed, retry);
    }
    if (thisLoad === latestLoad) fill(content, list);
  }

  function row({ id, title }: ThreadSummary, date: string) {
    const isCurrent = id === client.getSnapshot().threadId;
    const confirm = button(
      { class: "action danger", hidden: true },
      (event) => event.detail < 2 && load(client.deleteThread(id)),
      strings.confirmDelete,
    );
    const remove = button(
      { class: "icon-button", "aria-label": `${strings.delete}: ${title}`, title: strings.delete },
      () => askFirst(true),
      icon(DELETE_ICON),
    );
    function askFirst(asking: boolean) {
      confirm.hidden = !asking;
      remove.hidden = asking;
      if (asking) confirm.focus();
    }
    const open = button(
      { class: "thread", "aria-current": isCurrent && "true" },
      () => {
        if (!isCurrent) client.openThread(id);
        onPick();
      },
      el("span", { class: "thread-title" }, el("bdi", {}, title)),
      el("span", { class: "muted" }, isCurrent && `${strings.current} · `, el("bdi", {}, date)),
    );
    const item = el("li", { part: "thread" }, open, remove, confirm);
    open.addEventListener("focus", () => askFirst(false));
    item.addEventListener("mouseleave", () => askFirst(false));
    return item;
  }

  return {
    element: el("div", { class: "history", part: "history" }, heading, content),
    load: () => load(),
  };
}
