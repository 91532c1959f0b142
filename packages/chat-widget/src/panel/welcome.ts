import { button, el } from "../dom/el.ts";
import type { ChatStrings } from "./chat-strings.ts";

/** What an empty chat shows. */
export function welcome(
  strings: ChatStrings,
  suggestions: readonly string[],
  ask: (prompt: string) => void,
): HTMLElement {
  return el(
    "div",
    { class: "welcome", part: "welcome" },
    el("h3", {}, strings.welcome),
    el("p", {}, strings.welcomeHint),
    ...suggestions.map((prompt) =>
      button({ class: "suggestion", part: "suggestion" }, () => ask(prompt), el("bdi", {}, prompt)),
    ),
  );
}
