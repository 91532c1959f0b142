export { attachChatSocket, type ChatSocket } from "./node/attach-chat-socket.ts";
export { type NodeMiddlewareOptions, webMcpMiddleware } from "./node/middleware.ts";
export { toNodeHandler } from "./node/to-node-handler.ts";
