import type { ThreadItem } from "@x/webmcp-core";
import type { ChatClient } from "../client/chat-client-port.ts";
import { el, fill } from "../dom/el.ts";
import { createMarkdownStream } from "../markdown/markdown-stream.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";
import { callCard } from "./call-card.ts";

export interface ItemView {
  element: HTMLElement;
  /** Does one small step of drawing. `false` when the item needs more of them. */
  draw(item: ThreadItem): boolean;
}

export function createItemView(
  kind: ThreadItem["kind"],
  strings: ChatStrings,
  client: ChatClient,
): ItemView {
  const element = el("div", { class: kind, part: kind === "call" ? kind : `message ${kind}` });
  let drawMarkdown: ((text: string) => boolean) | undefined;
  let drawnCall = "";

  function draw(item: ThreadItem) {
    if (item.kind === "call") {
      // A fresh snapshot repeats every call, and must not take a button from under the pointer.
      const call = JSON.stringify(item);
      if (call === drawnCall) return true;
      drawnCall = call;
      element.dataset.status = item.outcome?.status ?? item.state;
      fill(element, ...callCard(item, strings, client));
    } else if (item.kind === "user") {
      const speaker = el("span", { class: "for-readers" }, `${strings.you}: `);
      fill(element, speaker, el("p", { dir: "auto" }, item.text));
    } else {
      drawMarkdown ??= createMarkdownStream(element);
      return drawMarkdown(item.text);
    }
    return true;
  }

  return { element, draw };
}
