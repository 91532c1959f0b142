"use client";

export { type Chat, type UseChatOptions, useChat } from "./use-chat.ts";
export { WebMcpChat, type WebMcpChatProps } from "./webmcp-chat.ts";
