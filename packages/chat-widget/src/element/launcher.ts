import { button, el, icon } from "../dom/el.ts";
import type { Panel, PanelContext } from "./chat-element-port.ts";
import { CHAT_ICON } from "./chat-icon.ts";
import { openWidgetSlot } from "./widget-slot.ts";

export type Launcher = ReturnType<typeof createLauncher>;

export const LAUNCHER_STRINGS = {
  open: "Open chat",
  loadFailed: "The chat could not load. Reload the page.",
};

export function reportToggle(host: HTMLElement): void {
  host.dispatchEvent(new Event("webmcp-toggle", { bubbles: true }));
}

/** One user's chat as it loads with the page: a button, which fetches the rest when needed. */
export function createLauncher(
  context: Pick<PanelContext, "host" | "shadow" | "config" | "profile">,
) {
  const { host, shadow } = context;
  const isInline = host.hasAttribute("inline");
  const openSlot = openWidgetSlot<boolean>(context, "open");
  const strings = () => ({ ...LAUNCHER_STRINGS, ...host.strings });
  const badge = el("span", { part: "badge", id: "badge", role: "status" });
  const launcher = button(
    { part: "launcher", "aria-haspopup": "dialog", "aria-describedby": "badge" },
    () => show(),
    icon(CHAT_ICON),
  );
  const root = el("div", { class: "root" }, badge, launcher);
  let isOpen = isInline || !!openSlot?.read();
  let isDestroyed = false;
  let loading: Promise<void> | undefined;
  let panel: Panel | undefined;

  function setBadge(text: string) {
    if (badge.textContent !== text) badge.textContent = text;
  }

  function load() {
    loading ??= import("../panel/mount-panel.ts")
      .then(({ mountPanel }) => {
        if (isDestroyed) return;
        panel = mountPanel({ ...context, root, setBadge, close });
        render();
      })
      .catch((error) => {
        loading = undefined;
        setOpen(false);
        setBadge(strings().loadFailed);
        reportError(error);
      });
    return loading;
  }

  function render() {
    launcher.ariaLabel = strings().open;
    launcher.hidden = isInline || (isOpen && !!panel);
    panel?.setOpen(isOpen);
  }

  function setOpen(open: boolean) {
    if (isInline || open === isOpen) return;
    isOpen = open;
    openSlot?.write(open);
    render();
    reportToggle(host);
  }

  async function show(prompt?: string) {
    setOpen(true);
    await load();
    if (prompt) panel?.ask(prompt);
    panel?.focus();
  }

  function close() {
    setOpen(false);
    launcher.focus();
  }

  badge.onclick = () => show();
  shadow.append(root);
  render();
  // A turn that the last page left unfinished goes on even behind a closed panel.
  if (isOpen || host.client || openWidgetSlot(context, "turn")?.read()) load();

  return {
    isOpen: () => isOpen,
    show,
    hide: () => setOpen(false),
    refresh() {
      panel?.refresh();
      render();
    },
    destroy() {
      isDestroyed = true;
      panel?.destroy();
      panel = undefined;
      root.remove();
    },
  };
}
