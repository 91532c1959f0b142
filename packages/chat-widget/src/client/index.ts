export type {
  Approval,
  CallView,
  ChatError,
  MessageView,
  ThreadItem,
  ThreadSummary,
} from "@x/webmcp-core";
export type * from "./chat-client-port.ts";
export { createChatClient } from "./create-chat-client.ts";
