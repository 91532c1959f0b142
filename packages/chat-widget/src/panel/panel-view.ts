import type { ChatClient, ChatState } from "../client/chat-client-port.ts";
import { button, el, icon } from "../dom/el.ts";
import { CLOSE_ICON, HISTORY_ICON, NEW_ICON } from "../dom/icons.ts";
import type { WebMcpChatElement } from "../element/chat-element-port.ts";
import { CHAT_ICON } from "../element/chat-icon.ts";
import { createTranscriptView } from "../transcript/transcript-view.ts";
import type { ChatStrings } from "./chat-strings.ts";
import { createComposer } from "./composer.ts";
import { createHistory } from "./history.ts";
import { createNotice } from "./notice.ts";
import type { PanelMemory } from "./panel-memory.ts";
import { welcome } from "./welcome.ts";

interface PanelViewOptions {
  host: WebMcpChatElement;
  client: ChatClient;
  strings: ChatStrings;
  memory: PanelMemory;
  close(): void;
}

function iconButton(label: string, drawing: string, onClick: () => void) {
  const attributes = { class: "icon-button", part: "icon-button", "aria-label": label };
  return button({ ...attributes, title: label }, onClick, icon(drawing));
}

export function createPanelView({ host, client, strings, memory, close }: PanelViewOptions) {
  const isInline = host.hasAttribute("inline");
  const heading = host.getAttribute("heading") || strings.heading;
  const modelLabel = host.getAttribute("model-label") ?? "";

  const transcript = createTranscriptView({ client, strings, place: memory.place });
  const composer = createComposer({
    strings,
    draft: memory.draft,
    send,
    stop: () => client.stop(),
  });
  const history = createHistory({ client, strings, onPick: () => showHistory(false) });
  const notice = createNotice(strings, () => client.retry());
  const start = welcome(strings, host.suggestions, ask);
  const historyButton = iconButton(strings.history, HISTORY_ICON, () => showHistory(!inHistory));
  const element = el(
    "section",
    {
      class: "panel",
      part: "panel",
      role: isInline ? "region" : "dialog",
      "aria-label": heading,
      tabindex: "-1",
      hidden: true,
    },
    el(
      "div",
      { class: "header", part: "header" },
      el("span", { class: "avatar", part: "avatar" }, icon(CHAT_ICON)),
      el(
        "div",
        { class: "titles" },
        el("h2", { part: "heading" }, heading),
        modelLabel && el("p", { class: "muted", part: "model-label" }, modelLabel),
      ),
      historyButton,
      iconButton(strings.newChat, NEW_ICON, () => {
        client.newThread();
        showHistory(false);
        focus();
      }),
      !isInline && iconButton(strings.close, CLOSE_ICON, close),
    ),
    start,
    transcript.element,
    history.element,
    notice.element,
    composer.element,
  );
  let inHistory = false;
  let lastActivity: ChatState["activity"] | undefined;

  function send(text: string) {
    if (!client.send(text)) return false;
    showHistory(false);
    transcript.followEnd();
    return true;
  }

  function ask(prompt: string) {
    if (!send(prompt)) composer.offer(prompt);
  }

  // On a touch screen, focus in the text box would raise the keyboard over the conversation.
  function focus() {
    if (matchMedia("(pointer: coarse)").matches) element.focus({ preventScroll: true });
    else composer.focus();
  }

  /** Focus would fall to the page's body when the control that has it goes away. */
  function keepingFocus<Result>(change: () => Result): Result {
    const focused = element.querySelector(":focus");
    const result = change();
    if (focused && !focused.checkVisibility()) focus();
    return result;
  }

  function showHistory(show: boolean) {
    if (show) history.load();
    inHistory = show;
    keepingFocus(() => arrange(client.getSnapshot()));
  }

  function arrange({ items, activity, connection }: ChatState) {
    const isEmpty = items.length === 0 && activity === "idle" && connection !== "signed-out";
    historyButton.ariaPressed = String(inHistory);
    history.element.hidden = !inHistory;
    start.hidden = inHistory || !isEmpty;
    transcript.element.hidden = inHistory || isEmpty;
  }

  // The page sees these keys as pressed on a plain element, and would fire its shortcuts.
  // Tab goes through, for the focus trap of a modal that the chat sits in.
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    element.addEventListener(type, (event) => event.key !== "Tab" && event.stopPropagation());
  }
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing || (isInline && !inHistory)) return;
    event.preventDefault();
    if (inHistory) showHistory(false);
    else close();
  });
  arrange(client.getSnapshot());

  return {
    element,
    focus,
    ask,
    restoreScroll: transcript.restoreScroll,
    /** `false` when there is more to draw in the next frame. */
    render: (state: ChatState) =>
      keepingFocus(() => {
        if (state.activity === "asking" && lastActivity !== "asking") inHistory = false;
        if (state.connection === "signed-out") inHistory = false;
        lastActivity = state.activity;
        arrange(state);
        notice.render(state);
        composer.render(state);
        return transcript.render(state);
      }),
    destroy() {
      transcript.destroy();
      element.remove();
    },
  };
}
