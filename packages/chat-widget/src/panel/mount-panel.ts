import { createChatClient } from "../client/create-chat-client.ts";
import { isInTurn } from "../client/is-in-turn.ts";
import { CONTROL_STYLES } from "../dom/control-styles.ts";
import { adoptStyles } from "../dom/el.ts";
import type { Panel, PanelContext } from "../element/chat-element-port.ts";
import { MARKDOWN_STYLES } from "../markdown/markdown-styles.ts";
import { TRANSCRIPT_STYLES } from "../transcript/transcript-styles.ts";
import { CHAT_STRINGS } from "./chat-strings.ts";
import { followModals } from "./follow-modals.ts";
import { openPanelMemory } from "./panel-memory.ts";
import { PANEL_STYLES } from "./panel-styles.ts";
import { createPanelView } from "./panel-view.ts";

/** Joins a client and a view to the launcher. Everything from here on loads when the chat opens. */
export function mountPanel(context: PanelContext): Panel {
  const { host, shadow, root, config, profile } = context;
  const ownsClient = !host.client;
  const client = host.client ?? createChatClient({ config, profile });
  const memory = openPanelMemory(context);
  const launcherSheets = [...shadow.adoptedStyleSheets];
  adoptStyles(shadow, CONTROL_STYLES + PANEL_STYLES + TRANSCRIPT_STYLES + MARKDOWN_STYLES);

  const readStrings = () => ({ ...CHAT_STRINGS, ...host.strings });
  const createView = () => createPanelView({ host, client, strings, memory, close: context.close });
  const modals = followModals(context, () => view.restoreScroll());
  let strings = readStrings();
  let view = createView();
  let isOpen = false;
  let frame = 0;

  function paint() {
    frame = 0;
    if (!view.render(client.getSnapshot())) paintSoon();
  }

  // However fast tokens arrive, the DOM changes once a frame, and not at all while closed.
  function paintSoon() {
    if (isOpen) frame ||= requestAnimationFrame(paint);
  }

  function update() {
    const state = client.getSnapshot();
    context.setBadge(state.activity === "asking" && !isOpen ? strings.asking : "");
    modals.setWanted(isInTurn(state) || (isOpen && !host.hasAttribute("inline")));
    paintSoon();
  }

  function setOpen(open: boolean) {
    isOpen = open;
    view.element.hidden = !open;
    update();
  }

  function refresh() {
    const hadFocus = view.element.matches(":focus-within");
    view.destroy();
    strings = readStrings();
    view = createView();
    root.append(view.element);
    setOpen(isOpen);
    if (hadFocus) view.focus();
  }

  // A page restored from the back/forward cache still holds a draft, maybe an earlier user's.
  function onPageShow({ persisted }: PageTransitionEvent) {
    if (!persisted) return;
    memory.draft.reread();
    memory.place.reread();
    refresh();
  }

  addEventListener("pageshow", onPageShow);
  root.append(view.element);
  const unsubscribe = client.subscribe(update);

  return {
    setOpen,
    focus: () => view.focus(),
    ask: (prompt) => view.ask(prompt),
    refresh,
    destroy() {
      unsubscribe();
      removeEventListener("pageshow", onPageShow);
      cancelAnimationFrame(frame);
      modals.setWanted(false);
      view.destroy();
      shadow.adoptedStyleSheets = launcherSheets;
      if (ownsClient) client.close();
    },
  };
}
