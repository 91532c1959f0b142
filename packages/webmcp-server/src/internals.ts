import type { User } from "@x/webmcp-core";
import type { ChatRuns } from "./chat/chat-runs.ts";
import type { SocketChecks } from "./chat/socket-checks.ts";
import type { Addresses } from "./http/addresses.ts";
import type { Router } from "./http/router.ts";
import type { Visit } from "./http/visit.ts";
import type { Limits } from "./limits.ts";
import type { CallTool } from "./tools/call-tool.ts";
import type { Catalog } from "./tools/catalog.ts";

/** The key under which a server keeps its `Internals`. Registered, to survive duplicate bundles. */
export const INTERNALS: unique symbol = Symbol.for("webmcp.server.internals");

/** What this package's adapters build on. It is not public API. */
export interface Internals<TUser extends User, TContext> {
  addresses: Addresses;
  limits: Limits;
  router: Router<TContext>;
  catalog: Catalog<TUser>;
  callTool: CallTool<TUser>;
  runs: ChatRuns<TUser> | undefined;
  socketChecks: SocketChecks<TUser, TContext>;
  /** The requests that an adapter passed on to the app, so that `pageTags` finds their context. */
  passedOn: WeakMap<object, () => Visit<TContext>>;
  /** How many HTTP servers take the chat's WebSocket. */
  socketServers: number;
  canUse(user: TUser): Promise<boolean>;
  /** Hands an error to `onError`. It never throws. */
  report(error: unknown): void;
}
