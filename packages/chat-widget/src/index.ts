export type { WebMcpChatElement } from "./element/chat-element-port.ts";
export { defineChatElement } from "./element/define-chat-element.ts";
export type { ChatStrings } from "./panel/chat-strings.ts";
