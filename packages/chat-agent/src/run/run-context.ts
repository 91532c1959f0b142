import type { User } from "@x/webmcp-core";
import type { AuditDetail } from "../audit-event.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Profile } from "../profile/profile.ts";
import type { Settings } from "../profile/settings.ts";
import type { Channel } from "./thread-channels.ts";
import type { ThreadHandle } from "./thread-handle.ts";

/** Everything that one run works with. */
export interface RunContext<TUser extends User = User> {
  /** Names this run in the thread. The client's `runId` will not do: a frame can arrive twice. */
  runner: string;
  user: TUser;
  documentId?: string;
  canAsk: boolean;
  profile: Profile<TUser>;
  settings: Settings;
  catalog: Catalog;
  thread: ThreadHandle;
  channel: Channel;
  leaseMs: number;
  /** Called when another run on this node commits. The run sets it to whatever it is waiting on. */
  onForeignCommit?: () => void;
  audit(detail: AuditDetail): void;
  onError(error: unknown): void;
}
