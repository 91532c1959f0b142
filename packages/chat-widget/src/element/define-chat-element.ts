import { registerChatElement } from "./register-chat-element.ts";

/**
 * Defines `<webmcp-chat>`. Only its launcher loads now; the rest loads when the chat opens.
 * It does nothing on a server, or when the element is already defined.
 *
 * @example
 * defineChatElement();
 * document.body.append(document.createElement("webmcp-chat"));
 */
export function defineChatElement(): void {
  registerChatElement(() => import("../panel/mount-panel.ts"));
}
