import { CONFIG_ELEMENT_ID, type PageConfig } from "@x/webmcp-core";
import type { PageOptions } from "./page-options.ts";

export function renderTags(
  config: PageConfig,
  { nonce, originTrialToken, inspector }: PageOptions,
  scriptsUrl: string | undefined,
): string {
  const tags: string[] = [];
  if (originTrialToken) {
    tags.push(`<meta http-equiv="origin-trial" content="${escapeHtml(originTrialToken)}">`);
  }
  if (Object.keys(config).length > 0) {
    const json = escapeJson(JSON.stringify(config));
    tags.push(`<script type="application/json" id="${CONFIG_ELEMENT_ID}">${json}</script>`);
  }
  if (scriptsUrl !== undefined) {
    const nonceAttribute = nonce ? ` nonce="${escapeHtml(nonce)}"` : "";
    const load = (file: string, timing: "" | " defer") => {
      const src = escapeHtml(`${scriptsUrl}/${file}`);
      tags.push(`<script src="${src}"${timing}${nonceAttribute}></script>`);
    };
    // The page's own inline scripts count on `document.modelContext` and `window.webMcp`.
    load("webmcp-polyfill.js", "");
    if (config.toolsUrl) load("webmcp.js", "");
    if (config.pageTools !== false) load("lazy-webmcp-page-tools.js", " defer");
    if (config.chatUrl) load("webmcp-chat.js", " defer");
    if (inspector) load("webmcp-inspector.js", " defer");
  }
  return tags.join("\n");
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Inside a script element, `</script` and `<!--` count even within a string. */
function escapeJson(json: string): string {
  return json.replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
