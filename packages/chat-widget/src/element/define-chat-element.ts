import { readPageConfig } from "@x/webmcp-browser";
import { clearTabStorage } from "../client/tab-storage.ts";
import { BASE_STYLES } from "../dom/base-styles.ts";
import { adoptStyles } from "../dom/el.ts";
import {
  pageParsed,
  readJsonAttribute,
  upgradeProperties,
  writeJsonAttribute,
} from "../dom/element-settings.ts";
import type { WebMcpChatElement } from "./chat-element-port.ts";
import { createLauncher, type Launcher, reportToggle } from "./launcher.ts";
import { LAUNCHER_STYLES } from "./launcher-styles.ts";

type Chat = WebMcpChatElement;

/**
 * Defines `<webmcp-chat>`. Only its launcher loads now; the rest loads when the chat opens.
 * It does nothing on a server, or when the element is already defined.
 *
 * @example
 * defineChatElement();
 * document.body.append(document.createElement("webmcp-chat"));
 */
export function defineChatElement(): void {
  if (!globalThis.customElements || customElements.get("webmcp-chat")) return;

  // Declared in here because a server has no `HTMLElement` to extend.
  class ChatElement extends HTMLElement implements Chat {
    static observedAttributes = [
      "profile",
      "inline",
      "heading",
      "model-label",
      "suggestions",
      "strings",
    ];

    #shadow = this.attachShadow({ mode: "open" });
    #config: Chat["config"];
    #client: Chat["client"];
    #launcher?: Launcher;
    #identity: unknown[] = [];
    #settling?: Promise<void>;

    constructor() {
      super();
      adoptStyles(this.#shadow, BASE_STYLES + LAUNCHER_STYLES);
    }

    get config() {
      return this.#config;
    }
    set config(config) {
      this.#config = config;
      this.#settleSoon();
    }

    get client() {
      return this.#client;
    }
    set client(client) {
      this.#client = client;
      this.#settleSoon();
    }

    get strings() {
      return readJsonAttribute<Chat["strings"]>(this, "strings") ?? {};
    }
    set strings(strings) {
      writeJsonAttribute(this, "strings", strings);
    }

    get suggestions() {
      const text = this.getAttribute("suggestions")?.trim() ?? "";
      return text.startsWith("[")
        ? (readJsonAttribute<Chat["suggestions"]>(this, "suggestions") ?? [])
        : (text.match(/\S(.*\S)?/g) ?? []);
    }
    set suggestions(suggestions) {
      writeJsonAttribute(this, "suggestions", suggestions);
    }

    get open() {
      return this.#launcher?.isOpen() ?? false;
    }

    show() {
      this.ask("");
    }

    hide() {
      this.#settleSoon().then(() => this.#launcher?.hide());
    }

    ask(prompt: string) {
      this.#settleSoon().then(() => this.#launcher?.show(prompt));
    }

    connectedCallback() {
      this.toggleAttribute("data-webmcp-ignore", true);
      upgradeProperties<Chat>(this, ["config", "client", "strings", "suggestions"]);
      this.#settleSoon();
    }

    disconnectedCallback() {
      this.#settleSoon();
    }

    attributeChangedCallback(_name: string, before: string | null, now: string | null) {
      if (before !== now) this.#settleSoon().then(() => this.#launcher?.refresh());
    }

    #settleSoon() {
      this.#settling ??= pageParsed().then(() => {
        this.#settling = undefined;
        this.#settle();
      });
      return this.#settling;
    }

    #settle() {
      const readsBlock = this.#config === undefined && !this.hasAttribute("await-config");
      const config = readsBlock ? (readPageConfig() ?? null) : this.#config;
      const profile = this.getAttribute("profile") || "default";
      const isShown = this.isConnected && !!(this.#client ?? config?.chatUrl);
      const isSignedOut = !this.#client && config !== undefined && !config?.userKey;

      // A fresh token for the same user changes none of these, and the chat carries on.
      const isInline = this.hasAttribute("inline");
      const identity = [isShown, this.#client, config?.userKey, config?.chatUrl, profile, isInline];
      if (identity.some((part, index) => part !== this.#identity[index])) {
        const wasOpen = this.open;
        this.#identity = identity;
        this.#launcher?.destroy();
        const context = { host: this, shadow: this.#shadow, config: config ?? {}, profile };
        this.#launcher = isShown ? createLauncher(context) : undefined;
        if (this.open !== wasOpen) reportToggle(this);
      }
      if (isSignedOut && this.isConnected) clearTabStorage();
    }
  }

  customElements.define("webmcp-chat", ChatElement);
}
