import type { ChatState } from "../client/chat-client-port.ts";
import { isInTurn } from "../client/is-in-turn.ts";
import { button, el, icon } from "../dom/el.ts";
import { SEND_ICON, STOP_ICON } from "../dom/icons.ts";
import type { ChatStrings } from "./chat-strings.ts";
import type { Remembered } from "./panel-memory.ts";

interface ComposerOptions {
  strings: ChatStrings;
  draft: Remembered<string>;
  /** `false` keeps the text in the box. */
  send(text: string): boolean;
  stop(): void;
}

// Safari ends the composition before the Enter that confirms it, and marks that key only so.
const IME_KEY_CODE = 229;

export function createComposer({ strings, draft, send, stop }: ComposerOptions) {
  const input = el("textarea", {
    part: "input",
    rows: "1",
    enterkeyhint: "send",
    "aria-label": strings.message,
    placeholder: strings.placeholder,
  });
  const sendButton = button(
    { class: "round primary", part: "send", "aria-label": strings.send },
    submit,
    icon(SEND_ICON),
  );
  const stopButton = button(
    { class: "round stop", part: "stop", "aria-label": strings.stop, title: strings.stop },
    // Stop takes the place of Send, so the second half of a double click would land on it.
    (event) => event.detail < 2 && stop(),
    icon(STOP_ICON),
  );
  let isBusy = false;

  function showButtons() {
    const isBlank = !input.value.trim();
    stopButton.hidden = !isBusy;
    sendButton.hidden = isBusy && isBlank;
    sendButton.ariaDisabled = String(isBlank);
  }

  function setText(text: string) {
    if (input.value !== text) input.value = text;
    // An empty box follows the page, so that its placeholder does.
    input.dir = text ? "auto" : "";
    draft.value = text;
    showButtons();
  }

  function submit() {
    if (input.value.trim() && send(input.value)) setText("");
  }

  input.addEventListener("input", () => setText(input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    submit();
  });
  setText(draft.value);

  return {
    element: el("div", { class: "composer", part: "composer" }, input, stopButton, sendButton),
    focus: () => input.focus({ preventScroll: true }),
    /** Puts text in the box, unless the user has a draft there. */
    offer: (text: string) => setText(input.value || text),
    render(state: ChatState) {
      isBusy = isInTurn(state);
      input.disabled = state.connection === "signed-out";
      if (input.disabled) setText("");
      showButtons();
    },
  };
}
