import type { ChatService, User } from "@x/webmcp-core";
import type { Limits } from "./limits.ts";
import type { PageOptions } from "./page/page-options.ts";
import type { Scripts } from "./page/script-route.ts";
import type { Tool } from "./tools/define-tool.ts";
import type { Expose } from "./tools/selection.ts";

export type Awaitable<T> = T | Promise<T>;

/** The options of `createWebMcpServer`. What `authenticate` returns is the user's type everywhere. */
export interface WebMcpServerOptions<TUser extends User = User, TContext = unknown> {
  /** Signs antiforgery tokens: at least 32 characters, the same on every node. */
  secret: string | undefined;
  /**
   * The signed-in user, or null. `context` is the framework's own: Hono's `c`, Express's `req`, or
   * the second argument of `fetch`.
   */
  authenticate: (request: Request, context: TContext) => Awaitable<TUser | null | undefined>;
  /** A list, or a function that is asked on every request. */
  tools?: readonly Tool<TUser>[] | ((user: TUser) => Awaitable<readonly Tool<TUser>[]>);
  /** Which tools pages get. Default: none. */
  expose?: Expose<TUser>;
  /** Whether this user may use any of this. Default: everyone who is signed in. */
  canUse?: (user: TUser) => Awaitable<boolean>;
  /** Whether this user may see and call this tool. Default: yes. */
  canCall?: (user: TUser, tool: Tool<TUser>) => Awaitable<boolean>;
  /** The chat, from `createChatAgent`. */
  chat?: ChatService<NoInfer<TUser>>;
  /** Defaults for `pageConfig` and `pageTags`, and the options of `GET {prefix}/config`. */
  page?: PageOptions | ((user: TUser | null, request: Request) => Awaitable<PageOptions>);
  /** The path that the routes are under. Default: `/api/ai/webmcp`. */
  prefix?: string;
  /** Where browsers reach the app's root, such as `https://example.com/shop` or just `/shop`. */
  publicUrl?: string;
  /** Other origins whose pages may call, with the user's cookies. */
  allowedOrigins?: readonly string[];
  /** The files that `pageTags` loads, from `@x/webmcp-scripts`. */
  scripts?: Scripts;
  limits?: Partial<Limits>;
  /** Receives every error that a client is not told about. Default: `console.error`. */
  onError?: (error: unknown) => unknown;
  /** Keeps a serverless host running a chat run whose client has gone, as Next.js's `after` does. */
  waitUntil?: (run: Promise<void>) => void;
}
