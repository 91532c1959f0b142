import { BASE_STYLES } from "../dom/base-styles.ts";
import { CONTROL_STYLES } from "../dom/control-styles.ts";
import { adoptStyles } from "../dom/el.ts";
import {
  pageParsed,
  readJsonAttribute,
  upgradeProperties,
  writeJsonAttribute,
} from "../dom/element-settings.ts";
import { createPageSource, type InspectorSource } from "./inspector-source.ts";
import { INSPECTOR_STRINGS, type InspectorStrings } from "./inspector-strings.ts";
import { INSPECTOR_STYLES } from "./inspector-styles.ts";
import { createToolList } from "./tool-list.ts";

/** `<webmcp-inspector>`. Its attributes are `theme` and `strings`. */
export interface WebMcpInspectorElement extends HTMLElement {
  /** Default: this page's tools. */
  source: InspectorSource | undefined;
  /** Replacements for any of the inspector's words. */
  strings: Partial<InspectorStrings>;
}

declare global {
  interface HTMLElementTagNameMap {
    "webmcp-inspector": WebMcpInspectorElement;
  }
}

/**
 * Defines `<webmcp-inspector>`. It does nothing on a server, or when it is already defined.
 *
 * @example
 * defineInspectorElement();
 * document.body.append(document.createElement("webmcp-inspector"));
 */
export function defineInspectorElement(): void {
  if (!globalThis.customElements || customElements.get("webmcp-inspector")) return;

  class InspectorElement extends HTMLElement implements WebMcpInspectorElement {
    static observedAttributes = ["strings"];

    #shadow = this.attachShadow({ mode: "open" });
    #source: InspectorSource | undefined;
    #list?: ReturnType<typeof createToolList>;
    #isRestarting = false;

    constructor() {
      super();
      adoptStyles(this.#shadow, BASE_STYLES + CONTROL_STYLES + INSPECTOR_STYLES);
    }

    get source() {
      return this.#source;
    }
    set source(source) {
      if (source !== this.#source) this.#restartSoon();
      this.#source = source;
    }

    get strings() {
      return readJsonAttribute<Partial<InspectorStrings>>(this, "strings") ?? {};
    }
    set strings(strings) {
      writeJsonAttribute(this, "strings", strings);
    }

    connectedCallback() {
      this.toggleAttribute("data-webmcp-ignore", true);
      upgradeProperties<WebMcpInspectorElement>(this, ["source", "strings"]);
      this.#restartSoon();
    }

    disconnectedCallback() {
      this.#restartSoon();
    }

    attributeChangedCallback(_name: string, before: string | null, now: string | null) {
      if (before !== now) this.#restartSoon();
    }

    async #restartSoon() {
      if (this.#isRestarting) return;
      this.#isRestarting = true;
      await pageParsed();
      this.#isRestarting = false;
      this.#list?.destroy();
      this.#list = undefined;
      if (!this.isConnected) return;
      const strings = { ...INSPECTOR_STRINGS, ...this.strings };
      this.#list = createToolList(this.#source ?? createPageSource(), strings);
      this.#shadow.append(this.#list.element);
    }
  }

  customElements.define("webmcp-inspector", InspectorElement);
}
