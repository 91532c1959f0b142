import type { ChatState } from "../client/chat-client-port.ts";
import { button, el, fill, icon } from "../dom/el.ts";
import { ALERT_ICON, SPINNER_ICON } from "../dom/icons.ts";
import type { ChatStrings } from "./chat-strings.ts";

// Trying again cannot help with these.
const FINAL_ERRORS = ["too_large", "thread_full", "thread_deleted", "newer_format"];

/** The strip above the text box, which says what is wrong with the connection or the turn. */
export function createNotice(strings: ChatStrings, retry: () => void) {
  const element = el("div", { role: "alert" });
  let shownText: string | undefined;

  function describe({ connection, error }: ChatState) {
    if (connection === "signed-out") return { kind: connection, text: strings.signedOut };
    if (connection === "reconnecting") return { kind: connection, text: strings.reconnecting };
    return error && { kind: "error", text: strings[`error.${error.code}`] ?? error.message };
  }

  return {
    element,
    render(state: ChatState) {
      const notice = describe(state);
      if (notice?.text === shownText) return;
      shownText = notice?.text;
      fill(
        element,
        notice &&
          el(
            "div",
            { class: `notice ${notice.kind}`, part: "notice" },
            icon(notice.kind === "reconnecting" ? SPINNER_ICON : ALERT_ICON),
            el("p", {}, el("bdi", {}, notice.text)),
            notice.kind === "error" &&
              !FINAL_ERRORS.includes(state.error?.code ?? "") &&
              button({ class: "action" }, retry, strings.retry),
          ),
      );
    },
  };
}
