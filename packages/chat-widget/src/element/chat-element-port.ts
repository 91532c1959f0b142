import type { PageConfig } from "@x/webmcp-core";
import type { ChatClient } from "../client/chat-client-port.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";

/**
 * `<webmcp-chat>`. Its attributes are `profile`, `inline`, `theme`, `heading`, `model-label`,
 * `suggestions`, `strings` and `await-config`.
 */
export interface WebMcpChatElement extends HTMLElement {
  /** Default: the page's config block. `null` means signed out, and erases the tab's chat. */
  config: PageConfig | null | undefined;
  /** A client of your own, which the element shows and never closes. */
  client: ChatClient | undefined;
  /** Replacements for any of the chat's words. */
  strings: Partial<ChatStrings>;
  /** The prompts that an empty chat offers. */
  suggestions: readonly string[];
  readonly open: boolean;
  show(): void;
  hide(): void;
  /** Opens the chat and sends this as the user's message. */
  ask(prompt: string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "webmcp-chat": WebMcpChatElement;
  }
}

/** What the launcher hands to the part that loads later. */
export interface PanelContext {
  host: WebMcpChatElement;
  shadow: ShadowRoot;
  /** Holds the launcher, and takes the panel. */
  root: HTMLElement;
  config: PageConfig;
  profile: string;
  /** Shows these words beside the launcher. */
  setBadge(text: string): void;
  close(): void;
}

export interface Panel {
  setOpen(open: boolean): void;
  /** Reads the element's attributes again. */
  refresh(): void;
  focus(): void;
  ask(prompt: string): void;
  destroy(): void;
}
