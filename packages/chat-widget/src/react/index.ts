"use client";

export { WebMcpChat, type WebMcpChatProps } from "./webmcp-chat.ts";
